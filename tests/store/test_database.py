import asyncio
import importlib
import pkgutil

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import URL, inspect

import plait.store
from plait.errors import NotFound, RateLimited
from plait.store.allowances import give_back, spend
from plait.store.columns import metadata
from plait.store.conversations import (
    EVENTS,
    Conversation,
    Event,
    Kind,
    Source,
    append_events,
    find_conversation,
    list_events,
)
from plait.store.database import Database


def start(session):
    session.add(Conversation(id="talk", customer_id="ann"))


def say(session, text="hello", fail=False):
    event = Event(kind=Kind.MESSAGE, source=Source.CUSTOMER, data={"message": text})
    append_events(session, find_conversation(session, "talk", lock=True), event)
    if fail:
        raise RuntimeError("after appending")


async def test_the_migrations_build_the_tables_that_the_code_declares(database):
    for module in pkgutil.iter_modules(plait.store.__path__, "plait.store."):
        importlib.import_module(module.name)
    with database.engine.connect() as connection:
        context = MigrationContext.configure(
            connection, opts={"version_table": "plait_schema_version", "compare_type": False}
        )
        assert compare_metadata(context, metadata) == []


async def test_racing_appends_get_offsets_without_gaps_or_repeats(database):
    await database.write(start)
    await asyncio.gather(*(database.write(say, str(number)) for number in range(40)))
    events = await database.read(list_events, "talk")
    assert [event.offset for event in events] == list(range(40))
    assert {event.text for event in events} == set(map(str, range(40)))


async def test_listeners_hear_of_a_commit_and_not_of_a_rollback(database):
    await database.write(start)
    with database.signals.watch(EVENTS, "talk") as watch:
        await watch.changed(0.2)  # A new PostgreSQL listener wakes everyone once.
        with pytest.raises(RuntimeError):
            await database.write(say, fail=True)
        assert not await watch.changed(0.05)
        assert await database.read(list_events, "talk") == []
        await database.write(say)
        assert await watch.changed(5)


async def test_someone_elses_conversation_looks_like_none(database):
    await database.write(start)
    with pytest.raises(NotFound):
        await database.read(find_conversation, "talk", owner="bob")


async def test_an_allowance_holds_under_a_race_and_can_be_given_back(database):
    def attempt():
        return database.write(spend, "pin", limit=3, seconds=60, refusal="Too many.")

    results = await asyncio.gather(*(attempt() for _ in range(10)), return_exceptions=True)
    assert results.count(None) == 3
    await database.write(give_back, "pin")
    await attempt()
    with pytest.raises(RateLimited, match="Too many"):
        await attempt()


async def test_databases_can_be_made_side_by_side(tmp_path):
    async def make(name):
        async with Database(
            URL.create("sqlite", database=str(tmp_path / name))
        ).running() as database:
            return await database.read(lambda session: inspect(session.bind).get_table_names())

    made = await asyncio.gather(*map(make, "abcd"))
    assert all(set(metadata.tables) <= set(tables) for tables in made)
