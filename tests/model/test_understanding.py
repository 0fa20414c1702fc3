"""What the structured call may decide, and when it is made."""

from plait.conversation.conversations import Incoming
from tests.model.scripts import transfer
from tests.support.model_server import command, decision

BILL = "what is on their bill"


def purposes(exchange):
    return [call.purpose for call in exchange.trace.model_calls]


async def test_a_guideline_with_only_when_and_then_is_followed_in_two_calls(talk, model):
    model.script(decision({"mentions a pet": "my ferret"}), "What is your ferret called?")
    exchange = await talk.say("sorry, my ferret just ran over the keyboard")
    assert exchange.reply.text == "What is your ferret called?"
    assert exchange.trace.applied == ["pets"]
    assert purposes(exchange) == ["understand", "reply"]
    assert "Ask what the animal is called {in a friendly way}" in model.requests[1].prompt
    assert all(call.input_tokens and call.output_tokens for call in exchange.trace.model_calls)


async def test_the_models_matches_still_go_through_relationships(talk, model):
    both = {"mentions a pet": "my dog", "damage by an animal": "is that covered?"}
    model.script(decision(both), "A claim costs $49.")
    exchange = await talk.say("my dog chewed the handset, is that covered?")
    assert exchange.trace.applied == ["pet-cover"]
    assert exchange.reply.text == "A claim costs $49."
    assert "what the animal is called" not in model.requests[1].prompt


async def test_the_model_is_believed_over_the_local_matcher(talk, model):
    model.script(decision({}, command("remark", "I know how much I owe")), "Good to hear.")
    exchange = await talk.say("I know how much I owe, for once")
    assert exchange.trace.messages[0].ranking[0].id == "balance"
    assert (exchange.trace.applied, exchange.trace.asked) == ([], None)
    assert exchange.reply.text == "Good to hear."


async def test_an_authors_own_example_needs_only_the_call_that_writes(talk, model):
    model.script("You owe $67.50.")
    exchange = await talk.say("how much do I owe")
    assert purposes(exchange) == ["reply"]


async def test_a_bare_value_a_pin_and_a_button_are_not_interpreted(talking, model):
    model.otherwise = "[[none]]"
    async with talking(verified=False) as talk:
        model.script(decision({"send credit from": "send credit"}))
        await talk.say("I want to send credit")
        await talk.say("202-555-0102")
        await talk.say("$15")
        quote = await talk.say("4821")
        await talk.say("Yes", quote.reply.details["confirmation"]["id"])
        assert len(await talk.written()) == 1
    assert [request.schema for request in model.requests if request.schema] == ["Interpretation"]
    assert not any("4821" in request.prompt for request in model.requests)


async def test_a_greeting_costs_no_call(talk):
    assert purposes(await talk.say("hello")) == []


async def test_several_messages_in_one_turn_share_one_structured_call(talking, model):
    raised = {"mentions a pet": "our tortoise", BILL: "the total looks odd"}
    model.script(decision(raised), "What a name! Your bill is $67.50.")
    async with talking(gather_seconds=30) as talk:
        first = Incoming("hmm, the total looks odd")
        await talk.world.conversations.post(talk.chat.identity, talk.chat.id, first)
        exchange = await talk.say("also our tortoise says hi")
    assert sorted(exchange.trace.applied) == ["explain-bill", "offer-dispute", "pets"]
    assert purposes(exchange) == ["understand", "reply"]


async def test_the_model_picks_a_journeys_branch(talk, model):
    model.otherwise = "Have you got it? Did that help?"
    model.script(decision({"has no signal": "no signal"}))
    first = await talk.say("my poor phone has no signal")
    model.script(decision({}, command("choose", "the little bars", value="1")))
    exchange = await talk.say("the little bars have come home to roost")
    assert "1. It works now" in model.requests[2].prompt
    assert first.trace.asked == "branch"
    assert [(end.topic, end.how) for end in exchange.trace.ended] == [("no-signal", "finished")]


async def test_an_earlier_answer_is_changed_and_the_other_branch_taken(talk, model):
    model.otherwise = "[[none]]"
    await talk.say("I have no signal")
    await talk.say("no")
    model.script(decision({}, command("choose", "it did work", "A", "airplane-mode", "1")))
    exchange = await talk.say("oh hang on, it did work, just took a while")
    assert exchange.reply.text == "Great, I'm glad you're connected again."


async def test_a_choice_is_picked_by_pointing_at_it(talk, model):
    model.otherwise = "Which plan would you like?"
    model.script(decision({"different data plan": "change my plan"}))
    await talk.say("I want to change my plan")
    model.script(decision({}, command("set", "the dearest one", "A", "plan", "Unlimited Pro")))
    quote = await talk.say("go on, the dearest one")
    assert "Unlimited Pro" in quote.reply.details["confirmation"]["text"]


async def test_a_choice_is_named_before_it_has_been_looked_up(talk, model):
    model.otherwise = "[[none]]"
    model.script(decision({BILL: "my bill"}))
    await talk.say("talk me through my bill")
    dispute = "a charge on their bill is wrong"
    pointed = command("set", "that last one", dispute, "charge", "roaming call")
    model.script(decision({dispute: "isn't mine"}, pointed))
    quote = await talk.say("that last one on my bill isn't mine")
    assert "$7.50" in quote.reply.details["confirmation"]["text"]


async def test_the_model_chooses_between_two_numbers(talk, model):
    model.script(transfer("12"))
    quote = await talk.say("9 was stingy last time so send 12 to 202-555-0102")
    assert "$12.00" in quote.reply.details["confirmation"]["text"]


async def test_a_chatty_yes_is_a_yes_and_may_bring_another_request(talk, model):
    model.otherwise = "[[none]]"
    model.script(transfer("$15"))
    await talk.say("send $15 to 202-555-0102")
    wallet = command("start", "what's left in my wallet", "credit their wallet holds")
    model.script(decision({}, command("yes", "Lovely, he'll be chuffed"), wallet))
    exchange = await talk.say("Lovely, he'll be chuffed. And what's left in my wallet?")
    assert len(await talk.written()) == 1
    assert exchange.reply.text.endswith("Your wallet holds $85.00.")


async def test_a_side_question_at_a_confirmation_gets_the_models_answer_and_then_one_yes(
    talk, model
):
    model.script(transfer("$15"))
    await talk.say("send $15 to 202-555-0102")
    model.script(decision({}, command("detail", "is that the 0102 one")), "It is.")
    exchange = await talk.say("is that the 0102 one")
    assert exchange.reply.text == "It is.\n\nSend $15.00 from your wallet to 202-555-0102?"
    model.otherwise = "[[none]]"
    await talk.say("yes")
    assert len(await talk.written()) == 1


async def test_the_articles_are_searched_with_the_models_own_wording(talk, model):
    asked = command("ask", "what about Lisbon", value="How much does roaming cost per day?")
    model.script(decision({}, asked), "It is $10 a day [1].")
    exchange = await talk.say("what about Lisbon")
    assert exchange.trace.calls[-1].arguments == {"question": "How much does roaming cost per day?"}
    assert exchange.reply.details["sources"][0]["file"] == "roaming.md"


async def test_the_model_steers(talk, model):
    model.script(transfer(), "How much?")
    await talk.say("I want to send credit to 202-555-0102")
    model.script(decision({}, command("cancel", "may keep its treasure", "A")))
    exchange = await talk.say("on reflection my wallet may keep its treasure")
    assert [(end.topic, end.how) for end in exchange.trace.ended] == [("send-credit", "cancelled")]


async def test_an_earlier_topic_stays_in_play_and_is_marked_as_done(talk, model):
    model.script(decision({"mentions a pet": "my cat"}), "What is she called?")
    await talk.say("my cat is on my lap")
    model.script(decision({"asks for their balance": "how much do I owe"}), "You owe $67.50.")
    await talk.say("and how much do I owe")
    [listed] = [line for line in model.requests[2].prompt.splitlines() if "mentions a pet" in line]
    assert listed.endswith("(done)")


async def test_standing_guidelines_are_always_asked_about(
    talking, demo_with_standing_guidelines, model
):
    def answer(request):
        if request.schema == "Interpretation":
            raised = {BILL: "show me my bill", "about to explain charges": "", "worried": ""}
            return decision(raised)(request)
        return {"checks": []} if request.schema else "No need to fret: it is $67.50."

    model.otherwise = answer
    async with talking(demo_with_standing_guidelines) as talk:
        exchange = await talk.say("show me my bill")
    assert exchange.reply.text == "All prices include tax.\n\nNo need to fret: it is $67.50."
    assert "Reassure them first" in model.requests[-1].prompt


async def test_a_thorough_guideline_goes_to_parlants_matcher_and_is_counted_apart(
    talking, demo_with_standing_guidelines, model
):
    def answer(request):
        if request.schema == "Interpretation":
            assert request.number_of("legal action") is None
            return decision()(request)
        check = {"guideline_id": "1", "condition": "", "rationale": "", "applies": True}
        return {"checks": [check]} if request.schema else "Our legal team can take it from here."

    model.otherwise = answer
    async with talking(demo_with_standing_guidelines) as talk:
        exchange = await talk.say("expect a letter from my cousin, she has a wig and a gown")
    assert exchange.trace.applied == ["legal"]
    assert sorted(purposes(exchange)) == ["reply", "thorough", "understand"]


async def test_prompts_stop_growing_in_a_long_conversation(talk, model):
    model.otherwise = "You owe $67.50."
    for _ in range(10):
        await talk.say("how much do I owe")
    sizes = [len(request.prompt) for request in model.requests]
    assert sizes[0] < sizes[6] == sizes[9]
