"""The `Model` of a turn: at most one call to understand, and one to reply."""

import asyncio
from dataclasses import asdict, dataclass
from functools import partial

from plait.conversation.dialogue.reading import Reading
from plait.conversation.dialogue.state import Part
from plait.conversation.dialogue.trace import ModelCall
from plait.conversation.dialogue.turn import Turn
from plait.conversation.engine.thorough import match_thoroughly
from plait.conversation.fluency import revision
from plait.conversation.fluency.briefing import passages_of
from plait.conversation.fluency.case import make_case
from plait.conversation.fluency.layout import Layout
from plait.conversation.fluency.shortlist import is_clear_cut, is_mechanical, make_shortlist
from plait.conversation.fluency.writing import write_reply
from plait.models.chat import Usage
from plait.models.chat_failures import NoAnswer
from plait.models.chat_models import ChatModels
from plait.models.inference import infer
from plait.understanding.interpretation import interpret

TOPICS_REMEMBERED = 50


@dataclass(frozen=True)
class Fluent:
    models: ChatModels
    budget: int
    """The tokens that one conversation may spend, before it goes on without a model."""

    async def reconsider(self, turn: Turn, reading: Reading) -> Reading:
        if foreseen := turn.foreseen.pop(reading.message.offset, None):
            reading = revision.with_topics(reading, foreseen)
        elif self._can_spend(turn) and not is_mechanical(turn, reading):
            with turn.timing("model"):
                reading, verdicts = await asyncio.gather(
                    self._interpret(turn, reading), self._judge_thoroughly(turn)
                )
            reading = _with_verdicts(turn, reading, verdicts)
        wordless = not all(turn.repertoire.can_speak(match.id) for match in reading.topics)
        if wordless and not self._can_write(turn) and not turn.reply:
            # The dialogue then looks in the articles for what only a model could have said.
            turn.model = None
        return reading

    async def write(self, turn: Turn, parts: list[Part]) -> list[Part]:
        earlier = [topic for topic in turn.state.applied if topic not in turn.trace.applied]
        turn.state.applied = [*earlier, *turn.trace.applied][-TOPICS_REMEMBERED:]
        layout = Layout(turn, parts, passages_of(turn))
        if not (layout.sections and self._can_write(turn)):
            return layout.filled()
        with turn.timing("model"):
            return await write_reply(turn, layout, self.models.replying, partial(_record, turn))

    async def _interpret(self, turn: Turn, reading: Reading) -> Reading:
        chat = self.models.understanding
        if _has_called(turn, "understand") or not chat.available:
            return reading
        if not turn.unread:
            await turn.channel.gather(turn)  # So that the one call covers a burst of messages.
        later = [message.text for message in turn.unread]
        shortlist = await infer(make_shortlist, turn, reading, later)
        if is_clear_cut(reading) and not shortlist.contested:
            return reading
        case = make_case(turn, reading, shortlist.topics, later)
        try:
            proposal = await interpret(chat, case, partial(_record, turn))
        except NoAnswer:
            return reading
        return await infer(revision.revise, turn, reading, shortlist, proposal)

    async def _judge_thoroughly(self, turn: Turn) -> dict[str, bool]:
        guidelines = turn.repertoire.playbook.guidelines.values()
        rules = [rule for rule in guidelines if rule.thorough and not rule.result_triggered]
        if not rules or not self.models.understanding.available:
            return {}
        return await match_thoroughly(
            turn, rules, self.models.understanding, partial(_record, turn)
        )

    def _can_spend(self, turn: Turn) -> bool:
        return turn.state.model_tokens < self.budget

    def _can_write(self, turn: Turn) -> bool:
        return self._can_spend(turn) and self.models.replying.available


def _with_verdicts(turn: Turn, reading: Reading, verdicts: dict[str, bool]) -> Reading:
    if not verdicts:
        return reading
    topics = revision.topics_of(reading)
    for topic, holds in verdicts.items():
        words = topics.pop(topic, reading.text)
        if holds and revision.is_a_manner(turn, topic):
            revision.bring_along(turn, reading, topic)
        elif holds:
            topics[topic] = words
    return revision.with_topics(reading, topics)


def _has_called(turn: Turn, purpose: str) -> bool:
    return any(call.purpose == purpose for call in turn.trace.model_calls)


def _record(turn: Turn, usage: Usage) -> None:
    turn.trace.model_calls.append(ModelCall(**asdict(usage)))
    turn.state.model_tokens += usage.input_tokens + usage.output_tokens
