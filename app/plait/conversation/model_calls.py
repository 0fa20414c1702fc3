"""A turn's use of a language model: at most one call to interpret, and one to reply."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial

from plait.conversation.engine.thorough import match_thoroughly
from plait.conversation.turn import Turn
from plait.conversation.writing.briefing import passages_of
from plait.conversation.writing.layout import Layout
from plait.conversation.writing.writer import write_reply
from plait.dialogue import commands as c
from plait.dialogue.events import Message
from plait.dialogue.scene import Scene
from plait.dialogue.state import Asking, Part
from plait.dialogue.trace import ModelCall
from plait.models.chat import Usage
from plait.models.chat_failures import NoAnswer
from plait.models.chat_models import ChatModels
from plait.understanding.model import ModelInterpreter
from plait.understanding.shortlist import is_a_manner, is_about_agent

FEW_WORDS = 3
ARTICLES_NAMED = 5


@dataclass(frozen=True)
class ModelCalls:
    models: ChatModels
    budget: int
    """The tokens that one conversation may spend, before it goes on without a model."""

    def can_write(self, turn: Turn) -> bool:
        return turn.state.model_tokens < self.budget and self.models.replying.available

    async def read(
        self, turn: Turn, scene: Scene, message: Message, local: Sequence[c.Command]
    ) -> Sequence[c.Command] | None:
        chat = self.models.understanding
        if _is_beyond_doubt(turn, scene, message, local):
            return None
        if message.offset not in turn.read_ahead:
            called = any(call.purpose == "understand" for call in turn.trace.model_calls)
            if called or turn.state.model_tokens >= self.budget or not chat.available:
                return None
            if not turn.unread:
                await turn.channel.gather(turn)  # So that the one call covers a burst of messages.
                scene = replace(scene, later=tuple(turn.unread))
            with turn.timing("model"):
                await self._interpret(turn, scene, message)
        commands = turn.read_ahead.get(message.offset)
        return commands and _unless_plainly_refused(commands, local, message)

    async def write(self, turn: Turn, parts: list[Part]) -> list[Part]:
        layout = Layout(turn, parts, passages_of(turn))
        if not (layout.sections and self.can_write(turn)):
            return layout.filled()
        with turn.timing("model"):
            return await write_reply(turn, layout, self.models.replying, partial(_record, turn))

    async def _interpret(self, turn: Turn, scene: Scene, message: Message) -> None:
        chat, meter, playbook = (
            self.models.understanding,
            partial(_record, turn),
            turn.topics.playbook,
        )
        interpreter = ModelInterpreter(
            chat,
            meter,
            playbook,
            turn.assistant.interpreter,
            partial(_nearest_articles, turn, scene),
            turn.read_ahead,
        )
        rules = [r for r in playbook.guidelines.values() if r.thorough and not r.result_triggered]
        judging = asyncio.ensure_future(match_thoroughly(turn, rules, chat, meter))
        try:
            commands = await interpreter.read(scene, message)
            holding = [
                c.Start(topic, standing=is_a_manner(playbook, topic), span=message.text)
                for topic in await judging
            ]
        except NoAnswer:
            return
        finally:
            judging.cancel()
        understood = [it for it in commands if not (holding and isinstance(it, c.Unclear))]
        turn.read_ahead[message.offset] = [*understood, *holding]


def _is_beyond_doubt(
    turn: Turn, scene: Scene, message: Message, local: Sequence[c.Command]
) -> bool:
    """Whether the message is a button's words, a PIN, a bare value or an author's own example."""
    question, text = scene.question, _bare(message.text)
    commands = [command for command in local if not isinstance(command, c.Mention)]
    if message.pin or (question and question.asking == Asking.PHONE):
        few = len(re.findall(r"[^\W\d]+", text)) <= FEW_WORDS
        return few and all(isinstance(command, c.Identify) for command in commands)
    if len(commands) != 1 or _bare(commands[0].span) != text:
        return False
    match commands[0]:
        case c.Set(name=name, score=score) if question and scene.request:
            typed = any(s.name == name and s.kind != "text" for s in scene.request.slots)
            is_label = text in map(_bare, question.labels)
            bare = not question.labels and len(text.split()) <= FEW_WORDS
            return name == question.slot and typed and score >= c.UNSURE and (is_label or bare)
        case c.Answer(choice=choice, conditional=False) if question and choice is not None:
            return len(text.split()) == 1 or text in map(_bare, question.labels)
        case c.Social(kind="greeting" | "thanks" | "goodbye") | c.HandOver() if question is None:
            return len(text.split()) <= FEW_WORDS and not _has_standing_guidelines(turn)
        case c.Start(topic=id) if question is None:
            topic, script = (
                scene.topics[id],
                turn.topics.guidelines.get(id) or turn.topics.scripts[id],
            )
            plain = all(slot.kind == "message" for slot in topic.slots)
            return (
                plain and text in map(_bare, script.examples) and not _has_standing_guidelines(turn)
            )
    return False


def _has_standing_guidelines(turn: Turn) -> bool:
    playbook = turn.topics.playbook
    rules = playbook.guidelines.values()
    return any(rule.always or rule.thorough or is_about_agent(playbook, rule) for rule in rules)


def _unless_plainly_refused(
    commands: Sequence[c.Command], local: Sequence[c.Command], message: Message
) -> Sequence[c.Command]:
    """A model's yes is in doubt if the local interpreter reads nothing but a no."""
    whole = [command for command in local if command.span == message.text]
    if not any(it == c.Answer(False, span=it.span, score=it.score) for it in whole):
        return commands
    return [replace(it, conditional=True) if isinstance(it, c.Answer) else it for it in commands]


def _bare(text: str) -> str:
    return " ".join(text.casefold().strip(" .,!?").split())


def _nearest_articles(turn: Turn, scene: Scene, text: str) -> list[str]:
    passages = turn.assistant.interpreter.look_up(scene, text).passages
    return list(dict.fromkeys(passage.title for passage in passages))[:ARTICLES_NAMED]


def _record(turn: Turn, usage: Usage) -> None:
    turn.trace.model_calls.append(ModelCall(**asdict(usage)))
    turn.state.model_tokens += usage.input_tokens + usage.output_tokens
