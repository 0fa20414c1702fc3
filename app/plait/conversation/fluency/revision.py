"""Works a model's interpretation into the local reading, as far as the evidence allows."""

from collections.abc import Mapping
from dataclasses import replace

from plait.conversation.dialogue.agenda import admits
from plait.conversation.dialogue.reading import Reading
from plait.conversation.dialogue.state import Asking, Heard, Task
from plait.conversation.dialogue.turn import Turn
from plait.conversation.fluency.case import open_slots, today
from plait.conversation.fluency.shortlist import Shortlist, is_about_agent, is_clear_cut
from plait.understanding.acts import Act
from plait.understanding.evidence import locate, supported
from plait.understanding.interpretation import TOPICS_A_MESSAGE, Interpretation
from plait.understanding.matcher import Match
from plait.understanding.values import Extraction

_ANSWERS = ("answer", Act.YES, Act.NO)
_STOPS = {Act.NO, Act.CANCEL, Act.WAIT}


def revise(turn: Turn, local: Reading, shortlist: Shortlist, proposal: Interpretation) -> Reading:
    """Runs the parsers, so call it off the event loop."""
    raised = _sort_out(turn, local, shortlist, proposal)
    questions = [place[0] for words in proposal.questions if (place := locate(words, local.text))]
    matches = replace(local.matches, unmatched=tuple(dict.fromkeys(questions)))
    topics = _beyond_doubt(turn, local, shortlist, raised) | raised
    reading = with_topics(replace(local, matches=matches), topics)
    if reading.task:
        _revise_answer(turn, reading, reading.task, proposal)
    _revise_acts(reading, local, proposal.kind)
    # Consent is only ever found by code. A model's doubt is enough to ask again.
    reading.consent = local.consent and proposal.kind in (Act.YES, "answer")
    if proposal.kind == "request" and raised:
        reading.aimed = None
    return reading


def _beyond_doubt(
    turn: Turn, local: Reading, shortlist: Shortlist, raised: Mapping[str, str]
) -> dict[str, str]:
    """What a model may not drop: the urgent, the unlisted, and a clear match with no rival."""
    unopposed = is_clear_cut(local) and not raised
    return {
        match.id: match.text
        for match in local.topics
        if (unopposed and not is_a_manner(turn, match.id))
        or match.id not in shortlist.topics
        or (match.sure and turn.repertoire.scripts[match.id].importance == "high")
    }


def with_topics(reading: Reading, topics: Mapping[str, str]) -> Reading:
    """The reading with just these topics, each given with the words that raise it."""
    matched = tuple(Match(topic, 1.0, words) for topic, words in topics.items())
    own = reading.task.topic if reading.task else None
    unmatched = reading.matches.unmatched
    unmatched = tuple(w for w in unmatched if not any(w in m.text or m.text in w for m in matched))
    return replace(
        reading,
        matches=replace(reading.matches, matched=matched, unmatched=unmatched),
        topics=[match for match in matched if match.id != own],
        restated=own in topics,
        close_call=[] if matched else reading.close_call,
        only_acts=reading.only_acts and not set(topics) - {own},
    )


def topics_of(reading: Reading) -> dict[str, str]:
    own = {reading.task.topic: reading.text} if reading.task and reading.restated else {}
    return own | {match.id: match.text for match in reading.topics}


def bring_along(turn: Turn, reading: Reading, topic: str) -> None:
    """Applies a guideline that the message does not raise. It may not begin a request."""
    is_open = any(task.topic == topic for task in turn.state.tasks)
    if not is_open and not turn.repertoire.is_request(topic) and admits(turn, topic):
        turn.raised[topic] = [Heard(text=reading.text, offset=reading.message.offset)]


def is_a_manner(turn: Turn, topic: str) -> bool:
    """It shapes whatever is said, so it is no change of subject even if words raise it."""
    rule = turn.repertoire.guidelines.get(topic)
    if rule is None or rule.use or rule.handover:
        return False
    return is_about_agent(turn, rule)


def _sort_out(
    turn: Turn, reading: Reading, shortlist: Shortlist, proposal: Interpretation
) -> dict[str, str]:
    """Returns the topics that this message raises. Others go along with it, or wait their turn."""
    listed = dict(enumerate(shortlist.topics, 1))
    holding = {listed[h.number]: h.words for h in proposal.guidelines if h.number in listed}
    raised = {}
    for topic, words in list(holding.items())[:TOPICS_A_MESSAGE]:
        later = next((message for message in turn.unread if locate(words, message.text)), None)
        place = locate(words, reading.text)
        if is_a_manner(turn, topic):
            bring_along(turn, reading, topic)
        elif place:
            raised[topic] = place[0]
        elif later and (place := locate(words, later.text)):
            turn.foreseen.setdefault(later.offset, {})[topic] = place[0]
        elif topic in shortlist.standing and not words and topic not in topics_of(reading):
            bring_along(turn, reading, topic)
        else:
            raised[topic] = reading.text
    return raised


def _revise_answer(turn: Turn, reading: Reading, task: Task, proposal: Interpretation) -> None:
    if task.is_asking(Asking.BRANCH) and reading.seen:
        if proposal.branch in range(1, len(turn.step_of(task).branches) + 1):
            reading.branch, reading.values = (proposal.branch or 1) - 1, None
            return
        if proposal.kind not in _ANSWERS:
            reading.branch = None
    asked = task.question.slot if task.question and reading.seen else None
    slots = [slot for slot in open_slots(task) if slot.kind != "text" or slot.name == asked]
    locale = turn.repertoire.playbook.agent.locale
    proposed = supported(proposal.values, reading.text, slots, locale=locale, today=today(turn))
    reading.values = _merged(reading, task, proposed, proposal.kind)


def _merged(reading: Reading, task: Task, proposed: Extraction, kind: str) -> Extraction:
    """The model fills gaps, and drops what was not meant as an answer. It overrules no parser."""
    local = reading.values or Extraction(leftover=reading.text)

    def is_meant(name: str, words: str) -> bool:
        elsewhere = any(words in match.text for match in reading.topics)
        swallowed = task.slots[name].kind == "text" and kind not in _ANSWERS
        return name in proposed.found or not (elsewhere or swallowed)

    found = {name: each for name, each in local.found.items() if is_meant(name, each.text)}
    taken = {*found, *local.unsure, *local.invalid}
    found |= {name: each for name, each in proposed.found.items() if name not in taken}
    known = {name: (given.value,) for name, given in task.values.items()}
    unsure = {n: v for n, v in proposed.unsure.items() if n not in taken and known.get(n) != v}
    rejected = local.rejected - {*found, *unsure}
    return replace(local, found=found, unsure=local.unsure | unsure, rejected=rejected)


def _revise_acts(reading: Reading, local: Reading, kind: str) -> None:
    """Whatever the model says, a person is fetched and a no to a confirmation is heard."""
    confirming = reading.task and reading.task.is_asking(Asking.CONFIRMATION)
    kept = local.acts & ({Act.PERSON} | (_STOPS if confirming else set()))
    values = reading.values and (reading.values.found or reading.values.unsure)
    more = bool(reading.topics or reading.matches.unmatched or values)
    question = reading.task.question if reading.task else None
    if kind == Act.YES and question and question.options and Act.YES not in local.acts:
        return  # It would make a suggested value the customer's own.
    if kind not in ("request", "answer"):
        reading.acts, reading.only_acts = kept | {Act(kind)}, not more
        reading.close_call = []
    elif more or reading.branch is not None:
        reading.acts, reading.only_acts = kept, False
