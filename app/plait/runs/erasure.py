"""Forgets runs altogether."""

import asyncio
from collections.abc import Collection

from sqlmodel import Session, col, delete, select

from plait.errors import Conflict
from plait.runs import durable, transitions
from plait.runs.checkpoints import open_saver
from plait.runs.leg import thread_id
from plait.store.database import Database
from plait.store.runs import ENDED, Run, Status


async def erase_runs(database: Database, conversation_ids: Collection[str]) -> int:
    """Erases these conversations' runs, audit records, checkpoints and DBOS records.

    Call it before deleting the conversations. It works with or without a running service, and
    can be called again if it is cut short. Raises Conflict while one of the runs is at work.
    """
    runs = await database.write(_close, conversation_ids)
    if not runs:
        return 0
    async with open_saver(database) as saver:
        for run in runs:
            for thread in range(run.thread + 1):
                await saver.adelete_thread(thread_id(run.id, thread))
    await asyncio.to_thread(durable.erase, database, {run.id: run.leg for run in runs})
    erased = delete(Run).where(col(Run.id).in_([run.id for run in runs]))
    await database.write(lambda session: session.exec(erased))
    return len(runs)


def _close(session: Session, conversation_ids: Collection[str]) -> list[Run]:
    theirs = select(Run.id).where(col(Run.conversation_id).in_(conversation_ids))
    ordered = session.exec(theirs.order_by(Run.conversation_id, Run.id)).all()
    runs = [transitions.lock_run(session, run_id) for run_id in ordered]
    for run in runs:
        if run.status == Status.RUNNING and run.wrote:
            raise Conflict(f"Run {run.id} is in the middle of its writes. Try again when it stops.")
        if run.status not in ENDED:
            run.status, run.worker, run.wake_at = Status.CANCELLED, None, None
    return runs
