"""The composer seam: one message for everything that the turn has gathered."""

from collections.abc import Sequence

from parlant.core.async_utils import CancellationSuppressionLatch
from parlant.core.engines.alpha.engine_context import EngineContext
from parlant.core.engines.alpha.message_event_composer import (
    MessageEventComposer,
    MessageEventComposition,
)

from plait.conversation.dialogue.closing import close_reply
from plait.conversation.dialogue.news import tell_orphans
from plait.conversation.dialogue.reply import details_of, text_of
from plait.conversation.engine.current import current_agenda, current_context, holding


class ReplyComposer(MessageEventComposer):
    async def generate_preamble(self, context: EngineContext) -> Sequence[MessageEventComposition]:
        return []

    async def generate_response(
        self, context: EngineContext, latch: CancellationSuppressionLatch[None] | None = None
    ) -> Sequence[MessageEventComposition]:
        turn = current_agenda.get().turn
        if not turn.unread:
            with turn.timing("gathering"):
                await turn.channel.gather(turn)
        if turn.unread:
            return []  # The pass over the last message answers them all.
        await tell_orphans(turn, turn.news)
        close_reply(turn)
        parts = turn.reply.parts()
        if turn.model and parts:
            with holding(current_context, context):
                parts = await turn.model.write(turn, parts)
        turn.trace.reply = text_of(parts)
        if not turn.trace.reply:
            return []
        turn.state.remember("agent", turn.trace.reply)
        handle = await context.session_event_emitter.emit_message_event(
            trace_id=turn.id, data=turn.trace.reply, metadata=details_of(parts, turn.reply.question)
        )
        return [MessageEventComposition({}, [handle.event])]
