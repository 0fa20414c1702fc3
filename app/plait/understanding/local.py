"""The interpreter that needs no language model.

A reader cuts the message into stretches and says what each does. The topic matcher says what the
requests and questions among them are about.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from plait.dialogue.commands import UNSURE, Answer, Command, Repeat, Set, Start, Unclear
from plait.dialogue.events import Message
from plait.dialogue.scene import Interpreter, Request, Scene
from plait.dialogue.state import Asking, Heard
from plait.knowledge.answers import Findings, look_up
from plait.knowledge.index import ArticleIndex
from plait.models.encoder import Encoder
from plait.models.inference import infer
from plait.playbook.model import Branch, Playbook
from plait.understanding import answering, consent, finding, moves, raising
from plait.understanding.choosing import REPLIES, branch_meant, named_branch
from plait.understanding.contexts import (
    CONFIRMING,
    among_branches,
    context_of,
    for_request,
    subject_of,
)
from plait.understanding.forms import values_by_form
from plait.understanding.hearing import ASKS, CLEAR, TELLING, Hearing, tidied, with_values_joined
from plait.understanding.matcher import Matches
from plait.understanding.phrasing import is_request
from plait.understanding.plain_yes import PlainYes
from plait.understanding.reader.layout import Act
from plait.understanding.reader.reading import Reading, Stretch
from plait.understanding.reader.signals import ExampleReader, Signals, WithSignals
from plait.understanding.reader.trained import load_reader
from plait.understanding.secrets import MASK
from plait.understanding.spotting import Spotter
from plait.understanding.topics import matcher_for

_RECENT_LOOK_UPS = 64
_TELLS_OF_A_PROBLEM = 0.5
_CLEAR_QUESTION = 0.65
_AS_BEFORE = re.compile(r"(?i)\b(?:same|again|another|more|other|repeat|one|it|that)\b")


class LocalInterpreter(Interpreter):
    """Building one fits the topic matcher, so do that off the event loop."""

    def __init__(
        self, playbook: Playbook, encoder: Encoder, articles: ArticleIndex | None = None
    ) -> None:
        # A turn asks again, for its trace and for a language model's prompt.
        self._look_up = lru_cache(_RECENT_LOOK_UPS)(partial(_look_up, articles))
        self.encoder, self.matcher = encoder, matcher_for(playbook, encoder)
        signals = Signals(playbook.signals, playbook.agent.locale)
        self._english = playbook.agent.locale.language == "en"
        reader = load_reader() if self._english else ExampleReader(encoder, signals)
        listed = {name.lower(): texts for name, texts in playbook.signals.items()}
        locale = playbook.agent.locale
        self._plain_yes = PlainYes(locale, listed.get("yes", ()), listed.get("thanks", ()))
        self.reader = WithSignals(reader, signals)

    async def read(self, scene: Scene, message: Message) -> Sequence[Command]:
        return await infer(self.commands, scene, message)

    async def match(self, scene: Scene, text: str) -> Matches:
        """Return how well each topic fits the text."""
        return await infer(self.matches, scene, text)

    async def read_values(self, scene: Scene, request: Request, heard: Heard) -> Sequence[Set]:
        """Return the values in words that a request has kept."""
        return await infer(self._values, scene, request, heard)

    async def pick(self, text: str, branches: Sequence[Branch]) -> int | None:
        """Return the branch that a collected value means, or None."""
        return await infer(self._pick, text, branches)

    def commands(self, scene: Scene, message: Message) -> list[Command]:
        """Return what `read` does, in the caller's thread."""
        text = message.text.replace(MASK, " ").strip() if message.pin else message.text
        question = scene.question
        if question and (button := answering.pressed(scene, question, text)):
            return [button]
        confirming = question and question.asking == Asking.CONFIRMATION
        if question and confirming and self._plain_yes.covers(text, question.text):
            return [Answer(True, span=text)]
        heard, commands = self.hear(scene, text), list[Command]()
        if scene.visitor and (message.pin or heard.is_asking(Asking.PHONE, Asking.PIN)):
            commands += answering.identity(heard)
        identifying = [it for it in heard.reading.stretches if it not in heard.left]
        if message.pin:
            heard.take(lambda it: it.act not in ASKS and not _is_clear_exit(it))
        matches, asking = finding.find_topics(heard)
        elsewhere = [*identifying, *_elsewhere(heard, matches, asking)]
        commands += answering.choice_made(heard, elsewhere)
        given = [] if message.pin else answering.values_given(heard, elsewhere)
        again = any(isinstance(it, Repeat) for it in given)
        commands += [] if again else [*answering.kept_for_later(heard, given), *given]
        raised = [*raising.topics_raised(heard, matches, asking, [it.span for it in given])]
        settled = [it for it in asking if it not in heard.left and _raises_another(scene, raised)]
        settled += [it for it in heard.reading.stretches if again and it.act is Act.SAME_AGAIN]
        commands += [
            *consent.yes_or_no(heard, bool(given) and not again, settled),
            *(given if again else ()),
            *moves.steering(heard, bool(raised) or any(it.act in ASKS for it in heard.left)),
            *raised,
        ]
        if not commands and heard.left:
            commands += answering.earlier_answer(heard)
        if not commands and question and question.takes_any_reply and _only_replies(heard):
            return [Answer(None, span=text)]
        asked = [*raising.questions_left(heard, matches, asking, alone=not commands)]
        commands += [
            it
            for it in asked
            if is_request(it.query) or not commands or (it.is_question and not raised)
        ]
        if not (message.pin and not heard.left):
            commands += moves.courtesy(heard, bool(commands))
            commands = commands or [Unclear(raising.nearest(matches), span=text)]
        return commands

    def matches(self, scene: Scene, text: str) -> Matches:
        """Return what `match` does, in the caller's thread."""
        return finding.find_topics(self.hear(scene, text))[0]

    def is_consent(self, text: str) -> bool:
        """Whether the text would agree to a confirmation, whatever that proposed."""
        reading = tidied(self.reader.read(CONFIRMING, text))
        learned = consent.is_consent(reading, text) and not self._plain_yes.rules_out(text)
        return learned or self._plain_yes.covers(text)

    def look_up(self, scene: Scene, text: str) -> Findings:
        """Return what the articles would answer, at this point of the conversation. Blocks."""
        return self._look_up(text, tuple(scene.said_by("customer")), scene.article, scene.subject)

    def hear(self, scene: Scene, text: str) -> Hearing:
        reading = tidied(self.reader.read(context_of(scene), text))
        if scene.question is None and self._english:
            reading = with_values_joined(reading, text, scene)
        stretches = [self._unless_anew(it) for it in reading.stretches]
        reading = replace(reading, stretches=tuple(stretches))
        if _comes_to_nothing(scene, reading) and self._needs_an_answer(text):
            reading = replace(reading, stretches=(Stretch(Act.REQUEST, text, 0, UNSURE, 1.0),))
        subject, left = subject_of(scene), [*reading.stretches]
        return Hearing(
            scene,
            text,
            reading,
            self.reader,
            self.encoder,
            self.matcher,
            self._plain_yes,
            subject,
            self._english,
            partial(self.look_up, scene),
            left,
        )

    def _needs_an_answer(self, text: str) -> bool:
        """It is read with no history, after which any remark would seem to be a follow-up."""
        return self._look_up(text, (), None, "").any_chance >= _TELLS_OF_A_PROBLEM

    def _unless_anew(self, stretch: Stretch) -> Stretch:
        """A request that is stated anew starts afresh, with none of last time's values."""
        if stretch.act is not Act.SAME_AGAIN or _AS_BEFORE.search(stretch.text):
            return stretch
        anew = self.matcher.match(stretch.text).matched
        return replace(stretch, act=Act.REQUEST, asks=1.0) if anew else stretch

    def _pick(self, text: str, branches: Sequence[Branch]) -> int | None:
        if (named := named_branch(text, branches)) is not None:
            return named
        reading = self.reader.read(among_branches("", branches), text)
        stretches = (
            it if it.act in REPLIES else replace(it, act=Act.VALUE) for it in reading.stretches
        )
        reading = replace(reading, stretches=tuple(stretches))
        return branch_meant(self.reader, self.encoder, "", branches, reading)

    def _values(self, scene: Scene, request: Request, heard: Heard) -> list[Set]:
        request = replace(request, values={})
        if not self._english:
            return values_by_form(scene, request, heard.text, heard.answering)
        reading = self.reader.read(for_request(request), heard.text)
        telling = [it.place for it in reading.stretches if it.act in (*TELLING, *ASKS)]
        spotter = Spotter(replace(scene, question=None), self.encoder, request, heard.text, telling)
        given = spotter.commands(reading.values)
        return [command for command in given if isinstance(command, Set)]


def _look_up(
    articles: ArticleIndex | None, text: str, history: Sequence[str], file: str | None, subject: str
) -> Findings:
    return look_up(text, history, articles.after(file, subject)) if articles else Findings()


def _comes_to_nothing(scene: Scene, reading: Reading) -> bool:
    """Whether it reads as a mere remark, or as steering where there is nothing to steer."""
    idle = {Act.REMARK, Act.SMALL_TALK, *(() if scene.requests else finding.NEED_A_SUBJECT)}
    acts = reading.acts - {Act.GREETING}
    return scene.question is None and bool(acts) and acts <= idle


def _elsewhere(heard: Hearing, matches: Matches, asking: Sequence[Stretch]) -> list[Stretch]:
    """Return the stretches whose values are not for the request at hand."""
    request, question = heard.subject, heard.scene.question
    # After a refusal, "then send 15" mends the request and does not start it afresh.
    is_open = request is not None and request.status in ("open", "refused")
    answer = heard.answer
    others = [
        stretch
        for match in matches.matched
        if not (is_open and request and match.id == request.topic)
        for stretch in finding.stretches_of(match, asking)
        if match.sure
        or (not (answer and stretch.holds(answer)) and (heard.finds_spans or not question))
    ]
    if request and not is_open and Act.SAME_AGAIN in heard.reading.acts:
        ended = (it for it in matches.matched if it.id != request.topic and it.sure)
        return [stretch for match in ended for stretch in finding.stretches_of(match, asking)]
    if others and not is_open:
        return heard.left
    idle = (Act.QUESTION, Act.REMARK) if is_open else (*ASKS, Act.REMARK, Act.THANKS, Act.STATUS)
    # A question may name a choice without choosing it.
    answers = [
        it for it in heard.left if answer and it.holds(answer) and it.score < _CLEAR_QUESTION
    ]
    answers += [it for it in heard.left if answer and it.holds(answer) and it.act is Act.REMARK]
    aside = (it for it in heard.left if it.act in idle and it not in answers)
    return [*others, *aside] if heard.finds_spans else others


def _raises_another(scene: Scene, raised: Sequence[Command]) -> bool:
    """Whether topics are raised, and none of them is that of the request at hand."""
    topics = {it.topic for it in raised if isinstance(it, Start)}
    return bool(topics) and not (scene.request and scene.request.topic in topics)


def _is_clear_exit(stretch: Stretch) -> bool:
    return stretch.act in (Act.PERSON, Act.CANCEL) and stretch.score >= CLEAR


def _only_replies(heard: Hearing) -> bool:
    return all(it.act not in (Act.QUESTION, Act.PERSON, Act.IDENTITY) for it in heard.left)
