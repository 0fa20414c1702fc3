"""Turns the topics that the rules found into commands, and leaves the articles the rest."""

import re
from collections.abc import Iterator

from plait.dialogue.commands import (
    Answer,
    Ask,
    Clarify,
    Command,
    Mention,
    Repeat,
    Start,
    Unclear,
)
from plait.dialogue.scene import Request
from plait.dialogue.state import Asking
from plait.understanding import phrasing
from plait.understanding.clauses import separate_questions
from plait.understanding.matcher import Match
from plait.understanding.phrasing import is_inquiry, is_request, seeks_facts, subject_words
from plait.understanding.rules.answers import read_values
from plait.understanding.rules.findings import Findings
from plait.understanding.rules.sets import changes_to

BARELY = 0.6
WORTH_A_GUESS = 0.35
_ASKS_THE_AGENT = re.compile(r"(?i)\W*(?:can|could|would|will) (?:you|u)\b")


def topics_raised(found: Findings) -> Iterator[Command]:
    for match in found.topics:
        topic, words = found.scene.topics[match.id], _words_about(found, match)
        request = found.scene.find(match.id)
        if found.repeated:
            yield Repeat(found.repeated.id, span=words)
        elif request is None and _only_asks_about(found, match):
            yield Ask(match.text, _is_question(match.text), match.id, span=words, score=match.score)
            continue
        else:
            one_search_each = topic.guideline and topic.searches and len(topic.guideline.use) == 1
            for span in separate_questions(words) if one_search_each else [words]:
                yield Start(match.id, span=span, score=match.score)
        if request and request.status == "open":
            yield from changes_to(request, read_values(found, request, words, None), words)
        if any(slot.kind != "message" for slot in topic.slots):
            yield Mention(match.id, span=words)


def _only_asks_about(found: Findings, match: Match) -> bool:
    """ "Is there a limit on transfers?" sounds like a transfer, but does not ask for one."""
    topic = found.scene.topics[match.id]
    if len(found.topics) != 1 or match.sure or found.acts or not found.scene.has_articles:
        return False
    if topic.is_request:
        return seeks_facts(match.text)
    if topic.searches or not is_inquiry(match.text):
        return False
    # "When are you open?" is about the company, and this topic looks at their account.
    said = set(phrasing.words(match.text))
    about_us = said & {"you", "your"} and not said & {"i", "my", "me", "we", "our"}
    mistakes_whose = bool(about_us and topic.needs_account)
    return match.id in found.scene.answered or match.score < BARELY or mistakes_whose


def _words_about(found: Findings, match: Match) -> str:
    if found.scene.topics[match.id].searches:
        return match.text
    words = found.words_for(match.id)
    # A value that answered the open question is not also this topic's.
    for value in found.values.found.values() if found.values else ():
        words = words if value.text in match.text else words.replace(value.text, " ")
    return words


def the_rest(found: Findings, understood: bool) -> Iterator[Command]:
    """What nothing else took is tried against the articles, and failing that is unclear."""
    task, questions = found.task, list(_left_over(found))
    if found.seen and found.is_asking(Asking.CONFIRMATION) and not found.topics:
        # What is said about a confirmation is no question for the articles.
        questions = [words for words in questions if is_request(words)]
    if found.topics:
        questions = [words for words in questions if not _is_a_tag(words)]
    if understood:
        questions = [words for words in questions if seeks_facts(words) or words.endswith("?")]
    elif task and found.restated and _wonders(found):
        questions = questions or ([] if found.topics else [found.text])
    elif task and found.restated:
        yield from _restated(found, task)
    elif found.close_call:
        yield Clarify(tuple(found.close_call), span=found.text)
        return
    elif not found.topics and not questions:
        if task and found.seen:
            yield _unclear(found)
        else:
            questions = [found.text]
    if found.branch is not None and not found.topics:
        questions = found.side_questions
    for words in dict.fromkeys(each for text in questions for each in separate_questions(text)):
        yield Ask(words, _is_question(words), nearest=_nearest(found), span=words)


def _restated(found: Findings, task: Request) -> Iterator[Command]:
    words = found.words_for(task.topic)
    if found.is_asking(Asking.CONFIRMATION) and found.seen:
        yield Answer(None, span=words)
    else:
        yield from (Start(task.topic, span=words), Mention(task.id, span=words))


def _unclear(found: Findings) -> Command:
    return Unclear(_nearest(found), _is_question(found.text), span=found.text)


def _nearest(found: Findings) -> str | None:
    best = next(iter(found.matches.ranking), None)
    fits = best and best.score >= WORTH_A_GUESS and best.id not in found.matches.refused
    return best.id if best and fits else None


def _is_question(words: str) -> bool:
    return bool(subject_words(words)) and (seeks_facts(words) or words.rstrip().endswith("?"))


def _is_a_tag(words: str) -> bool:
    """ "Can you sort it?" only finishes the request before it."""
    return len(subject_words(words)) < 2 and bool(_ASKS_THE_AGENT.match(words))


def _wonders(found: Findings) -> bool:
    """A question about the open request, and not that request made again."""
    doubtful = not any(match.sure for match in found.matches.matched)
    asks = (doubtful and found.text.rstrip().endswith("?")) or seeks_facts(found.text)
    return asks and found.scene.has_articles


def _left_over(found: Findings) -> Iterator[str]:
    """The parts that match no topic, and that were not an answer or steering either."""
    if found.only_acts or found.branch is not None or found.aimed or found.own_phone:
        return
    if found.values and found.values.rejected and not is_request(found.text):
        return
    values = [value.text for value in found.values.found.values()] if found.values else []
    for words in found.matches.unmatched:
        rest = words
        for act in found.steering_words:
            rest = re.sub(rf"[^.?!]*{re.escape(act)}[^.?!]*[.?!]*", "", rest, flags=re.I).strip()
        if not any(value in words for value in values) and (rest == words or subject_words(rest)):
            yield rest
