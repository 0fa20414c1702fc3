"""Reads a message as the answer to an open question. Changes only the reading."""

import re
from dataclasses import replace

from plait.conversation.dialogue.reading import Reading
from plait.conversation.dialogue.slots import read_phone, read_values
from plait.conversation.dialogue.state import Asking, Heard, Question, Task
from plait.conversation.dialogue.turn import Turn
from plait.understanding.acts import Act
from plait.understanding.branches import described_choice
from plait.understanding.clauses import sentences
from plait.understanding.matcher import Match
from plait.understanding.phrasing import is_request, seeks_facts, subject_words
from plait.understanding.values import Extraction

_MEANT = re.compile(r"(?i)\bi meant?\b")
_MAY_ANSWER = {Act.YES, Act.NO, Act.SKIP, Act.THANKS}
_PLEASANTRIES = {Act.GREETING, Act.SMALL_TALK, Act.GOODBYE}
_NEVER_AN_ANSWER = {Act.CANCEL, Act.PERSON, Act.START_OVER, Act.GO_BACK, Act.IDENTITY}


def read_own_phone(turn: Turn, reading: Reading) -> None:
    """A number inside a request belongs to the request."""
    locale = turn.repertoire.playbook.agent.locale
    phone, rest = read_phone(reading.text, locale)
    if phone is not None:
        reading.topics = _still_raised(turn, reading.topics, rest)
        requests = [match for match in reading.topics if turn.repertoire.is_request(match.id)]
        if not any(read_phone(match.text, locale)[0] for match in requests):
            reading.own_phone = phone


def read_as_answer(turn: Turn, reading: Reading, task: Task) -> None:
    question = task.question
    assert question is not None
    if question.asking == Asking.CONFIRMATION:
        reading.consent = _is_consent(turn, reading, question)
    if reading.aimed or reading.own_phone:
        return
    if question.asking == Asking.BRANCH and not reading.acts & _NEVER_AN_ANSWER:
        _read_branch(turn, reading, task)
    if (
        reading.only_acts
        and reading.acts <= _PLEASANTRIES
        and _is_only_a_value(turn, reading, task)
    ):
        reading.acts, reading.only_acts = set(), False
    steers = reading.only_acts and not reading.acts <= _MAY_ANSWER
    if reading.branch is None and reading.text and not steers:
        heard = Heard(text=reading.text, answering=_answering(turn, reading, task))
        reading.values = read_values(turn, task, heard)
        _weigh_values_against_topics(turn, reading, reading.values)
        _guess_described_choice(turn, reading, task)


def _is_only_a_value(turn: Turn, reading: Reading, task: Task) -> bool:
    """ "Nine in the morning" is no greeting, though "Happy Friday" is no date."""
    name = task.question.slot if task.question else None
    if name is None or task.slots[name].kind in ("text", "yes_no"):
        return False
    values = read_values(turn, task, Heard(text=reading.text, answering=name))
    return name in values.found and not subject_words(values.leftover)


def _guess_described_choice(turn: Turn, reading: Reading, task: Task) -> None:
    """ "The one with no limit" names no choice. The nearest in meaning is put as a question."""
    name, values = task.question.slot if task.question else None, reading.values
    if name is None or values is None or values.found or values.unsure or values.invalid:
        return
    if reading.seen and not (reading.topics or reading.only_acts or seeks_facts(reading.text)):
        choice = described_choice(turn.repertoire.encoder, reading.text, task.slots[name].choices)
        if choice and name not in values.rejected:
            values.unsure[name] = (choice.value,)


def read_as_second_try(turn: Turn, reading: Reading, refused: Task) -> None:
    """ "Then make it $10". A request stated anew starts afresh, with none of last time's values."""
    given = [name for name, value in refused.values.items() if not value.only_choice]
    given = [name for name in given if refused.slots[name].kind not in ("text", "message")]
    goes_on = re.search(r"(?i)\b(?:same|instead|then)\b", reading.text)
    anew = any(m.sure and not (goes_on and m.id == refused.topic) for m in reading.topics)
    if not given or reading.only_acts or anew:
        return
    values = read_values(turn, refused, Heard(text=reading.text, answering=given[-1]))
    known = {name: value.value for name, value in refused.values.items()}
    if any(known.get(name, found.value) != found.value for name, found in values.found.items()):
        reading.task, reading.values, reading.topics = refused, values, []


def _still_raised(turn: Turn, topics: list[Match], rest: str) -> list[Match]:
    """The topics that are there without the values: a name or a number may sound like one."""
    if not topics or len(re.findall(r"\w+", rest)) <= 2:
        return []
    still_there = {match.id for match in turn.repertoire.matcher.match(rest).matched}
    return [match for match in topics if match.id in still_there]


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
    return match.sure and (turn.repertoire.is_urgent(match.id) or is_request(match.text))


def _read_branch(turn: Turn, reading: Reading, task: Task) -> None:
    branches = turn.step_of(task).branches
    interruptions = [match for match in reading.topics if _interrupts(turn, match)]
    if not branches or not reading.seen or any(m.text == reading.text for m in interruptions):
        return
    text = replace(reading, topics=interruptions).words_for(task.topic)
    said = sentences(text)
    if len(said) > 1 and (asked := [words for words in said[1:] if is_request(words)]):
        text = " ".join(words for words in said if words not in asked)
        reading.side_questions = asked
    reading.branch = turn.repertoire.acts.pick(text, [(b.when, *b.examples) for b in branches])
    if reading.branch is not None:
        reading.topics = interruptions


def _says_more_than(words: str, values: Extraction) -> bool:
    """ "Can we do 10:30 instead" is a correction, whichever topic it resembles."""
    given = [found.text for found in values.found.values() if found.text in words]
    if not (given and "instead" in words.lower()):
        return True
    clause = next(part for part in reversed(sentences(words)) if "instead" in part.lower())
    return bool(set(subject_words(clause)) - {"instead", "make", *subject_words(" ".join(given))})


def _weigh_values_against_topics(turn: Turn, reading: Reading, values: Extraction) -> None:
    """An amount that another topic mentions is no answer."""
    if not (values.found or values.unsure):
        if any(match.sure for match in reading.topics):
            values.invalid = {}  # It was no try at an answer.
        return
    if values.found and _MEANT.search(reading.text):
        reading.topics = [m for m in reading.topics if not _MEANT.search(m.text)]
    reading.topics = [m for m in reading.topics if _says_more_than(m.text, values)]
    reading.topics = _still_raised(turn, reading.topics, values.leftover)
    question = reading.task.question if reading.task else None
    answered = question is not None and question.slot in values.found
    # Beside an answer, a doubtful remark is chatter, however alarming it sounds.
    reading.topics = [
        match
        for match in reading.topics
        if match.sure
        or is_request(match.text)
        or (turn.repertoire.is_urgent(match.id) and not answered)
    ]
    if reading.topics and reading.task:
        own = reading.text
        for match in reading.topics:
            own = own.replace(match.text, " ")
        heard = Heard(text=own, answering=_answering(turn, reading, reading.task))
        reading.values = read_values(turn, reading.task, heard)
        starts_another = any(turn.repertoire.is_request(match.id) for match in reading.topics)
        if starts_another and heard.answering not in reading.values.found and not reading.restated:
            reading.values = None  # It is the new request's value, and no correction.
