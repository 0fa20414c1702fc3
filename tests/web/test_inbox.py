import asyncio
from datetime import timedelta

from plait.store import staff
from plait.store.conversations import find_conversation
from tests.web.people import hire, staff_headers, with_csrf_token


async def write(site, headers, conversation_id, message, **more):
    body = {"message": message, "message_id": message} | more
    return await site.http.post(f"/inbox/{conversation_id}/messages", json=body, headers=headers)


async def customer_sees(site, conversation_id):
    address = f"/sessions/{conversation_id}/events?wait_for_data=0"
    events = (await site.http.get(address, headers=await site.headers("ada"))).json()
    return [event["data"].get("message") or event["data"]["state"] for event in events]


async def test_of_two_staff_who_answer_at_once_one_is_warned_and_sends_nothing(
    site, conversation_id
):
    both = {name: await staff_headers(site, "support", name) for name in ("First", "Second")}
    answers = await asyncio.gather(
        *(write(site, headers, conversation_id, name) for name, headers in both.items())
    )
    assert sorted(answer.status_code for answer in answers) == [204, 409]
    winner, loser = both if answers[0].is_success else reversed(both)
    assert f"{winner} is answering" in "".join(answer.text for answer in answers)
    assert await customer_sees(site, conversation_id) == ["joined", winner]

    holder = (await site.backend.database.read(find_conversation, conversation_id)).staff_id
    await write(site, both[loser], conversation_id, loser, instead_of=holder)
    assert await customer_sees(site, conversation_id) == ["joined", winner, "joined", loser]


async def test_a_reply_is_stored_once_with_cards_masked_and_a_note_stays_private(
    site, conversation_id
):
    headers = await staff_headers(site, "support")
    await write(site, headers, conversation_id, "Third call this week", private=True)
    for _ in range(2):
        await write(site, headers, conversation_id, "Is it 4111 1111 1111 1111?", message_id="1")
    joined, reply = await customer_sees(site, conversation_id)
    assert (joined, reply.startswith("Is it"), "4111" in reply) == ("joined", True, False)
    page = await site.http.get(f"/inbox/{conversation_id}", headers=headers)
    assert "Third call this week" in page.text


async def test_handing_back_empties_the_queue_and_wakes_the_agent(site, conversation_id):
    headers = await staff_headers(site, "support")
    await write(site, headers, conversation_id, "On it")
    assert "On it" in (await site.http.get("/inbox", headers=headers)).text
    await site.http.post(f"/inbox/{conversation_id}/hand-back", json={}, headers=headers)
    assert "Nobody is waiting" in (await site.http.get("/inbox", headers=headers)).text
    conversation = await site.backend.database.read(find_conversation, conversation_id)
    assert (conversation.staff_id, bool(conversation.due_since)) == (None, True)


async def test_the_customers_of_a_removed_member_go_back_to_the_queue(site, conversation_id):
    member, secret = await hire(site.backend, "support")
    await write(site, await with_csrf_token(site.http, secret), conversation_id, "One moment")
    await site.backend.database.write(staff.remove_staff, member.id)
    conversation = await site.backend.database.read(find_conversation, conversation_id)
    assert (conversation.staff_id, bool(conversation.handover_at)) == (None, True)


async def test_staff_are_on_duty_until_they_sign_out_or_their_inbox_goes_quiet(site, monkeypatch):
    headers, read = await staff_headers(site, "support"), site.backend.database.read
    assert not await read(staff.anyone_on_duty)
    await site.http.post("/inbox/duty", json={"on_duty": True}, headers=headers)
    assert await read(staff.anyone_on_duty)
    with monkeypatch.context() as patched:
        patched.setattr(staff, "PRESENCE", timedelta(0))
        assert not await read(staff.anyone_on_duty)
    await site.http.post("/sign-out", headers=headers)
    assert not await read(staff.anyone_on_duty)
