"""Takes in one message: as an answer, as steering, and as new topics for the engine."""

import re
from collections.abc import Iterator

from plait.conversation.dialogue import answers, repair
from plait.conversation.dialogue.agenda import admits
from plait.conversation.dialogue.courtesy import take_courtesy
from plait.conversation.dialogue.handover import ask_for_staff
from plait.conversation.dialogue.prompts import offer_topics, take_prompt_answer
from plait.conversation.dialogue.proof import take_proof, wake_the_admitted
from plait.conversation.dialogue.reading import Reading, read
from plait.conversation.dialogue.repertoire import ARTICLES, SEARCH
from plait.conversation.dialogue.slots import read_values
from plait.conversation.dialogue.state import Asking, Heard, Part, Question, Task
from plait.conversation.dialogue.trace import MessageTrace, Scored
from plait.conversation.dialogue.turn import Message, Turn
from plait.models.inference import infer
from plait.understanding.acts import Act
from plait.understanding.clauses import separate_questions
from plait.understanding.matcher import Match
from plait.understanding.phrasing import plain, subject_words

SEARCHES_A_MESSAGE = 3
RANKING_KEPT = 5
BARELY = 0.6
_ASKS_FOR_FACTS = re.compile(
    r"(?:what(?! about)|when|where|why|how (?:much|many|long|often|does)"
    r"|is|are|does|do (?:you|i)|will)\b"
)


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
    unanswered = await _raise_topics(turn, reading)
    _raise_the_rest(turn, reading, unanswered, understood)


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


async def _raise_topics(turn: Turn, reading: Reading) -> list[str]:
    """Returns the words whose topic has nothing to say."""
    unanswered = []
    for match in reading.topics:
        heard = Heard(text=_words_about(turn, reading, match), offset=reading.message.offset)
        if task := next((task for task in turn.state.tasks if task.topic == match.id), None):
            await _return_to(turn, task, heard)
        elif admits(turn, match.id):
            if _only_asks_about(turn, reading, match):
                turn.standby = (match.id, heard)
            else:
                turn.raised[match.id] = _mentions(turn, match.id, heard)
            if turn.standby or not (turn.model or turn.repertoire.can_speak(match.id)):
                unanswered.append(match.text)
        elif len(reading.topics) == 1:
            unanswered.append(match.text)
        if journey := _journey_overriding(turn, match.id):
            turn.ready.setdefault(journey.id, None)
            turn.engage(journey)
        else:
            turn.digressed = True
    return unanswered


def _mentions(turn: Turn, topic: str, heard: Heard) -> list[Heard]:
    """One search answers one question, so two questions are searched for apart."""
    guideline = turn.repertoire.guidelines.get(topic)
    if guideline is None or guideline.use != (SEARCH,):
        return [heard]
    questions = separate_questions(heard.text)[:SEARCHES_A_MESSAGE]
    return [Heard(text=words, offset=heard.offset) for words in questions]


def _only_asks_about(turn: Turn, reading: Reading, match: Match) -> bool:
    """ "Is there a limit on transfers?" sounds like a transfer, but does not ask for one."""
    doubtful = len(reading.topics) == 1 and not match.sure and not reading.acts
    informative = _asks_for_facts(turn, match.text)
    guideline = turn.repertoire.guidelines.get(match.id)
    looks_up = guideline and set(guideline.use) - {SEARCH} and match.score < BARELY
    return bool(doubtful and informative and (looks_up or turn.repertoire.is_request(match.id)))


def _asks_for_facts(turn: Turn, words: str) -> bool:
    return bool(turn.repertoire.playbook.articles and _ASKS_FOR_FACTS.match(plain(words)))


def _journey_overriding(turn: Turn, topic: str) -> Task | None:
    """The engine will drop the topic for this open journey, which must then speak in its place."""
    scripts = turn.repertoire.playbook.journeys
    waiting = (task for task in turn.state.tasks if task.question and task.topic in scripts)
    return next((task for task in waiting if topic in scripts[task.topic].overrides), None)


def _words_about(turn: Turn, reading: Reading, match: Match) -> str:
    guideline = turn.repertoire.guidelines.get(match.id)
    if guideline and SEARCH in guideline.use:
        return match.text
    words = reading.words_for(match.id)
    # A value that answered the open question is not also this topic's.
    for found in reading.values.found.values() if reading.values else ():
        words = words if found.text in match.text else words.replace(found.text, " ")
    return words


async def _return_to(turn: Turn, task: Task, heard: Heard) -> None:
    if task.in_background:
        await repair.report_on(turn, task)
        wording = Part(text=turn.phrase("ask_another"), exact=True)
        turn.prompt = Question(
            asking=Asking.TOPIC, wording=wording, options=[task.topic], about=heard.text
        )
    elif not await answers.apply_values(turn, task, read_values(turn, task, heard), heard.text):
        task.heard.append(heard)
        turn.wake(task)


def _raise_the_rest(turn: Turn, reading: Reading, unanswered: list[str], understood: bool) -> None:
    """What nothing else took is tried against the articles, and failing that is a miss."""
    task = reading.task
    questions = [*unanswered, *_left_over(reading)]
    if understood:
        questions = [
            words
            for words in questions
            if _ASKS_FOR_FACTS.match(plain(words)) or words.endswith("?")
        ]
    elif task and reading.restated and _asks_for_facts(turn, reading.text):
        questions = questions or ([] if reading.topics else [reading.text])
    elif task and reading.restated and task.id not in turn.ready:
        task.heard.append(Heard(text=reading.words_for(task.topic), offset=reading.message.offset))
        if task.is_asking(Asking.CONFIRMATION) and reading.seen:
            turn.say("need_clear_answer")
        else:
            turn.wake(task)
    elif reading.close_call:
        offer_topics(turn, reading.close_call, reading.text)
        return
    elif not reading.topics and not questions:
        if task and reading.seen:
            turn.trace.missed.append(reading.text)
        else:
            questions = [reading.text]
    _search(turn, questions, reading.message.offset)


def _left_over(reading: Reading) -> Iterator[str]:
    """The parts that match no topic, and that were not an answer or steering either."""
    if reading.only_acts or reading.branch is not None or reading.aimed or reading.own_phone:
        return
    values = [found.text for found in reading.values.found.values()] if reading.values else []
    for words in reading.matches.unmatched:
        rest = words
        for act in reading.steering_words:
            rest = re.sub(rf"[^.?!]*{re.escape(act)}[^.?!]*[.?!]*", "", rest, flags=re.I).strip()
        if not any(value in words for value in values) and (rest == words or subject_words(rest)):
            yield rest


def _search(turn: Turn, questions: list[str], offset: int) -> None:
    if questions:
        apart = [each for words in questions for each in separate_questions(words)]
        heard = [Heard(text=words, offset=offset) for words in dict.fromkeys(apart)]
        turn.raised[ARTICLES.id] = heard[:SEARCHES_A_MESSAGE]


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
