"""How `step` follows a customer who does not keep to the script."""

from dataclasses import replace
from datetime import timedelta

from plait.dialogue.commands import (
    Answer,
    Clarify,
    Clear,
    Explain,
    Repeat,
    Set,
    Start,
    Steer,
)
from tests.dialogue.driver import NOW, give

YES = Answer(True, span="yes")


def test_values_that_come_unasked_skip_their_questions(chat):
    chat.say(Start("stamps"), give("count", "4"), give("design", "Ships"))
    assert chat.quoted == {"design": "ships", "count": 4}


def test_a_value_for_another_question_leaves_the_first_one_open(chat):
    assert chat.say(Start("parcel")).say(give("value", "30")).asks == "recipient"


def test_a_corrected_value_is_quoted_again_and_no_other_question_is_repeated(quoted):
    quoted.say(give("value", "45"))
    assert quoted.quoted == {"recipient": "Asha", "value": "45.00", "card": "Enjoy"}
    assert [run.status for run in quoted.runs.values()] == ["cancelled", "waiting_for_customer"]


def test_a_question_that_showed_the_corrected_text_is_the_only_one_asked_again(quoted):
    assert quoted.say(give("recipient", "Bo")).asks == "check"
    assert quoted.say(Answer(0)).quoted == {"recipient": "Bo", "value": "30.00", "card": "Enjoy"}


def test_a_change_by_difference_starts_from_the_present_value(quoted):
    assert quoted.say(Set(None, "value", change="less", span="ten")).quoted["value"] == "20.00"


def test_a_changed_answer_undoes_only_what_its_branch_collected(quoted):
    quoted.say(Answer(1, step="gift"))
    assert quoted.quoted == {"recipient": "Asha", "value": "30.00"}


def test_a_changed_answer_asks_what_the_other_branch_needs(quoted):
    assert quoted.say(Answer(1, step="gift")).say(Answer(0, step="gift")).asks == "card"
    assert quoted.say(give("card", "Love")).quoted["card"] == "Love"


def test_a_value_that_is_called_wrong_is_asked_for_again(quoted):
    assert quoted.say(Clear(None, "value")).asks == "value"


def test_a_refused_value_is_refused_with_its_reason(quoted):
    quoted.say(give("value", "900"))
    [refusal] = [it.words.fields for it in quoted.effects if hasattr(it, "words")]
    assert refusal == {"words": "900", "problem": "It should be less than or equal to 500."}
    assert quoted.asks == "value"


def test_what_could_be_two_values_is_asked_about(quoted):
    quoted.say(Set(None, "value", ("15", "50"), span="fiftee"))
    assert quoted.state.asked.choices == ["$15.00", "$50.00"]
    assert quoted.say(Answer(1)).quoted["value"] == "50.00"


def test_what_could_be_two_topics_is_asked_about(chat):
    assert chat.say(Clarify(("parcel", "stamps"), span="post")).asks == "topic"
    assert [task.topic for task in chat.say(Answer(0)).state.tasks] == ["parcel"]


def test_one_message_cancels_and_starts_something_else(quoted):
    quoted.say(Steer("cancel"), Start("stamps"), give("count", "2"))
    assert [task.topic for task in quoted.state.tasks] == ["stamps"]
    assert (quoted.asks, quoted.written) == ("design", [])


def test_a_cancelled_request_can_be_taken_up_again_at_once(quoted):
    before, id = quoted.quoted, quoted.state.tasks[0].id
    assert quoted.say(Steer("cancel")).say(Steer("resume", id)).quoted == before


def test_a_no_can_be_followed_by_another_value(quoted):
    quoted.say(Answer(False)).say(give("value", "20"))
    assert quoted.quoted == {"recipient": "Asha", "value": "20.00", "card": "Enjoy"}


def test_one_yes_is_enough_after_a_digression_at_the_confirmation(quoted):
    shown = quoted.quoted
    assert quoted.say(Start("hours")).asks == "confirmation"
    assert quoted.say(YES).written == [shown]


def test_a_yes_to_carrying_on_after_the_quote_has_expired_is_not_consent(quoted):
    quoted.facts = replace(quoted.facts, now=NOW + timedelta(hours=1))
    assert quoted.say(Start("hours")).asks == "carry_on"
    assert (quoted.say(YES).asks, quoted.written) == ("confirmation", [])
    assert "quote_expired" in quoted.phrases


def test_a_yes_that_could_mean_either_of_two_confirmations_is_asked_about(quoted):
    quoted.say(Start("stamps"), give("count", "2"), give("design", "Birds")).say(Start("hours"))
    assert (quoted.say(YES).asks, quoted.written) == ("carry_on", [])


def test_the_same_again_changes_only_what_is_given(chat):
    chat.say(Start("stamps"), give("count", "4"), give("design", "Ships")).say(YES)
    assert chat.say(Repeat(), give("count", "9")).quoted == {"design": "ships", "count": 9}
    assert chat.written == [{"design": "ships", "count": 4}]


def test_a_yes_may_ask_for_the_same_again(chat):
    chat.say(Start("stamps"), give("count", "4"), give("design", "Ships"))
    chat.say(YES, Repeat(), give("design", "Birds"))
    assert chat.written == [{"design": "ships", "count": 4}]
    assert chat.quoted == {"design": "birds", "count": 4}


def test_a_correction_after_the_write_is_told_that_it_is_too_late(quoted):
    quoted.say(YES).say(give("value", "5"))
    assert (quoted.phrases, len(quoted.runs)) == (["too_late"], 1)


def test_only_an_optional_question_may_be_declined(chat):
    chat.say(Start("parcel")).say(Steer("skip"))
    assert (chat.phrases, chat.asks) == (["value_needed"], "recipient")
    assert chat.say(give("recipient", "Asha")).say(Answer(0)).say(Steer("skip")).asks == "speed"


def test_going_back_undoes_one_answer_at_a_time(chat):
    chat.say(Start("parcel"), give("recipient", "Asha")).say(Answer(0)).say(give("card", "Hi"))
    assert [chat.say(Steer("go_back")).asks for _ in range(3)] == ["card", "gift", "recipient"]


def test_why_is_answered_by_the_step_or_the_parameter(quoted):
    assert quoted.say(Clear(None, "value")).say(Explain("why")).phrases == ["For cover."]
    quoted.say(Steer("start_over")).say(Explain("why"))
    assert (quoted.phrases, quoted.asks) == (["It goes on the label."], "recipient")
