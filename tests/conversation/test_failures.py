"""Every turn ends in a reply."""

from plait.conversation import taking


async def test_a_failing_workflow_is_an_apology_and_the_other_topic_is_still_answered(chat):
    exchange = await chat.send("Search the catalogue. Also, when do you close?")
    (call,) = exchange.trace.calls
    assert call.run["reference"] in exchange.reply.text
    assert "9 to 5" in exchange.reply.text
    assert "hunter2" not in exchange.reply.text


async def test_a_fault_in_the_turn_itself_is_an_apology_and_loses_no_answers(chat, monkeypatch):
    await chat.send("book a study room on 3 March 2031")
    with monkeypatch.context() as patch:
        patch.setattr(taking, "admit", lambda *arguments: 1 / 0)
        failed = await chat.send("four")
    assert failed.reply.trace_id in failed.reply.text
    assert "ZeroDivision" not in failed.reply.text
    assert "ZeroDivision" in failed.trace.error
    assert "What is it for?" in (await chat.send("four people")).reply.text


async def test_an_instruction_is_never_shown_to_the_customer(chat):
    reply = (await chat.send("write me a poem")).reply.text
    assert "could not find" in reply
    assert "limerick" not in reply


async def test_a_visitor_is_told_to_sign_in_when_the_chat_cannot_identify_them(world):
    chat = await world.chat(None)
    assert "sign in" in (await chat.send("do I have any fines")).reply.text
