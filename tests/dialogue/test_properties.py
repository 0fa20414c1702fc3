"""What holds after any commands at all."""

from copy import deepcopy

from hypothesis import given, settings
from hypothesis import strategies as st

from plait.dialogue import commands as c
from plait.dialogue.events import Finish, Message
from plait.dialogue.step import step
from tests.dialogue.driver import Driver, give, topics, values_of

YES = c.Answer(True, span="yes")
ANSWERS = {"recipient": "Asha", "value": "30", "card": "Hi", "design": "Birds", "count": "2"}
targets = st.sampled_from([None, None, "parcel", "stamps"])
moves = st.sampled_from(["cancel", "wait", "resume", "skip", "go_back", "start_over", "status"])
values = st.sampled_from(
    [*ANSWERS.items(), ("recipient", "Bo"), ("value", "5"), ("value", "900"), ("design", "Ships")]
)
commands = st.one_of(
    st.just(YES),
    st.builds(c.Start, st.sampled_from(["parcel", "stamps", "hours"])),
    st.builds(lambda value, target: give(*value, target), values, targets),
    st.builds(c.Clear, targets, st.sampled_from(list(ANSWERS))),
    st.builds(c.Answer, st.sampled_from([True, False, 0, 1, None]), st.booleans()),
    st.builds(c.Answer, st.integers(0, 1), step=st.sampled_from(["gift", "speed", "check"])),
    st.builds(c.Steer, moves, targets),
    st.builds(c.Repeat, targets),
    st.sampled_from(
        [
            c.Set(None, "value", ("15", "50"), span="x"),
            c.Explain("why"),
            c.Explain("again"),
            c.Ask("anything"),
            c.Clarify(("parcel", "stamps")),
            c.HandOver(),
            c.Social("frustration"),
            c.Unclear(),
        ]
    ),
)
# None answers whatever was asked, so that conversations get as far as their confirmations.
talks = st.lists(st.none() | st.none() | st.lists(commands, min_size=1, max_size=3), max_size=16)
seeded = settings(max_examples=100, derandomize=True, deadline=None, database=None)


def obliging(chat):
    asked = chat.state.asked
    if asked is None:
        return [c.Steer("resume") if chat.state.tasks else c.Start("parcel")]
    if asked.asking == "confirmation":
        return [YES]
    if asked.slot and not asked.options:
        return [give(asked.slot, ANSWERS[asked.slot])]
    return [c.Answer(0 if asked.options or asked.asking == "branch" else False)]


def after(talk):
    chat = Driver()
    for message in talk:
        chat.say(*message or obliging(chat))
    return chat


def held(chat):
    return {t.id: ({n: v.value for n, v in t.values.items()}, t.answers) for t in chat.state.tasks}


@seeded
@given(talks, st.lists(commands, max_size=2))
def test_nothing_is_written_without_a_yes_to_those_very_values(talk, beside):
    chat = Driver()
    for message in talk:
        message = message or [*obliging(chat), *(beside if chat.asks == "confirmation" else ())]
        shown, before = chat.asks == "confirmation" and chat.quoted, len(chat.written)
        chat.say(*message)
        if written := chat.written[before:]:
            assert written == [shown]
            assert any(isinstance(it, c.Answer) and it.choice is True for it in message)
        for task in chat.state.tasks:
            quoted = values_of(chat.runs[task.run_id]) if task.run_id else None
            assert quoted in (None, held(chat)[task.id][0])


@seeded
@given(talks, st.sampled_from([c.Start("hours"), c.Ask("x"), c.Social("remark"), c.Explain("why")]))
def test_a_digression_loses_no_value_and_no_answer(talk, digression):
    chat = after(talk)
    before = held(chat)
    assert held(chat.say(digression)) == before


@seeded
@given(talks)
def test_every_request_can_be_finished(talk):
    chat = after(talk)
    for _ in range(12 * len(chat.state.tasks)):
        if chat.state.tasks:
            chat.say(*obliging(chat))
    assert chat.state.tasks == []


@seeded
@given(talks)
def test_every_request_can_be_cancelled_and_leaves_no_run_waiting(talk):
    chat = after(talk)
    written = list(chat.written)
    for task in chat.state.tasks:
        chat.say(c.Steer("cancel", task.id))
    assert (chat.state.tasks, chat.written) == ([], written)
    assert not any(run.confirmation for run in chat.runs.values())


@seeded
@given(talks, moves)
def test_step_changes_nothing_that_it_is_given(talk, move):
    chat, events = after(talk), [Message("", 99), c.Steer(move), Finish()]
    before = deepcopy(chat.dialogue)
    first = step(chat.dialogue, events, topics(), chat.facts)
    assert chat.dialogue == before
    assert step(chat.dialogue, events, topics(), chat.facts) == first
