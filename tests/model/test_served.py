"""The whole service, with a model behind it."""

from tests.support.customer import Customer
from tests.support.model_server import Say, decision
from tests.support.server import serve

GUIDELINE = "pets:\n  when: The customer mentions a pet\n  then: Ask what the animal is called\n"
REPLY = "How lovely to hear about her, and what is she called?"


async def test_a_customer_at_the_api_sees_a_reply_grow_and_then_arrive(tmp_path, model):
    (tmp_path / "guidelines").mkdir()
    (tmp_path / "guidelines" / "pets.yaml").write_text(GUIDELINE)
    async with serve(tmp_path / "data", tmp_path, **model.settings) as served:
        assert model.requests == []
        model.script(decision({"mentions a pet": "my ferret"}), Say(REPLY, pace=0.06))
        customer = Customer(served.http, await served.token("c1"))
        assert await customer.say("my ferret is asleep") == REPLY
        statuses = [event["data"] for event in await customer.events(kinds="status")]
    streamed = [status["data"]["text"] for status in statuses if status["status"] == "typing"]
    assert streamed
    assert all(REPLY.startswith(text) for text in streamed)
