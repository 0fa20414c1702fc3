"""Greetings, thanks and other things said for their own sake."""

from plait.conversation.dialogue.handover import offer_staff
from plait.conversation.dialogue.reading import Reading
from plait.conversation.dialogue.state import Asking
from plait.conversation.dialogue.turn import Turn
from plait.understanding.acts import Act

TOPICS_LISTED = 8


async def take_courtesy(turn: Turn, reading: Reading) -> bool:
    acts = reading.acts
    if Act.FRUSTRATION in acts:
        turn.say("frustration")
        if not reading.topics:
            offer_staff(turn, "The customer is frustrated")
        return reading.only_acts
    if Act.IDENTITY in acts:
        turn.say("identity")
    if acts & {Act.CAPABILITIES, Act.CONFUSED} and not reading.topics and reading.only_acts:
        turn.say("capabilities", topics=_main_topics(turn))
    if acts & {Act.IDENTITY, Act.CAPABILITIES, Act.CONFUSED} or not reading.only_acts:
        return reading.only_acts
    return _answer_pleasantry(turn, reading)


def _answer_pleasantry(turn: Turn, reading: Reading) -> bool:
    acts, task = reading.acts, reading.task
    if task and task.is_asking(Asking.CONFIRMATION) and reading.seen and Act.YES in acts:
        return False
    if Act.GOODBYE in acts:
        turn.say("goodbye")
        turn.silent = True
    elif Act.THANKS in acts:
        turn.say("thanks")
    elif Act.SMALL_TALK in acts:
        turn.say("small_talk")
        turn.prompt_for_more = True
    elif Act.GREETING in acts:
        turn.say("greeting_again" if turn.state.said_by("agent") else "greeting")
        turn.prompt_for_more = bool(turn.state.said_by("agent"))
    elif acts & {Act.YES, Act.NO, Act.SKIP}:
        _acknowledge(turn, reading)
    else:
        return False
    return True


def _acknowledge(turn: Turn, reading: Reading) -> None:
    """A yes or a no with nothing to answer: a double send, or an answer to "anything else?"."""
    if turn.reply or turn.engaged:
        return
    if reading.task:
        turn.wake(reading.task)
        return
    waiting = [task for task in turn.state.tasks if task.question]
    said = turn.state.said_by("agent")
    for task in waiting if Act.YES in reading.acts else ():
        task.reminders = 0
    invited = Act.YES in reading.acts and not waiting and said and said[-1].endswith("?")
    turn.say("go_ahead" if invited else "okay")


def _main_topics(turn: Turn) -> list[str]:
    playbook = turn.repertoire.playbook
    titles = [journey.title for journey in playbook.journeys.values()]
    titles += [g.title for g in playbook.guidelines.values() if g.title and not g.result_triggered]
    return [title[0].lower() + title[1:] for title in titles[:TOPICS_LISTED]]
