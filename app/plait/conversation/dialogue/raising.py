"""Hands the engine a message's topics, and the articles what no topic covers."""

import re
from collections.abc import Iterator

from plait.conversation.dialogue import answers, repair
from plait.conversation.dialogue.agenda import admits
from plait.conversation.dialogue.prompts import offer_topics
from plait.conversation.dialogue.reading import Reading
from plait.conversation.dialogue.repertoire import ARTICLES, SEARCH
from plait.conversation.dialogue.slots import read_values
from plait.conversation.dialogue.state import Asking, Heard, Part, Question, Task
from plait.conversation.dialogue.turn import Turn
from plait.understanding import phrasing
from plait.understanding.clauses import separate_questions
from plait.understanding.matcher import Match
from plait.understanding.phrasing import is_inquiry, is_request, seeks_facts, subject_words

SEARCHES_A_MESSAGE = 3
BARELY = 0.6
_ASKS_THE_AGENT = re.compile(r"(?i)\W*(?:can|could|would|will) (?:you|u)\b")


async def raise_topics(turn: Turn, reading: Reading) -> list[str]:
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
    if not turn.repertoire.only_searches(topic):
        return [heard]
    questions = separate_questions(heard.text)[:SEARCHES_A_MESSAGE]
    return [Heard(text=words, offset=heard.offset) for words in questions]


def _only_asks_about(turn: Turn, reading: Reading, match: Match) -> bool:
    """ "Is there a limit on transfers?" sounds like a transfer, but does not ask for one."""
    repertoire = turn.repertoire
    if len(reading.topics) != 1 or match.sure or reading.acts or not repertoire.playbook.articles:
        return False
    if repertoire.is_request(match.id):
        return seeks_facts(match.text)
    guideline = repertoire.guidelines[match.id]
    if SEARCH in guideline.use or not is_inquiry(match.text):
        return False
    just_said = any(part.topic == match.id for part in turn.state.last_reply)
    return just_said or match.score < BARELY or _mistakes_whose(turn, match)


def _mistakes_whose(turn: Turn, match: Match) -> bool:
    """ "When are you open?" is about the company, and this topic looks at their account."""
    said, guideline = set(phrasing.words(match.text)), turn.repertoire.guidelines.get(match.id)
    if guideline is None or said & {"i", "my", "me", "we", "our"} or not said & {"you", "your"}:
        return False
    return any(turn.repertoire.workflows[name].access != "public" for name in guideline.use)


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


def raise_the_rest(turn: Turn, reading: Reading, unanswered: list[str], understood: bool) -> None:
    """What nothing else took is tried against the articles, and failing that is a miss."""
    task = reading.task
    questions = [*unanswered, *_left_over(reading)]
    if task and reading.seen and task.is_asking(Asking.CONFIRMATION) and not reading.topics:
        # What is said about a confirmation is no question for the articles.
        questions = [words for words in questions if is_request(words)]
    if reading.topics:
        questions = [w for w in questions if w in unanswered or not _is_a_tag(w)]
    if understood:
        questions = [words for words in questions if seeks_facts(words) or words.endswith("?")]
    elif task and reading.restated and _wonders(turn, reading):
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
    if reading.branch is not None and not reading.topics:
        questions = reading.side_questions
    _search(turn, questions, reading.message.offset)


def _is_a_tag(words: str) -> bool:
    """ "Can you sort it?" only finishes the request before it."""
    return len(subject_words(words)) < 2 and bool(_ASKS_THE_AGENT.match(words))


def _wonders(turn: Turn, reading: Reading) -> bool:
    """A question about the open request, and not that request made again."""
    doubtful = not any(match.sure for match in reading.matches.matched)
    asks = (doubtful and reading.text.rstrip().endswith("?")) or seeks_facts(reading.text)
    return asks and bool(turn.repertoire.playbook.articles)


def _left_over(reading: Reading) -> Iterator[str]:
    """The parts that match no topic, and that were not an answer or steering either."""
    if reading.only_acts or reading.branch is not None or reading.aimed or reading.own_phone:
        return
    if reading.values and reading.values.rejected and not is_request(reading.text):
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
