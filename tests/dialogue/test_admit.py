"""What an interpreter may and may not make of a customer's words."""

import pytest

from plait.dialogue.commands import Answer, Ask, Clear, Set, Social, Start, Steer, Unclear
from tests.dialogue.driver import give

YES = Answer(True, span="yes")
OBJECTIONS = [
    give("value", "5"),
    Set(None, "value", ("5",), span="words that are not there"),
    Set(None, "value", change="more", span="5"),
    Clear(None, "recipient"),
    Answer(1, step="gift"),
    Answer(False, span="no"),
    Answer(True, conditional=True, span="if"),
    Steer("cancel"),
    Steer("wait"),
    Steer("go_back"),
]


@pytest.mark.parametrize("objection", OBJECTIONS)
def test_a_yes_is_no_consent_beside_an_objection(quoted, objection):
    assert quoted.say(YES, objection, text="yes, no, 5 if").written == []
    assert quoted.refusals


@pytest.mark.parametrize("objection", [*OBJECTIONS, Unclear(), Ask("hm", is_question=False)])
def test_a_yes_is_no_consent_before_an_objection(quoted, objection):
    assert quoted.say(YES, later=[[Social("thanks")], [objection]], text="yes 5").written == []


@pytest.mark.parametrize("other", [Social("thanks"), Start("hours"), give("value", "30"), YES])
def test_a_yes_stands_beside_what_does_not_touch_it(quoted, other):
    assert len(quoted.say(YES, other, later=[[other]]).written) == 1


@pytest.mark.parametrize(
    ("yes", "message"),
    [
        (Answer(True, span="yes", score=0.8), {}),
        (Answer(True, span="yes"), {"text": "eyes"}),
        (Answer(0, span="yes"), {}),
        (YES, {"saw": None}),
        (YES, {"saw": "an earlier question"}),
        (YES, {"confirmation_id": "an earlier confirmation"}),
    ],
)
def test_only_a_sure_yes_to_the_confirmation_that_was_seen_is_consent(quoted, yes, message):
    assert quoted.say(yes, **message).written == []


@pytest.mark.parametrize(
    ("message", "meaning", "words", "taken"),
    [
        ("the figure in my mind is Fifteen, dear", "15", "fifteen", "15.00"),
        ("25 felt stingy, so 40", "40", "40", "40.00"),
        ("send 202-555-0101 twelve dollars", "12", "twelve dollars", "12.00"),
        ("make it 150", "15", "15", None),
        ("make it 12.50", "50", "50", None),
        ("make it twenty five", "20", "twenty", None),
        ("say twenty five then, dear", "5", "five", None),
        ("make it -5", "5", "5", None),
        ("make it 15", "50", "15", None),
        ("make it 15", "50", "50", None),
        ("make it 15", "15", "", None),
        ("a decent sum", "20", "a decent sum", None),
    ],
)
def test_a_value_needs_words_that_were_written_and_that_mean_it(
    chat, message, meaning, words, taken
):
    chat.say(Start("parcel"), Set(None, "value", (meaning,), span=words), text=message)
    given = chat.state.tasks[0].values.get("value")
    assert (given and given.value) == taken


def test_a_value_may_point_at_what_the_agent_showed(chat):
    chat.state.remember("agent", "Your last parcel was worth $72.50.")
    chat.say(Start("parcel"), Set(None, "value", ("72.5",), span="as much as that"))
    assert chat.state.tasks[0].values["value"].value == "72.50"


def test_text_is_kept_in_the_customers_own_words(chat):
    chat.say(Start("parcel"), Set(None, "recipient", ("Susan Doe",), span="susan"))
    assert chat.state.tasks[0].values["recipient"].value == "susan"


def test_a_constraint_settles_which_time_was_meant(chat):
    chat.say(Start("parcel"), Set(None, "at", span="at 3"))
    assert chat.state.tasks[0].values["at"].value == "15:00"


def test_words_that_answer_the_question_asked_change_no_earlier_answer(chat):
    chat.say(Start("parcel"), give("recipient", "Asha")).say(Answer(0))
    chat.say(give("recipient", "Bo"), give("card", "Bo"), text="Bo")
    values = {name: given.value for name, given in chat.state.tasks[0].values.items()}
    assert values == {"recipient": "Asha", "card": "Bo"}


def test_a_guideline_that_the_message_does_not_raise_begins_no_request(chat):
    assert chat.say(Start("stamps", standing=True)).state.tasks == []
    assert chat.refusals == ["a request must be raised by the message"]
