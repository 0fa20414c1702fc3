import asyncio

import pytest
from sqlmodel import select

from plait.errors import Conflict, InvalidInput, NotFound, ProjectFaults
from plait.playbook.releases import Releases
from plait.store import releases as store
from plait.store.database import Database

A, B = "knowledge/a.md", "knowledge/b.md"
FIRST = {A: "one", B: "same"}


@pytest.fixture
async def releases(database):
    async with Releases(database, {}).running() as releases:
        await releases.sync_files(FIRST)
        yield releases


async def test_a_release_keeps_its_story_and_stores_each_text_once(releases, database):
    second = await releases.publish({**FIRST, A: "two"}, "ann", "Why", 1, override_reason="Urgent")
    release = await database.read(store.find_release, second)
    assert (release.author, release.note, release.override_reason) == ("ann", "Why", "Urgent")
    assert (releases.live_id(), await releases.sources(1)) == (second, FIRST)
    [change] = await releases.changes(second)
    assert (change.path, change.diff().splitlines()[-2:]) == (A, ["-one", "+two"])
    texts = await database.read(lambda session: session.exec(select(store.SourceText.text)).all())
    assert sorted(texts) == ["one", "same", "two"]


async def test_of_editors_who_publish_at_once_only_one_succeeds(releases):
    attempts = (releases.publish({A: str(n)}, "ann", "", 1) for n in range(6))
    results = await asyncio.gather(*attempts, return_exceptions=True)
    assert [it for it in results if not isinstance(it, Conflict)] == [releases.live_id()]


async def test_a_broken_or_unchanged_draft_is_not_published(releases):
    with pytest.raises(ProjectFaults):
        await releases.publish({"guidelines/a.yaml": "a: {reply: r}"}, "ann", "", 1)
    with pytest.raises(InvalidInput):
        await releases.publish(FIRST, "ann", "", 1)
    with pytest.raises(NotFound):
        await releases.roll_back(99, "ann")
    assert releases.live_id() == 1


async def test_an_experiment_splits_customers_stably_until_its_winner_is_promoted(
    releases, database
):
    candidate = await releases.publish({A: "two"}, "ann", "", 1, live=False)
    experiment = await releases.start_experiment(candidate, "ann", share=0.2)
    customers = [f"member-{n}" for n in range(2000)]
    sides = [releases.assigned(customer) for customer in customers]
    assert 340 < sides.count(candidate) < 460
    assert releases.live_id() == 1
    async with Releases(database, {}).running() as restarted:
        assert [restarted.assigned(customer) for customer in customers] == sides
    with pytest.raises(Conflict):
        await releases.start_experiment(candidate, "bob")

    await releases.stop_experiment(experiment.id, "ann", winner_id=candidate)
    assert {releases.assigned(customer) for customer in customers} == {candidate}
    [stored] = await database.read(store.list_experiments)
    assert stored.started_at < stored.ended_at
    assert stored.winner_id == candidate


async def test_a_rollback_is_recorded_and_ends_an_experiment(releases, database):
    second = await releases.publish({A: "two"}, "ann", "", 1)
    await releases.start_experiment(1, "ann")
    await releases.roll_back(1, "bob", based_on=second)
    assert (releases.live_id(), releases.experiment) == (1, None)
    latest, *_ = await database.read(store.list_rollouts)
    assert (latest.action, latest.author) == ("rolled_back", "bob")


async def test_replicas_that_start_together_publish_once(releases, database):
    await asyncio.gather(*(Releases(database, {}).sync_files({A: "two"}) for _ in range(4)))
    assert len(await database.read(store.list_releases)) == 2


@pytest.mark.parametrize("settings", ["postgres"], indirect=True)
async def test_another_replica_hears_of_a_release(releases, database):
    async with Database(database.url).running() as other, Releases(other, {}).running() as replica:
        second = await releases.publish({A: "two"}, "ann", "", 1)
        async with asyncio.timeout(10):
            while replica.live_id() != second:
                await asyncio.sleep(0.01)
        assert await replica.sources(second) == {A: "two"}
