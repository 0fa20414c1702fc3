"""The dialogue around a PIN. The PIN itself was checked, and masked, when it arrived."""

from plait.conversation.dialogue.handover import offer_staff
from plait.conversation.dialogue.reading import Reading
from plait.conversation.dialogue.state import Asking, Task
from plait.conversation.dialogue.turn import Turn
from plait.conversation.dialogue.walking import proof_question


def awaiting_proof(turn: Turn) -> list[Task]:
    return [task for task in turn.state.tasks if task.is_asking(Asking.PHONE, Asking.PIN)]


def wake_the_admitted(turn: Turn) -> None:
    """Proof may also come from outside the chat, as a token that vouches for the customer."""
    for task in reversed(awaiting_proof(turn)) if turn.asker.verified else ():
        if task.reminders == 0 or task.id == turn.state.focus:
            task.question = None
            turn.wake(task)


async def take_proof(turn: Turn, reading: Reading) -> bool:
    verdict = reading.message.pin
    visitor = turn.asker.customer_id is None
    asked = reading.task is not None and reading.task in awaiting_proof(turn)
    phone = reading.own_phone
    if phone is None and verdict is None:
        return False
    turn.state.claimed_phone = (phone or turn.state.claimed_phone) if visitor else None
    if verdict == "wrong" and visitor:
        turn.say("identity_wrong")
    elif verdict == "unneeded":
        if not asked and not turn.reply:
            turn.say("pin_not_needed")
    elif verdict:
        turn.say(f"pin_{verdict}")
    if verdict == "locked":
        offer_staff(turn, "Too many wrong PINs")
    for task in awaiting_proof(turn):
        task.question = proof_question(turn)
        turn.engage(task)
    return True
