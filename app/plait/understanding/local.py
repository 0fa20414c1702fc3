"""The interpreter that needs no language model."""

from collections.abc import Sequence

from plait.dialogue.commands import Command, Set
from plait.dialogue.events import Message
from plait.dialogue.scene import Request, Scene
from plait.dialogue.state import Heard
from plait.dialogue.topics import is_known
from plait.models.encoder import Encoder
from plait.models.inference import infer
from plait.playbook.model import Branch, Playbook
from plait.understanding.acts import Acts
from plait.understanding.matcher import Matches
from plait.understanding.rules.commands import commands_from
from plait.understanding.rules.findings import Tools
from plait.understanding.rules.sets import as_sets
from plait.understanding.rules.weighing import find
from plait.understanding.topics import matcher_for
from plait.understanding.values import extract


class LocalInterpreter:
    """Building one fits the topic matcher, so do that off the event loop."""

    def __init__(self, playbook: Playbook, encoder: Encoder) -> None:
        self.encoder, self.matcher = encoder, matcher_for(playbook, encoder)
        acts = Acts(encoder, playbook.agent.locale, playbook.signals)
        self._tools = Tools(encoder, self.matcher, acts)

    async def read(self, scene: Scene, message: Message) -> Sequence[Command]:
        return await infer(lambda: commands_from(find(self._tools, scene, message)))

    async def match(self, scene: Scene, text: str) -> Matches:
        """Return how well each topic fits the text."""
        return await infer(self._tools.match, scene, text)

    async def read_values(self, scene: Scene, request: Request, heard: Heard) -> Sequence[Set]:
        """Return the values in words that a request kept until its choices were known."""
        slots = [slot for slot in request.slots if is_known(slot) and slot.kind != "message"]
        if not slots:
            return []
        values = await infer(
            extract,
            heard.text,
            slots,
            asked=heard.answering,
            locale=scene.locale,
            today=scene.today,
        )
        return as_sets(request.id, values, heard.text)

    async def pick(self, text: str, branches: Sequence[Branch]) -> int | None:
        """Return the branch that a collected value means, or None."""
        return await infer(self._tools.acts.pick, text, [(b.when, *b.examples) for b in branches])
