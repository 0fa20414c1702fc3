"""Forgets conversations, and with them everything that quotes them."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass

from sqlmodel import Session, col, delete, select

from plait.care.files import scrub_files
from plait.errors import NotFound
from plait.runs.erasure import erase_runs
from plait.store.allowances import Allowance
from plait.store.conversations import EVENTS, INBOX, Conversation
from plait.store.database import Database
from plait.store.drafts import SavedTest
from plait.store.runs import Run
from plait.store.signals import announce

BATCH = 100


@dataclass(frozen=True)
class Erased:
    conversations: int
    runs: int
    tests: list[str]
    """The names of the studio's tests that were saved from this customer's conversations."""


async def erase_customer(database: Database, customer_id: str) -> Erased:
    """Safe beside a running service, and to repeat if it is cut short."""
    theirs = select(Conversation.id).where(Conversation.customer_id == customer_id).limit(BATCH)
    conversations = runs = 0
    while ids := await database.read(lambda session: session.exec(theirs).all()):
        runs += await erase_conversations(database, ids)
        conversations += len(ids)
    tests = await database.write(_forget_mentions, customer_id)
    if not database.is_postgres:
        await asyncio.to_thread(scrub_files, database)
    if not (conversations or tests):
        raise NotFound(f"Nothing is stored about the customer {customer_id}.")
    return Erased(conversations, runs, tests)


async def erase_conversations(database: Database, ids: Collection[str]) -> int:
    """Returns how many runs went with them."""
    runs = await erase_runs(database, ids)
    # A turn may start a run meanwhile, whose checkpoints would be left behind.
    while not await database.write(_delete_if_without_runs, ids):
        runs += await erase_runs(database, ids)
    return runs


def _delete_if_without_runs(session: Session, ids: Collection[str]) -> bool:
    """Events, traces and the studio's digests and previews follow by their foreign keys."""
    chosen = col(Conversation.id).in_(ids)
    session.exec(select(Conversation.id).where(chosen).order_by(Conversation.id).with_for_update())
    if session.exec(select(Run.id).where(col(Run.conversation_id).in_(ids))).first():
        return False
    session.exec(delete(Conversation).where(chosen))
    for conversation_id in ids:
        announce(session, EVENTS, conversation_id)
    announce(session, INBOX)
    return True


def _forget_mentions(session: Session, customer_id: str) -> list[str]:
    keys = [f"{limit}:{customer_id}" for limit in ("messages", "conversations", "pin:account")]
    session.exec(delete(Allowance).where(col(Allowance.key).in_(keys)))
    quoting = delete(SavedTest).where(col(SavedTest.quoted_customer_id) == customer_id)
    return list(session.exec(quoting.returning(col(SavedTest.name))).scalars())
