"""Takes in one message: as an answer, as steering, and as new topics for the engine."""

from plait.conversation.dialogue import answers, repair
from plait.conversation.dialogue.courtesy import take_courtesy
from plait.conversation.dialogue.handover import ask_for_staff
from plait.conversation.dialogue.prompts import take_prompt_answer
from plait.conversation.dialogue.proof import take_proof, wake_the_admitted
from plait.conversation.dialogue.raising import raise_the_rest, raise_topics
from plait.conversation.dialogue.reader import read
from plait.conversation.dialogue.reading import Reading
from plait.conversation.dialogue.state import Asking
from plait.conversation.dialogue.trace import MessageTrace, Scored
from plait.conversation.dialogue.turn import Message, Turn
from plait.models.inference import infer
from plait.understanding.acts import Act
from plait.understanding.matcher import Match

RANKING_KEPT = 5


async def listen(turn: Turn, message: Message) -> None:
    turn.message, turn.raised, turn.standby, turn.silent = message, {}, None, False
    turn.state.remember("customer", message.text)
    with turn.timing("understanding"):
        reading = await infer(read, turn, message)
    if turn.model:
        reading = await turn.model.reconsider(turn, reading)
    _trace(turn, reading)
    _take_up_refused(turn, reading)
    understood = False
    for handler in _HANDLERS:
        if understood := await handler(turn, reading):
            break
    wake_the_admitted(turn)
    if Act.PERSON in reading.acts and not turn.trace.handover:
        await ask_for_staff(turn, "The customer asked for a person")
        understood = True
    if not understood and _half_consents(reading):
        turn.say("need_clear_answer")
    unanswered = await raise_topics(turn, reading)
    raise_the_rest(turn, reading, unanswered, understood)


def _half_consents(reading: Reading) -> bool:
    """A yes with a question attached: they must not be left thinking that it went through."""
    confirming = reading.task is not None and reading.task.is_asking(Asking.CONFIRMATION)
    return confirming and reading.seen and Act.YES in reading.acts


def _take_up_refused(turn: Turn, reading: Reading) -> None:
    state = turn.state
    if state.refused and reading.task is state.refused and not state.task(state.refused.id):
        state.closed = [closed for closed in state.closed if closed.id != state.refused.id]
        state.tasks.insert(0, state.refused)
    state.refused = None


async def _take_old_button(turn: Turn, reading: Reading) -> bool:
    """Its yes or no must never fall through to whatever is being asked now."""
    pressed = reading.message.confirmation_id
    if pressed is None or reading.seen:
        return False
    if not (reading.only_acts or reading.text in ("Yes", "No")):
        return False
    if not turn.reply:
        turn.say("confirmation_closed")
    return True


_HANDLERS = (
    _take_old_button,
    take_proof,
    repair.take_aimed,
    answers.take_values,
    take_prompt_answer,
    answers.take_proposed_value,
    answers.take_verdict,
    answers.take_branch,
    repair.take_steering,
    take_courtesy,
)
"""The first that applies wins."""


def _trace(turn: Turn, reading: Reading) -> None:
    def scored(matches: list[Match]) -> list[Scored]:
        return [Scored(id=m.id, score=round(m.score, 3), text=m.text) for m in matches]

    message, matches = reading.message, reading.matches
    turn.trace.messages.append(
        MessageTrace(
            offset=message.offset,
            text=message.text,
            confirmation_id=message.confirmation_id,
            saw=message.saw,
            pin=message.pin,
            matched=scored(reading.topics),
            ranking=scored(list(matches.ranking[:RANKING_KEPT])),
            close_call=reading.close_call,
            unmatched=list(matches.unmatched),
            refused=list(matches.refused),
            acts=sorted(reading.acts),
            values={n: f.value for n, f in reading.values.found.items()} if reading.values else {},
            consent=reading.consent and reading.seen,
        )
    )
