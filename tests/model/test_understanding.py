"""What the structured call may decide, and when it is made."""

from plait.conversation.conversations import Incoming
from tests.support.model_server import decision

SEND = "send credit from their wallet"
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


async def test_a_question_is_either_covered_or_not(talk, model):
    model.script(decision(questions=["how much do I owe"]), "[[none]]")
    exchange = await talk.say("how much do I owe, my cat wants to know")
    assert exchange.trace.applied == ["balance"]


async def test_a_sure_match_needs_only_the_call_that_writes(talk, model):
    model.script("You owe $67.50.")
    exchange = await talk.say("how much do I owe")
    assert purposes(exchange) == ["reply"]


async def test_a_bare_value_a_pin_and_a_button_are_not_interpreted(talking, model):
    model.otherwise = "[[none]]"
    async with talking(verified=False) as talk:
        await talk.say("I want to send credit")
        await talk.say("202-555-0102")
        await talk.say("$15")
        quote = await talk.say("4821")
        await talk.say("Yes", quote.reply.details["confirmation"]["id"])
        assert len(await talk.written()) == 1
    assert [request.schema for request in model.requests if request.schema] == []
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
    first = await talk.say("my phone has no signal")
    model.script(lambda asked: decision(kind="answer", branch=asked.number_of("works"))(asked))
    exchange = await talk.say("the little bars have come home to roost")
    assert first.trace.asked == "branch"
    assert [(end.topic, end.how) for end in exchange.trace.ended] == [("no-signal", "finished")]


async def test_a_described_choice_is_checked_with_the_customer_before_it_is_used(talk, model):
    model.otherwise = "Which plan would you like?"
    await talk.say("I want to change my plan")
    model.script(decision(kind="answer", values=[("plan", "Premium", "the fancy thing")]))
    asked = await talk.say("whatever the fancy thing was")
    assert "Premium" in asked.reply.text
    assert "confirmation" not in asked.reply.details
    assert "Premium" in (await talk.say("yes")).reply.details["confirmation"]["text"]


async def test_the_model_names_the_kind_of_a_message(talk, model):
    model.otherwise = "Which number?"
    await talk.say("I want to send credit")
    model.script(decision(kind="cancel"))
    exchange = await talk.say("on reflection my wallet may keep its treasure")
    assert [(end.topic, end.how) for end in exchange.trace.ended] == [("send-credit", "cancelled")]


async def test_an_earlier_topic_stays_in_play_and_is_marked_as_done(talk, model):
    model.script(decision({"mentions a pet": "my cat"}), "What is she called?")
    await talk.say("my cat is on my lap")
    model.script(decision({"asks for their balance": "how much do I owe"}), "You owe $67.50.")
    await talk.say("how much do I owe")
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
