"""Ends a turn's reply: owns up to misses, and asks one question at most."""

from plait.conversation.dialogue.handover import offer_staff
from plait.conversation.dialogue.reply import CLOSING
from plait.conversation.dialogue.state import Asking, Part, Question, Task
from plait.conversation.dialogue.turn import Turn
from plait.understanding.phrasing import is_request, seeks_facts, subject_words

MISSES_BEFORE_A_PERSON = 2
WORTH_A_GUESS = 0.35
REMINDERS = 2
"""How often an interrupted request is offered again, before it waits quietly."""


def close_reply(turn: Turn) -> None:
    state = turn.state
    state.tasks.sort(key=lambda task: _urgency(turn, task))
    if state.asked and not state.asked.is_prompt and not state.task_asking(state.asked.id):
        state.asked = None
    if turn.message is not None:
        _own_up_to_misses(turn)
        turn.trace.missed += turn.hedged
    is_free = not any(task.question for task in state.tasks)
    if turn.standby and is_free and turn.repertoire.is_request(turn.standby[0]):
        _offer_topic(turn, "offer_topic", turn.standby[0], about="")
    state.last_reply = turn.reply.parts() or (state.last_reply if turn.message is None else [])
    if turn.engaged or turn.message is not None:
        state.subject = turn.engaged[-1] if turn.engaged else None
    if turn.message is None:
        _ask_unprompted(turn)
    elif turn.silent and not turn.prompt:
        state.asked = state.asked if not turn.trace.handover else None
    else:
        _ask_next(turn)
    if turn.message is not None and not turn.reply.parts():
        turn.say("okay")


def _urgency(turn: Turn, task: Task) -> tuple[int, ...]:
    """A PIN goes first among equals, because it may release several requests."""
    if task.id not in turn.engaged:
        return (1,)
    needs_proof = task.is_asking(Asking.PIN, Asking.PHONE)
    return (0, turn.repertoire.rank(task.topic), not needs_proof, turn.engaged.index(task.id))


def _own_up_to_misses(turn: Turn) -> None:
    state, missed = turn.state, turn.trace.missed
    if turn.reply or turn.prompt or any(task.id in turn.engaged for task in state.tasks):
        state.misses = 0
        turn.trace.missed = [w for w in missed if _is_plainly_a_question(w)]
        for words in turn.trace.missed:
            turn.reply.add(Part(text=turn.phrase("part_not_found", words=words)), CLOSING)
        return
    if not missed and (turn.engaged or state.asked):
        return
    turn.trace.missed = missed = missed or [message.text for message in turn.trace.messages]
    state.misses += 1
    turn.digressed = turn.digressed and is_request(missed[-1])
    waiting = state.task_asking(state.asked.id) if state.asked else None
    confirming = waiting is not None and waiting.is_asking(Asking.CONFIRMATION)
    nearest = None if confirming else _nearest_topic(turn)
    if waiting and not nearest and not missed[-1].rstrip().endswith("?"):
        turn.say("need_clear_answer" if confirming else "not_an_answer")
    elif state.misses >= MISSES_BEFORE_A_PERSON:
        turn.say("not_understood_again")
    elif not nearest or missed[-1].rstrip().endswith("?"):
        turn.say("not_found" if waiting or nearest else "not_understood")
    if state.misses >= MISSES_BEFORE_A_PERSON:
        offer_staff(turn, "The assistant could not help")
    elif nearest:
        _offer_topic(turn, "nearest_topic", nearest, missed[-1])


def _is_plainly_a_question(words: str) -> bool:
    return bool(subject_words(words)) and (seeks_facts(words) or words.rstrip().endswith("?"))


def _nearest_topic(turn: Turn) -> str | None:
    """Worth a guess, put as a question, when the alternative is no answer at all."""
    ranking = turn.trace.messages[-1].ranking if turn.trace.messages else []
    if not ranking or ranking[0].score < WORTH_A_GUESS:
        return None
    topic = ranking[0].id
    tried = topic in turn.trace.opened or any(task.topic == topic for task in turn.state.tasks)
    ruled_out = topic in turn.trace.messages[-1].refused or any(
        d.id == topic for d in turn.trace.dropped
    )
    futile = turn.repertoire.only_searches(topic) or not turn.repertoire.can_speak(topic)
    return None if tried or ruled_out or futile else topic


def _offer_topic(turn: Turn, phrase: str, topic: str, about: str) -> None:
    words = turn.phrase(phrase, title=turn.repertoire.scripts[topic].title)
    wording = Part(text=words, exact=True)
    turn.prompt = Question(asking=Asking.TOPIC, wording=wording, options=[topic], about=about)


def _ask_unprompted(turn: Turn) -> None:
    """Never over an open question: a yes already on its way would land on the new one."""
    task = next((t for t in turn.state.tasks if t.question and t.id in turn.engaged), None)
    if task and turn.state.asked is None:
        _ask_for(turn, task)


def _ask_next(turn: Turn) -> None:
    state = turn.state
    before, state.asked = state.asked, None
    waiting = [task for task in state.tasks if task.question and task.reminders < REMINDERS]
    if turn.prompt:
        _put(turn, turn.prompt, turn.prompt.wording)
        return
    state.focus = None
    if not waiting:
        if turn.prompt_for_more:
            turn.reply.add(Part(text=turn.phrase("anything_else")), CLOSING)
        return
    task = waiting[0]
    assert task.question
    uninterrupted = before and before.id == task.question.id and not _spoke_of_others(turn)
    if task.id in turn.engaged or not task.question.times_asked or uninterrupted:
        _ask_for(turn, task)
    else:
        _offer_again(turn, waiting)


def _spoke_of_others(turn: Turn) -> bool:
    return turn.digressed or any(part.topic for part in turn.reply.parts())


def _ask_for(turn: Turn, task: Task, lead_in: str = "") -> None:
    question = task.question
    assert question
    wording = question.wording
    just_said = wording.text in "".join(turn.state.said_by("agent")[-1:]) and not turn.repeating
    if question.brief and (question.times_asked or just_said):
        wording = Part(text=f"{lead_in} {question.brief}".strip(), exact=wording.exact)
    turn.state.focus = turn.state.subject = task.id
    _put(turn, question, wording)


def _offer_again(turn: Turn, waiting: list[Task]) -> None:
    """A confirmation is never slipped in after another topic, where "okay" might accept it."""
    task = waiting[0]
    if not task.is_asking(Asking.CONFIRMATION):
        task.reminders += 1
        _ask_for(turn, task, turn.phrase("back_to", title=task.title))
        return
    offered = [task for task in waiting if task.is_asking(Asking.CONFIRMATION)]
    titles = [task.title for task in offered]
    words = turn.phrase("carry_on", title=task.title)
    if len(offered) > 1:
        words = turn.phrase("which_request", options=[f"“{title}”" for title in titles])
    for each in offered:
        each.reminders += 1
    question = Question(
        asking=Asking.CARRY_ON,
        wording=Part(text=words, exact=True),
        options=[task.id for task in offered],
        choices=titles if len(offered) > 1 else [],
    )
    turn.state.focus = task.id if len(offered) == 1 else None
    _put(turn, question, question.wording)


def _put(turn: Turn, question: Question, wording: Part) -> None:
    question.times_asked += 1
    turn.state.asked = turn.reply.question = question
    turn.reply.asking = wording
    turn.trace.asked = question.slot or question.asking
