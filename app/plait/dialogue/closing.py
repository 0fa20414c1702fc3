"""Ends a turn: owns up to misses, and chooses the one question that the reply asks."""

from datetime import datetime

from plait.dialogue.commands import Unclear
from plait.dialogue.earlier import offer_phrase
from plait.dialogue.effects import CLOSING, Manner, Phrase, Put, Say
from plait.dialogue.events import Finish
from plait.dialogue.state import Asking, DialogueState, Part, Question, Task
from plait.dialogue.transition import Transition
from plait.runs.types import Status
from plait.store.columns import Json

MISSES_BEFORE_A_PERSON = 2
COULD_NOT_HELP = "The assistant could not help"
REMINDERS = 2
"""How often an interrupted request is offered again, before it waits quietly."""
TOPICS_REMEMBERED = 50


def note_miss(t: Transition, event: Unclear) -> None:
    t.turn.misses.append(event)


def finish(t: Transition, event: Finish) -> None:
    state, turn = t.state, t.turn
    turn.spoke, state.turns = event.spoke, state.turns + 1
    state.tasks.sort(key=lambda task: _urgency(t, task))
    if state.asked and not state.asked.asking.is_prompt and not state.task_asking(state.asked.id):
        state.asked = None
    earlier = [topic for topic in state.applied if topic not in turn.applied]
    state.applied = [*earlier, *turn.applied][-TOPICS_REMEMBERED:]
    if turn.message is None:
        state.subject = t.dialogue.subject
        _ask_unprompted(t)
        return
    _own_up_to_misses(t)
    _offer_standby(t)
    _offer_articles(t)
    state.subject = turn.engaged[-1] if turn.engaged else None
    if state.ended and state.ended.id not in turn.engaged:
        state.ended = None
    if turn.silent and not turn.prompt:
        state.asked = None if turn.handover else state.asked
    else:
        _ask_next(t, event.spoke_of_topics or turn.digressed)
    if not turn.spoke:
        t.say("okay")


def _urgency(t: Transition, task: Task) -> tuple[int, ...]:
    """A PIN goes first among equals, because it may release several requests."""
    if task.id not in t.turn.engaged:
        return (1,)
    return (0, t.topics.rank(task.topic), not task.is_proving, t.turn.engaged.index(task.id))


def _own_up_to_misses(t: Transition) -> None:
    state, turn = t.state, t.turn
    questions = [miss for miss in turn.misses if miss.is_question]
    if turn.spoke or turn.prompt or any(task.id in turn.engaged for task in state.tasks):
        state.misses = 0
        for miss in questions:
            turn.missed.append(miss.span)
            _say_last(t, Phrase("part_not_found", {"words": miss.span}, unanswered=miss.span))
    elif turn.misses or not (turn.engaged or state.asked):
        assert turn.message
        turn.missed += [miss.span for miss in turn.misses] or [turn.message.text]
        _own_up_to_whole_message(t, asked=bool(questions))


def _own_up_to_whole_message(t: Transition, asked: bool) -> None:
    state = t.state
    state.misses += 1
    t.turn.digressed &= asked
    waiting = state.task_asking(state.asked.id) if state.asked else None
    confirming = waiting is not None and waiting.is_asking(Asking.CONFIRMATION)
    nearest = _untried(t, t.turn.misses[-1].nearest) if t.turn.misses and not confirming else None
    giving_up = state.misses >= MISSES_BEFORE_A_PERSON
    if waiting and not nearest and not asked:
        t.say("need_clear_answer" if confirming else "not_an_answer")
    elif giving_up or asked or not nearest:
        first = "not_found" if waiting or nearest else "not_understood"
        phrase = "not_understood_again" if giving_up else first
        t.add(Phrase(phrase, unanswered=" ".join(t.turn.missed)))
    if giving_up:
        t.offer_staff(COULD_NOT_HELP)
    elif nearest:
        title = t.topics.scripts[nearest].title
        t.prompt(Asking.TOPIC, "nearest_topic", {nearest: title}, t.turn.missed[-1])


def _untried(t: Transition, topic: str | None) -> str | None:
    """Return the topic if it is worth suggesting."""
    turn = t.turn
    if topic is None or t.topics.only_searches(topic) or not t.topics.can_speak(topic):
        return None
    tried = {*turn.opened, *(d.id for d in turn.dropped), *(task.topic for task in t.state.tasks)}
    return None if topic in tried else topic


def _offer_standby(t: Transition) -> None:
    """An article has answered, but a topic came near and may be what was wanted."""
    turn = t.turn
    near = (ask.nearest for ask in turn.searches.values() if ask not in turn.misses)
    topic = _untried(t, next(near, None))
    if turn.standby and (doubtful := turn.standby.instead_of):
        topic = doubtful if t.topics.described[doubtful].is_request else None
    if topic and not any(task.question for task in t.state.tasks):
        t.prompt(Asking.TOPIC, offer_phrase(t, topic), {topic: t.topics.scripts[topic].title})


def _offer_articles(t: Transition) -> None:
    """They are buttons, or only links where the buttons belong to another question."""
    turn, playbook = t.turn, t.topics.playbook
    giving_up = turn.prompt is not None and turn.prompt.asking == Asking.PERSON
    busy = (turn.prompt and not giving_up) or any(task.question for task in t.state.tasks)
    if turn.silent or not (turn.offers and turn.missed):
        return
    if busy or not playbook.speaks("offer_articles"):
        turn.related = [{"file": it["file"], "title": it["title"]} for it in turn.offers]
        return
    turn.prompt = t.question(
        Asking.PERSON if giving_up else Asking.ARTICLE,
        "offer_articles",
        options=[*(offer["file"] for offer in turn.offers), ""],
        choices=[*(offer["title"] for offer in turn.offers), playbook.phrase("person_option")],
        about=turn.missed[0],
        quotations=[
            Part(text=it["text"], exact=True, sources=[{"file": it["file"], "title": it["title"]}])
            for it in turn.offers
        ],
    )


def _ask_unprompted(t: Transition) -> None:
    """Never over an open question: a yes already on its way would land on the new one."""
    task = next((it for it in t.state.tasks if it.question and it.id in t.turn.engaged), None)
    if task and t.state.asked is None:
        _ask_for(t, task, "first")


def _ask_next(t: Transition, interrupted: bool) -> None:
    state, turn = t.state, t.turn
    before, state.asked = state.asked, None
    waiting = [task for task in state.tasks if task.question and task.reminders < REMINDERS]
    if turn.prompt:
        _put(t, turn.prompt, "first")
        return
    state.focus = None
    if not waiting:
        if turn.invite_more:
            _say_last(t, Phrase("anything_else", exact=False))
        return
    task = waiting[0]
    assert task.question
    if not task.question.times_asked:
        _ask_for(t, task, "in_full" if turn.repeating else "first")
    elif task.id in turn.engaged or (before and before.id == task.question.id and not interrupted):
        _ask_for(t, task, "in_full" if turn.repeating else "again")
    else:
        _offer_again(t, waiting)


def _offer_again(t: Transition, waiting: list[Task]) -> None:
    """A confirmation is put again whole, unless it has expired or a yes could mean another."""
    task = waiting[0]
    confirming = [each for each in waiting if each.is_asking(Asking.CONFIRMATION)]
    if task not in confirming or (len(confirming) == 1 and not _has_expired(t, task)):
        task.reminders += 1
        _ask_for(t, task, "back_to")
        return
    for each in confirming:
        each.reminders += 1
    phrase = "which_request" if len(confirming) > 1 else "carry_on"
    t.prompt(Asking.CARRY_ON, phrase, {each.id: each.title for each in confirming})
    t.state.focus = task.id if len(confirming) == 1 else None
    assert t.turn.prompt
    _put(t, t.turn.prompt, "first")


def _has_expired(t: Transition, task: Task) -> bool:
    assert task.question
    return datetime.fromisoformat(task.question.wording.card["expires_at"]) <= t.facts.now


def _ask_for(t: Transition, task: Task, how: Manner) -> None:
    assert task.question
    t.state.focus = t.state.subject = task.id
    _put(t, task.question, how)
    task.question = t.state.asked


def _put(t: Transition, question: Question, how: Manner) -> None:
    t.state.asked = question.model_copy(update={"times_asked": question.times_asked + 1})
    t.turn.spoke = True
    t.effects.append(Put(how))


def _say_last(t: Transition, phrase: Phrase) -> None:
    t.turn.spoke = True
    t.effects.append(Say(phrase, place=CLOSING))


def request_list(state: DialogueState) -> list[Json]:
    """Return what the customer sees of their requests, oldest first."""
    ended = [
        {"id": c.id, "title": c.title, "status": c.status}
        | ({"outcome": c.staff_outcome} if c.staff_outcome else {})
        for c in state.closed
    ]
    return [*ended, *(_standing(task) for task in reversed(state.tasks) if task.listed)]


def _standing(task: Task) -> Json:
    entry = {"id": task.id, "title": task.title, "status": "waiting_for_you"}
    if task.run_status in (Status.WAITING_FOR_STAFF, Status.HELD):
        entry["status"] = "waiting_for_staff"
    elif task.in_background:
        entry["status"] = "in_progress"
    elif task.question and task.is_asking(Asking.CONFIRMATION) and task.question.times_asked:
        entry["confirmation_id"] = task.question.id
    return entry
