"""Which guidelines a model is asked about, and whether it need be asked at all."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from plait.conversation.dialogue.reading import Reading
from plait.conversation.dialogue.state import Asking
from plait.conversation.dialogue.turn import Turn
from plait.playbook.model import Guideline
from plait.understanding.acts import Act
from plait.understanding.clauses import clauses, sentences
from plait.understanding.matcher import Match
from plait.understanding.vector_cache import encode_examples

ABOUT_THE_AGENT = 10
EARLIER_MESSAGES = 3
NEAREST = 4
"""How many guidelines each earlier or later message adds."""
RECENT_TOPICS = 8
CONCEIVABLE = 0.3
"""The score from which a guideline with no examples to go by cannot be ruled out."""
FILLER_WORDS = 3

_AGENT = re.compile(
    r"\W*(?:(?:if|when|whenever|before|after) )?(?:you|your|(?:the )?(?:agent|assistant|bot))\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Shortlist:
    topics: list[str]
    standing: set[str]
    """Those that may hold although the message does not raise them."""
    contested: bool
    """It has a guideline that the local matcher cannot rule out."""


def make_shortlist(turn: Turn, reading: Reading, later: Sequence[str]) -> Shortlist:
    """Runs the encoder, so call it off the event loop."""
    repertoire, ranking = turn.repertoire, _ids(reading.matches.ranking)
    rules = [rule for rule in repertoire.playbook.guidelines.values() if not rule.result_triggered]
    always = [rule.id for rule in rules if rule.always]
    intentions = _nearest_intentions(turn, reading, [r for r in rules if is_about_agent(turn, r)])
    echoes = _nearest(turn, turn.caller().history[-EARLIER_MESSAGES:])
    earlier = [*turn.state.applied[-RECENT_TOPICS:], *_conceivable(echoes)]
    at_hand = [*_ids(reading.matches.matched), *(task.topic for task in turn.state.tasks)]
    offered = {rule.id for rule in rules if not rule.thorough} | set(repertoire.playbook.journeys)
    listed = [*ranking, *at_hand, *_ids(_nearest(turn, later)), *always, *intentions, *earlier]
    bare = {rule.id for rule in rules if not rule.examples}
    if not _may_hold_a_remark(reading):
        bare &= {*_conceivable(reading.matches.ranking), *earlier}
    rivals = ({*always, *intentions} | bare - set(_ids(reading.topics))) & offered
    topics = [topic for topic in dict.fromkeys(listed) if topic in offered]
    return Shortlist(topics, {*always, *intentions, *earlier}, bool(rivals))


def _may_hold_a_remark(reading: Reading) -> bool:
    """The local matcher does not report a remark beside a request as left over."""
    count = sum(len(clauses(sentence)) for sentence in sentences(reading.text))
    return count > max(len(reading.topics), 1) and not reading.only_acts


def is_about_agent(turn: Turn, rule: Guideline) -> bool:
    name = turn.repertoire.playbook.agent.name
    return bool(_AGENT.match(rule.when)) or rule.when.startswith(f"{name} ")


def _nearest_intentions(turn: Turn, reading: Reading, rules: list[Guideline]) -> list[str]:
    """Nearest to the message, or to what the likeliest guidelines would have the agent do."""
    if len(rules) <= ABOUT_THE_AGENT:
        return [rule.id for rule in rules]
    encoder, guidelines = turn.repertoire.encoder, turn.repertoire.guidelines
    likely = [guidelines[id] for id in _ids(reading.matches.ranking[:NEAREST]) if id in guidelines]
    plans = encoder.encode([reading.text, *(rule.then or rule.when for rule in likely)])
    likeness = (encode_examples(encoder, [rule.when for rule in rules]) @ plans.T).max(axis=1)
    return [rules[index].id for index in (-likeness).argsort()[:ABOUT_THE_AGENT]]


def _nearest(turn: Turn, texts: Sequence[str]) -> list[Match]:
    rankings = (turn.repertoire.matcher.match(text).ranking for text in texts)
    return [match for ranking in rankings for match in ranking[:NEAREST]]


def _conceivable(matches: Iterable[Match]) -> list[str]:
    return [match.id for match in matches if match.score >= CONCEIVABLE]


def _ids(matches: Iterable[Match]) -> list[str]:
    return [match.id for match in matches]


def is_mechanical(turn: Turn, reading: Reading) -> bool:
    """A button, a PIN, a plain yes or no, or a bare value: there is nothing in it to interpret."""
    message, task = reading.message, reading.task
    question = reading.prompt or (task.question if task and reading.seen else None)
    if message.confirmation_id and (reading.only_acts or reading.text in ("Yes", "No")):
        return True
    if message.pin or (task and task.is_asking(Asking.PHONE)):
        return len(re.findall(r"[^\W\d]+", reading.text)) <= FILLER_WORDS and not reading.topics
    if question is None:
        return False
    if reading.text in question.choices or _is_bare_value(reading):
        return True
    settled = question.asking != Asking.BRANCH or reading.branch is not None
    plain = reading.only_acts and len(reading.acts & {Act.YES, Act.NO}) == 1
    return plain and settled and len(reading.text.split()) <= FILLER_WORDS


def _is_bare_value(reading: Reading) -> bool:
    task, values = reading.task, reading.values
    if not (task and values and values.found) or reading.topics or values.unsure:
        return False
    typed = all(task.slots[name].kind not in ("text", "yes_no") for name in values.found)
    return typed and len(values.leftover.split()) < FILLER_WORDS


def is_clear_cut(reading: Reading) -> bool:
    """Sure matches or a pleasantry, with nothing left over and no question waiting."""
    matches = reading.matches
    if reading.task or reading.prompt:
        return False
    if reading.only_acts:
        return reading.acts <= {Act.GREETING, Act.THANKS, Act.GOODBYE, Act.PERSON}
    sure = bool(reading.topics) and all(match.sure for match in reading.topics)
    return sure and not (matches.close_call or matches.unmatched or matches.refused)
