"""Reads a message: its topics, its moves, and the request that it is about."""

import re
from dataclasses import replace

from plait.dialogue.events import Message
from plait.dialogue.scene import Request, Scene
from plait.dialogue.state import Asking
from plait.understanding.acts import Act, ActMatch
from plait.understanding.classifier import SURE
from plait.understanding.clauses import separate_questions
from plait.understanding.matcher import Match, Matches
from plait.understanding.parsing.polarity import is_negated
from plait.understanding.phrasing import (
    has_back_reference,
    is_inquiry,
    is_request,
    plain,
    seeks_facts,
    subject_words,
)
from plait.understanding.rules.answers import read_as_answer, read_as_second_try, read_own_phone
from plait.understanding.rules.findings import Findings, Tools
from plait.understanding.secrets import MASK

SAME_REQUEST = 0.4
"""The similarity from which a few words are taken to name a request."""
HINT = 0.25
_ASKS_ABOUT_IT = re.compile(r"(?!can|could|would|will|please).{,30}\b(?:it|that|this)\?$")
"""As in "any charge for that?", which asks about the request before it and starts no other."""
_AND_WHAT_ABOUT = re.compile(r"(?i)(?:and|what about|how about)(?: (?!you)\w+){1,3}\?")
_AGAIN = re.compile(
    r"\b(?:same again|(?:do|send|book) (?:it|that|the same) (?:again|for|to)"
    r"|(?:another one|one more)(?=\W*$| (?:to|for|please|like)\b)|other \w+ (?:too|as well))\b"
)
_SOCIAL = {
    Act.GREETING, Act.THANKS, Act.GOODBYE, Act.SMALL_TALK,
    Act.IDENTITY, Act.CAPABILITIES, Act.PERSON, Act.FRUSTRATION,
}  # fmt: skip


def find(tools: Tools, scene: Scene, message: Message) -> Findings:
    text = message.text.replace(MASK, " ").strip() if message.pin else message.text
    found = Findings(tools, scene, message, text, scene.request)
    acts = tools.acts.read(text) if text else ()
    found.matches = _with_swallowed_questions(tools, tools.match(scene, text))
    _weigh_acts_against_topics(found, acts)
    _find_aim(found)
    if scene.visitor and (message.pin or found.is_asking(Asking.PHONE, Asking.PIN)):
        read_own_phone(found)
    if found.task:
        found.restated = any(match.id == found.task.topic for match in found.topics)
        found.topics = [match for match in found.topics if match.id != found.task.topic]
        read_as_answer(found, found.task)
    elif scene.just_ended and scene.just_ended.status == "refused":
        read_as_second_try(found, scene.just_ended)
    elif not found.prompt:
        _repeats_last_request(found)
    _set_aside_doubts(found)
    return found


def _set_aside_doubts(reading: Findings) -> None:
    """A close call is offered as a choice. A doubtful statement beside an answer is part of it."""
    if reading.task and reading.seen and (reading.acts or reading.is_asking(Asking.BRANCH)):
        reading.topics = [m for m in reading.topics if m.sure or is_request(m.text)]
    if reading.task and reading.seen and reading.is_asking(Asking.CONFIRMATION):
        reading.topics = [m for m in reading.topics if m.sure or not _starts_by_chance(reading, m)]
    if any(match.sure for match in reading.topics):
        # "Refund it" belongs to the request before it, whatever it resembles alone.
        reading.topics = [m for m in reading.topics if m.sure or not _is_afterthought(m.text)]
    if any(is_request(match.text) for match in reading.topics):
        # A doubtful statement beside a question is its background, and must start nothing.
        reading.topics = [
            match
            for match in reading.topics
            if match.sure or is_request(match.text) or not reading.scene.topics[match.id].is_request
        ]
    reading.topics[1:] = [
        match
        for match in reading.topics[1:]
        if not (
            reading.scene.topics[match.id].is_request and _ASKS_ABOUT_IT.match(plain(match.text))
        )
    ]
    close_call = reading.matches.close_call
    if close_call and [match.id for match in reading.topics] == [close_call[0]]:
        reading.topics, reading.close_call = [], list(close_call)


def _starts_by_chance(reading: Findings, match: Match) -> bool:
    """A remark such as "I'd better not risk it", which only resembles some other request."""
    calm_request = (
        reading.scene.topics[match.id].is_request and not reading.scene.topics[match.id].urgent
    )
    return calm_request and has_back_reference(match.text) and not is_request(match.text)


def _repeats_last_request(reading: Findings) -> None:
    """ "The same again" names no topic."""
    last, again = reading.scene.just_ended, _AGAIN.search(plain(reading.text))
    if not (last and last.wrote and again and last.topic in reading.scene.topics) or reading.aimed:
        return
    if seeks_facts(reading.text) or is_negated(again.string[: again.start()]):
        return
    if not any(
        m.sure and m.id != last.topic and again[0] not in plain(m.text) for m in reading.topics
    ):
        reading.topics, reading.repeated = [Match(last.topic, SURE, reading.text)], last
        reading.matches = replace(reading.matches, unmatched=(), close_call=())
        reading.acts, reading.only_acts = reading.acts - {Act.REPEAT}, False


def _with_swallowed_questions(tools: Tools, matches: Matches) -> Matches:
    """A doubtful match may hold a second question, which only the articles can answer."""
    swallowed = []
    for match in matches.matched:
        if match.sure or len(questions := separate_questions(match.text)) < 2:
            continue
        alone = {words: tools.matcher.match(words).matched for words in questions}
        if any(found for found in alone.values()):
            swallowed += [
                words for words, found in alone.items() if not found and is_inquiry(words)
            ]
    return replace(matches, unmatched=(*matches.unmatched, *swallowed))


def _is_afterthought(words: str) -> bool:
    short = len(words.split()) <= 4 or plain(words).startswith(("can you ", "could you "))
    return short and bool({"it", "them", "that"} & set(_bare(words).split()))


def _weigh_acts_against_topics(reading: Findings, acts: tuple[ActMatch, ...]) -> None:
    """The same words are one or the other. With a request at hand, steering comes first."""
    scene = reading.scene
    steering = bool(scene.open or reading.prompt or scene.just_ended)
    running = any(request.status == "running" for request in scene.open)
    topics, kept = list(reading.matches.matched), []
    for act in acts:
        if act.act == Act.STATUS and not running and "how long" in plain(act.text):
            continue  # With nothing under way, it follows up what was just said.
        if act.act == Act.SMALL_TALK and act.score < 1 and _AND_WHAT_ABOUT.match(reading.text):
            continue
        if act.act in (Act.START_OVER, Act.GO_BACK) and plain(act.text).startswith("how "):
            continue  # "How do I reset it" asks for instructions.
        rivals = [match for match in topics if act.whole or _bare(match.text) in _bare(act.text)]
        yields = act.act in _SOCIAL or not steering
        if any(match.sure and (yields or match.score > act.score) for match in rivals):
            continue
        kept.append(act)
        topics = [match for match in topics if match not in rivals]
    reading.topics, reading.acts = topics, {act.act for act in kept}
    reading.steering_words = [
        a.text for a in kept if a.act in (Act.PERSON, Act.STATUS, Act.IDENTITY)
    ]
    reading.only_acts = bool(kept) and all(act.whole for act in kept) and not topics


def _bare(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


def _find_aim(reading: Findings) -> None:
    """Words such as "cancel the transfer" steer a request if there is one, and else are a topic."""
    tasks, requests = reading.scene.open, reading.scene.requests
    aimed = reading.tools.acts.aimed(reading.text) if requests else None
    if aimed is None:
        refused = next((task for task in tasks if task.topic in reading.matches.refused), None)
        if refused and refused is not reading.task and refused.status == "open":
            reading.aimed = (Act.CANCEL, refused)
        return
    named = [match for match in reading.topics if aimed.target in plain(match.text)]
    likeness = [_likeness(reading, aimed.target, request) for request in requests]
    best = requests[likeness.index(max(likeness))]
    own_topic = any(match.sure and match.id != best.topic for match in named)
    by_name = best in tasks and set(subject_words(aimed.target)) & set(subject_words(best.title))
    if max(likeness) >= SAME_REQUEST and (by_name or not own_topic):
        reading.aimed = (aimed.act, best)
        reading.topics = [m for m in reading.topics if m.id != best.topic and m not in named]


def _likeness(reading: Findings, target: str, request: Request) -> float:
    script = reading.scene.topics.get(request.topic)
    names = [request.title, *([script.when] if script else [])]
    vector, *vectors = reading.tools.encoder.encode([target, *names])
    shares_a_word = set(subject_words(target)) & set(subject_words(request.title))
    best_ranked = any(match.id == request.topic for match in reading.matches.ranking[:1])
    return max(float(v @ vector) for v in vectors) + HINT * (bool(shares_a_word) + best_ranked)
