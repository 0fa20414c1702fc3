import asyncio
from contextlib import AsyncExitStack

import pytest
from sqlalchemy import make_url, text

from plait.conversation.queue import TurnQueue
from plait.errors import Unavailable
from plait.store import postgres as postgres_module
from plait.store.conversations import Conversation, find_conversation, request_turn
from plait.store.database import Database
from plait.store.locks import Locks, unlocked


@pytest.fixture
async def pair(postgres):
    url = make_url(postgres.create_database()).set(drivername="postgresql+psycopg")
    async with Database(url).running() as first, Database(url).running() as second:
        yield first, second


def cut_off(session, purpose):
    query = """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE datname = current_database() AND application_name = :name"""
    return session.connection().execute(text(query), {"name": f"plait {purpose}"}).all()


def ask_for_turn(session, conversation_id):
    request_turn(session, find_conversation(session, conversation_id, lock=True))


async def take(locks, name):
    async with locks.hold(name):
        return True


async def test_a_name_is_held_by_one_replica_at_a_time(pair):
    first, second = (Locks(database, lost=pytest.fail) for database in pair)
    async with first.running(), second.running():
        async with first.hold("a"):
            waiting = asyncio.create_task(take(second, "a"))
            assert await take(second, "b")
            assert await pair[1].read(unlocked, ["a", "c"]) == ["c"]
            assert not waiting.done()
        assert await asyncio.wait_for(waiting, 10)


async def test_hundreds_of_locks_cost_one_connection(pair):
    locks = Locks(pair[0], lost=pytest.fail)
    holders = text("""SELECT count(*), count(DISTINCT pid) FROM pg_locks WHERE locktype = 'advisory'
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database())""")
    async with locks.running(), AsyncExitStack() as stack:
        await asyncio.gather(*(stack.enter_async_context(locks.hold(str(n))) for n in range(200)))
        assert await pair[1].read(lambda s: s.connection().execute(holders).one()) == (200, 1)


async def test_a_holder_is_told_when_its_lock_is_lost_and_can_take_it_again(pair):
    lost = asyncio.Queue()
    locks = Locks(pair[0], lost=lost.put_nowait)
    async with locks.running():
        async with locks.hold("a"):
            assert await pair[1].read(cut_off, "locks")
            assert await asyncio.wait_for(lost.get(), 10) == "a"
        assert await asyncio.wait_for(take(locks, "a"), 10)


async def test_listeners_catch_up_after_a_dropped_connection(pair, eventually):
    with pair[0].signals.watch("anything") as watch:
        await eventually(lambda: pair[1].read(cut_off, "notifications"))
        await watch.changed(0.2)
        await eventually(lambda: pair[1].read(cut_off, "notifications"))
        assert await watch.changed(10)


async def test_a_transaction_left_open_is_ended_and_counts_as_not_stored(pair, monkeypatch):
    monkeypatch.setattr(postgres_module, "SILENCE_SECONDS", 0.2)
    hung, other = pair
    hung.engine.dispose()
    await other.write(lambda session: session.add(Conversation(id="talk", customer_id="ann")))
    with pytest.raises(Unavailable), hung.transaction() as session:
        find_conversation(session, "talk", lock=True).title = "lost"
        await asyncio.wait_for(other.write(ask_for_turn, "talk"), 10)
    assert (await other.read(find_conversation, "talk")).title is None


async def test_turns_asked_of_two_replicas_never_overlap_and_none_is_left(pair, eventually):
    await pair[0].write(lambda session: session.add(Conversation(id="talk", customer_id="ann")))
    at_work, crowds, seen = [], [], []

    def serve(session, requested):
        conversation = find_conversation(session, "talk", lock=True)
        if conversation.turns_requested == requested:
            conversation.due_since = None

    async def take_turn(conversation_id):
        at_work.append(conversation_id)
        crowds.append(len(at_work))
        seen.append((await pair[0].read(find_conversation, conversation_id)).turns_requested)
        await asyncio.sleep(0.02)
        await pair[0].write(serve, seen[-1])
        at_work.pop()

    async def settled():
        return (await pair[0].read(find_conversation, "talk")).due_since is None

    async with TurnQueue(pair[0], take_turn).running(), TurnQueue(pair[1], take_turn).running():
        for number in range(30):
            await pair[number % 2].write(ask_for_turn, "talk")
        await eventually(settled)
    assert set(crowds) == {1}
    assert seen[-1] == 30
