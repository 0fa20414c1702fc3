"""A whole turn, given its inputs. It always ends in a reply, and needs no database."""

from collections.abc import Sequence

from plait.conversation.dialogue.news import let_lapse, tell_news, tell_orphans
from plait.conversation.dialogue.reply import Reply, details_of, text_of
from plait.conversation.dialogue.state import DialogueState, Task
from plait.conversation.dialogue.turn import Turn
from plait.conversation.dialogue.variables import load_variables
from plait.conversation.engine.assembly import Engine
from plait.errors import Unavailable
from plait.store.conversations import Event, Kind, Source
from plait.store.runs import ENDED

AGENT_ID = "plait"


def agent_message(name: str, text: str, **details: object) -> Event:
    data = {"message": text, "participant": {"id": AGENT_ID, "display_name": name}}
    return Event(kind=Kind.MESSAGE, source=Source.AGENT, data=data, details=details)


async def take_turn(engine: Engine, turn: Turn, lapsed: Sequence[Task] = ()) -> list[Event]:
    before = turn.state.model_dump()
    try:
        with turn.timing("turn"):
            await let_lapse(turn, lapsed)
            await load_variables(turn)
            tell_news(turn)
            events = await engine.answer(turn)
    except Unavailable:
        raise
    except Exception as error:
        failed, turn.state = turn.state, DialogueState.model_validate(before)
        for task in turn.state.tasks:
            # The ids of the runs that this turn started are spent.
            task.runs_started = (failed.task(task.id) or task).runs_started
        return [await _apologise(turn, error)]
    if turn.trace.handover:
        data = {"type": "handover", "state": "requested"}
        events.append(Event(kind=Kind.CUSTOM, source=Source.SYSTEM, data=data))
    return events


async def _apologise(turn: Turn, error: Exception) -> Event:
    """The dialogue goes back to where it was, but what a run has done is still told."""
    turn.reply, turn.told, turn.state.asked = Reply(), {}, None
    turn.say("failure", reference=turn.note_failure(error))
    news = await turn.runner.news(turn.asker.conversation_id)
    ended = {run.id for run in news if run.status in ENDED}
    turn.state.tasks = [task for task in turn.state.tasks if task.run_id not in ended]
    known = {task.run_id for task in turn.state.tasks}
    await tell_orphans(turn, [run for run in news if run.id not in known])
    turn.told |= {run.id: run.version for run in news if run.id in known}
    parts = turn.reply.parts()
    turn.trace.reply = text_of(parts)
    name = turn.repertoire.playbook.agent.name
    return agent_message(name, turn.trace.reply, **details_of(parts, None))
