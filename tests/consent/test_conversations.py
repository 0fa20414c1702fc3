"""Messages go in; the replies and the outside system's ledger must keep the promise."""

import pytest

from plait.errors import Unavailable
from tests.support.model_server import ModelServer, decision


async def ledger(chat):
    return (await chat.service.runs.outside.get("http://office.invalid/ledger")).json()


class Between:
    """Passes every call on to the real runner."""

    def __init__(self, runs):
        self.runs = runs

    def __getattr__(self, name):
        return getattr(self.runs, name)


@pytest.mark.parametrize("filler", [0, 1, 9, 12])
async def test_a_yes_is_no_consent_when_a_correction_is_stored_after_it(shelter, filler):
    async with shelter() as chat:
        assert "$50.00" in await chat.say("I want to donate $50")
        reply = await chat.say("yes", *["thanks"] * filler, "sorry I meant $5")
        assert await ledger(chat) == []
        assert "$5.00" in reply
        await chat.say("yes")
        assert await ledger(chat) == [{"gift": "$5.00"}]


@pytest.mark.parametrize(
    "later",
    ["no", "cancel that", "wait", "wrong amount", "make it $5", "only if it is tax deductible"],
)
async def test_a_yes_is_no_consent_when_second_thoughts_are_stored_after_it(shelter, later):
    async with shelter() as chat:
        await chat.say("I want to donate $50")
        await chat.say("yes", later)
        assert await ledger(chat) == []


@pytest.mark.parametrize("later", ["thanks", "yes", "when do you close?"])
async def test_a_yes_stands_when_what_follows_does_not_touch_it(shelter, later):
    async with shelter() as chat:
        await chat.say("I want to donate $50")
        assert "Thank you for $50.00" in await chat.say("yes", later)
        assert await ledger(chat) == [{"gift": "$50.00"}]


async def test_a_correction_stored_while_the_yes_is_being_read_still_stops_it(shelter):
    late = ["sorry I meant $5"]

    class Overtaken(Between):
        async def answer(self, *arguments, **options):
            if late:
                await chat.store(late.pop())
            return await self.runs.answer(*arguments, **options)

    async with shelter(Overtaken) as chat:
        await chat.say("I want to donate $50")
        assert "$5.00" in await chat.say("yes")
        assert await ledger(chat) == []


def model_that_quotes(quotations):
    """Finds both topics, and divides the message between them differently each time."""

    def answer(request):
        if request.schema is None:
            return "Noted."
        stray, hours = quotations.pop(0)
        return decision({"reports a stray": stray, "shelter is open": hours})(request)

    return ModelServer(answer)


async def test_a_turn_taken_again_writes_once_whatever_the_model_quotes(shelter):
    deaths = [Unavailable("The turn died before its commit.", retry_after=1)]
    quotations = [
        ("a thin greyhound is in our car park", "so is anyone there late tonight"),
        ("greyhound is in our car park", "there late tonight"),
    ]

    class Dying(Between):
        async def start(self, *arguments, **options):
            run = await self.runs.start(*arguments, **options)
            if deaths:
                raise deaths.pop()
            return run

    with model_that_quotes(quotations) as model:
        async with shelter(Dying, **model.settings) as chat:
            with pytest.raises(Unavailable):
                await chat.say(
                    "a thin greyhound is in our car park so is anyone there late tonight"
                )
            assert len(await ledger(chat)) == 1
            assert "warden" in await chat.say()
            assert quotations == []
            assert len(await ledger(chat)) == 1
