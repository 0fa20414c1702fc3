"""The composer seam: one message for everything that the turn has gathered."""

from collections.abc import Sequence

from parlant.core.async_utils import CancellationSuppressionLatch
from parlant.core.engines.alpha.engine_context import EngineContext
from parlant.core.engines.alpha.message_event_composer import (
    MessageEventComposer,
    MessageEventComposition,
)

from plait.conversation.act import advance, tell_orphans
from plait.conversation.engine.current import current, current_context, holding
from plait.conversation.reply import details_of, text_of
from plait.dialogue.events import Finish


class ReplyComposer(MessageEventComposer):
    async def generate_preamble(self, context: EngineContext) -> Sequence[MessageEventComposition]:
        return []

    async def generate_response(
        self, context: EngineContext, latch: CancellationSuppressionLatch[None] | None = None
    ) -> Sequence[MessageEventComposition]:
        turn = current.get().turn
        if not turn.unread:
            with turn.timing("gathering"):
                await turn.channel.gather(turn)
        if turn.unread:
            return []  # The pass over the last message answers them all.
        await tell_orphans(turn, turn.news)
        said = turn.reply.parts()
        await advance(turn, [Finish(bool(said), any(part.topic for part in said))])
        parts = turn.reply.parts()
        if parts or turn.message:
            turn.state.last_reply = [part for part in parts if part is not turn.reply.asking]
        if turn.model and parts:
            with holding(current_context, context):
                parts = await turn.model.write(turn, parts)
        if turn.message:
            turn.state.article = next((it["file"] for part in parts for it in part.sources), None)
        turn.trace.reply = text_of(parts)
        if not turn.trace.reply:
            return []
        turn.state.remember("agent", turn.trace.reply)
        details, progress = details_of(parts, turn.reply.question), turn.dialogue.turn
        # A language model may have found the answer after all.
        if progress.related and progress.missed:
            details["related"] = progress.related
        handle = await context.session_event_emitter.emit_message_event(
            trace_id=turn.id, data=turn.trace.reply, metadata=details
        )
        return [MessageEventComposition({}, [handle.event])]
