"""Reads one message in the light of the conversation. Changes nothing."""

import re
from dataclasses import dataclass, field, replace

from plait.conversation.dialogue.slots import read_phone, read_values
from plait.conversation.dialogue.state import Asking, Closed, Heard, Question, Task
from plait.conversation.dialogue.turn import Message, Turn
from plait.understanding.acts import Act, ActMatch
from plait.understanding.matcher import Match, Matches
from plait.understanding.phrasing import is_request, plain, subject_words
from plait.understanding.secrets import MASK
from plait.understanding.values import Extraction

SAME_REQUEST = 0.4
"""The similarity from which a few words are taken to name a request."""
HINT = 0.25
_ASKS_ABOUT_IT = re.compile(r"(?!can|could|would|will|please).{,30}\b(?:it|that|this)\?$")
"""As in "any charge for that?", which asks about the request before it and starts no other."""
_SOCIAL = {
    Act.GREETING, Act.THANKS, Act.GOODBYE, Act.SMALL_TALK,
    Act.IDENTITY, Act.CAPABILITIES, Act.PERSON, Act.FRUSTRATION,
}  # fmt: skip
_MAY_ANSWER = {Act.YES, Act.NO, Act.SKIP, Act.THANKS}
_NEVER_AN_ANSWER = {Act.CANCEL, Act.PERSON, Act.START_OVER, Act.GO_BACK, Act.IDENTITY}


@dataclass
class Reading:
    message: Message
    text: str
    task: Task | None = None
    """The open request that an answer would belong to."""
    prompt: Question | None = None
    """The agent's latest question, if it belongs to no task and the customer had seen it."""
    seen: bool = False
    """Whether the customer had been asked the task's question when they wrote."""
    matches: Matches = field(default_factory=Matches)
    topics: list[Match] = field(default_factory=list)
    """What it raises apart from `task`."""
    close_call: list[str] = field(default_factory=list)
    restated: bool = False
    acts: set[Act] = field(default_factory=set)
    only_acts: bool = False
    steering_words: list[str] = field(default_factory=list)
    values: Extraction | None = None
    own_phone: str | None = None
    """The number by which a visitor says who they are."""
    branch: int | None = None
    consent: bool = False
    aimed: tuple[Act, Task | Closed] | None = None

    def words_for(self, topic: str) -> str:
        """The message without what it says about other topics."""
        own = [self.text, *(match.text for match in self.matches.matched if match.id == topic)]
        text = self.text
        for other in self.topics:
            if other.text not in own:
                text = text.replace(other.text, " ")
        return text.strip() or self.text


def read(turn: Turn, message: Message) -> Reading:
    """Runs the encoder, so call it off the event loop."""
    text = message.text.replace(MASK, " ").strip() if message.pin else message.text
    reading = _situate(turn, message, text)
    repertoire = turn.repertoire
    acts = repertoire.acts.read(text) if text else ()
    reading.matches = repertoire.matcher.match(text, turn.caller().history) if text else Matches()
    _weigh_acts_against_topics(turn, reading, acts)
    _find_aim(turn, reading)
    identifying = message.pin or (reading.task and reading.task.is_asking(Asking.PHONE, Asking.PIN))
    if identifying and turn.asker.customer_id is None:
        _read_own_phone(turn, reading)
    if reading.task:
        reading.restated = any(match.id == reading.task.topic for match in reading.topics)
        reading.topics = [match for match in reading.topics if match.id != reading.task.topic]
        _read_as_answer(turn, reading, reading.task)
    elif turn.state.refused and turn.state.refused.topic in repertoire.scripts:
        _read_as_second_try(turn, reading, turn.state.refused)
    _set_aside_doubts(turn, reading)
    return reading


def _set_aside_doubts(turn: Turn, reading: Reading) -> None:
    """A close call is offered as a choice. A doubtful statement beside an answer is part of it."""
    if reading.task and reading.seen and (reading.acts or reading.task.is_asking(Asking.BRANCH)):
        reading.topics = [m for m in reading.topics if m.sure or is_request(m.text)]
    if any(match.sure for match in reading.topics):
        # "Refund it" belongs to the request before it, whatever it resembles alone.
        reading.topics = [m for m in reading.topics if m.sure or not _is_afterthought(m.text)]
    reading.topics[1:] = [
        match
        for match in reading.topics[1:]
        if not (turn.repertoire.is_request(match.id) and _ASKS_ABOUT_IT.match(plain(match.text)))
    ]
    close_call = reading.matches.close_call
    if close_call and [match.id for match in reading.topics] == [close_call[0]]:
        reading.topics, reading.close_call = [], list(close_call)


def _is_afterthought(words: str) -> bool:
    return len(words.split()) <= 4 and bool({"it", "them", "that"} & set(_bare(words).split()))


def _situate(turn: Turn, message: Message, text: str) -> Reading:
    state, asked = turn.state, turn.state.asked
    reading = Reading(message, text)
    waiting = (state.task(id) for id in reversed(turn.engaged))
    reading.task = (
        state.task_asking(message.confirmation_id)
        or state.task_asking(message.saw)
        or next((task for task in waiting if task and task.question), None)
        or state.task(state.focus)
    )
    if reading.task and reading.task.question is None:
        reading.task = None
    if reading.task and reading.task.question:
        reading.seen = reading.task.question.id == (message.confirmation_id or message.saw)
    # A task's own question is no prompt, even once an earlier message has closed the task.
    if asked and asked.id == message.saw and asked.is_prompt and not turn.engaged:
        reading.prompt = asked
    return reading


def _weigh_acts_against_topics(turn: Turn, reading: Reading, acts: tuple[ActMatch, ...]) -> None:
    """The same words are one or the other. With a request at hand, steering comes first."""
    state = turn.state
    just_ended = any(closed.id in (state.subject, *turn.engaged) for closed in state.closed)
    steering = bool(state.tasks or reading.prompt or just_ended)
    running = any(task.in_background for task in state.tasks)
    topics, kept = list(reading.matches.matched), []
    for act in acts:
        if act.act == Act.STATUS and not running and "how long" in plain(act.text):
            continue  # With nothing under way, it follows up what was just said.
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


def _find_aim(turn: Turn, reading: Reading) -> None:
    """Words such as "cancel the transfer" steer a request if there is one, and else are a topic."""
    tasks = turn.state.tasks
    requests: list[Task | Closed] = [*tasks, *reversed(turn.state.closed)]
    aimed = turn.repertoire.acts.aimed(reading.text) if requests else None
    if aimed is None:
        refused = next((task for task in tasks if task.topic in reading.matches.refused), None)
        if refused and refused is not reading.task and not refused.in_background:
            reading.aimed = (Act.CANCEL, refused)
        return
    named = [match for match in reading.topics if aimed.target in plain(match.text)]
    likeness = [_likeness(turn, reading, aimed.target, request) for request in requests]
    best = requests[likeness.index(max(likeness))]
    own_topic = any(match.sure and match.id != best.topic for match in named)
    by_name = best in tasks and set(subject_words(aimed.target)) & set(subject_words(best.title))
    if max(likeness) >= SAME_REQUEST and (by_name or not own_topic):
        reading.aimed = (aimed.act, best)
        reading.topics = [m for m in reading.topics if m.id != best.topic and m not in named]


def _likeness(turn: Turn, reading: Reading, target: str, request: Task | Closed) -> float:
    script = turn.repertoire.scripts.get(request.topic)
    names = [request.title, *([script.when] if script else [])]
    vector, *vectors = turn.repertoire.encoder.encode([target, *names])
    shares_a_word = set(subject_words(target)) & set(subject_words(request.title))
    best_ranked = any(match.id == request.topic for match in reading.matches.ranking[:1])
    return max(float(v @ vector) for v in vectors) + HINT * (bool(shares_a_word) + best_ranked)


def _read_own_phone(turn: Turn, reading: Reading) -> None:
    """A number inside a request belongs to the request."""
    locale = turn.repertoire.playbook.agent.locale
    phone, rest = read_phone(reading.text, locale)
    if phone is not None:
        reading.topics = _still_raised(turn, reading.topics, rest)
        requests = [match for match in reading.topics if turn.repertoire.is_request(match.id)]
        if not any(read_phone(match.text, locale)[0] for match in requests):
            reading.own_phone = phone


def _still_raised(turn: Turn, topics: list[Match], rest: str) -> list[Match]:
    """The topics that are there without the values: a name or a number may sound like one."""
    if not topics or len(re.findall(r"\w+", rest)) <= 2:
        return []
    still_there = {match.id for match in turn.repertoire.matcher.match(rest).matched}
    return [match for match in topics if match.id in still_there]


def _read_as_answer(turn: Turn, reading: Reading, task: Task) -> None:
    question = task.question
    assert question is not None
    if question.asking == Asking.CONFIRMATION:
        reading.consent = _is_consent(turn, reading, question)
    if reading.aimed or reading.own_phone:
        return
    if question.asking == Asking.BRANCH and not reading.acts & _NEVER_AN_ANSWER:
        _read_branch(turn, reading, task)
    steers = reading.only_acts and not reading.acts <= _MAY_ANSWER
    if reading.branch is None and reading.text and not steers:
        heard = Heard(text=reading.text, answering=_answering(turn, reading, task))
        reading.values = read_values(turn, task, heard)
        _weigh_values_against_topics(turn, reading, reading.values)


def _read_as_second_try(turn: Turn, reading: Reading, refused: Task) -> None:
    """ "Then make it $10". A request stated anew starts afresh, with none of last time's values."""
    given = [name for name, value in refused.values.items() if not value.only_choice]
    given = [name for name in given if refused.slots[name].kind not in ("text", "message")]
    if not given or reading.only_acts or any(match.sure for match in reading.topics):
        return
    values = read_values(turn, refused, Heard(text=reading.text, answering=given[-1]))
    known = {name: value.value for name, value in refused.values.items()}
    if any(known.get(name, found.value) != found.value for name, found in values.found.items()):
        reading.task, reading.values, reading.topics = refused, values, []


def _is_consent(turn: Turn, reading: Reading, question: Question) -> bool:
    if reading.message.confirmation_id and reading.text == "Yes":
        return True  # What the Confirm button sends, in any language.
    values = " ".join(entry["value"] for entry in question.wording.card["values"])
    return turn.repertoire.acts.is_consent(reading.text, f"{question.wording.text} {values}")


def _answering(turn: Turn, reading: Reading, task: Task) -> str | None:
    """Free text would swallow anything, so it is taken only when nothing else is meant."""
    name = task.question.slot if task.question else None
    if name is None or task.slots[name].kind not in ("text", "yes_no"):
        return name
    if task.slots[name].kind == "yes_no":
        return name if reading.seen else None
    elsewhere = any(_interrupts(turn, match) for match in reading.topics)
    steering = reading.acts & _NEVER_AN_ANSWER
    asks = reading.text.rstrip().endswith("?")
    return (
        name if reading.seen and not (reading.only_acts or elsewhere or steering or asks) else None
    )


def _interrupts(turn: Turn, match: Match) -> bool:
    urgent = turn.repertoire.scripts[match.id].importance == "high"
    return match.sure and (urgent or is_request(match.text))


def _read_branch(turn: Turn, reading: Reading, task: Task) -> None:
    branches = turn.step_of(task).branches
    interruptions = [match for match in reading.topics if _interrupts(turn, match)]
    if not branches or not reading.seen or any(m.text == reading.text for m in interruptions):
        return
    text = replace(reading, topics=interruptions).words_for(task.topic)
    reading.branch = turn.repertoire.acts.pick(text, [(b.when, *b.examples) for b in branches])
    if reading.branch is not None:
        reading.topics = interruptions


def _weigh_values_against_topics(turn: Turn, reading: Reading, values: Extraction) -> None:
    """An amount that another topic mentions is no answer."""
    if not values.found and not values.unsure:
        return
    reading.topics = _still_raised(turn, reading.topics, values.leftover)
    if reading.topics and reading.task:
        own = reading.text
        for match in reading.topics:
            own = own.replace(match.text, " ")
        heard = Heard(text=own, answering=_answering(turn, reading, reading.task))
        reading.values = read_values(turn, reading.task, heard)


def _bare(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))
