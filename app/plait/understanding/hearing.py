"""One message as it has been read, and which of its stretches are accounted for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from plait.dialogue.commands import UNSURE
from plait.dialogue.scene import Request, Scene
from plait.dialogue.state import Asking
from plait.knowledge.answers import Findings
from plait.models.encoder import Encoder
from plait.understanding.matcher import Matcher
from plait.understanding.phrasing import is_link, lead_in, subject_words
from plait.understanding.plain_yes import PlainYes
from plait.understanding.reader.layout import Act
from plait.understanding.reader.reading import Found, Reader, Reading, Stretch
from plait.understanding.values import Shown, shown_in
from plait.values import Slot, ValueKind

ASKS = (Act.REQUEST, Act.QUESTION)
TELLING = (Act.VALUE, Act.REQUEST, Act.SAME_AGAIN)

CLEAR = 0.8
_FORMED: tuple[ValueKind, ...] = ("date", "time", "money", "phone", "email")


def tidied(reading: Reading) -> Reading:
    """Return the reading with its links and its guesses taken out.

    The "and also" before a later request does not make it a follow-up. Beside a stretch that is
    clear, one that is not is taken for a remark, so that it does nothing.
    """
    stretches: list[Stretch] = []
    has_clear = any(it.score >= CLEAR and it.act is not Act.REMARK for it in reading.stretches)
    for stretch in reading.stretches:
        between = stretches and stretch is not reading.stretches[-1]
        if between and stretch.act in (*ASKS, Act.VALUE) and is_link(stretch.text):
            continue
        link = len(lead_in(stretch.text)) if stretches and stretch.act in ASKS else 0
        unclear = stretch.score < (CLEAR if stretch.act is Act.FRUSTRATION else UNSURE)
        act = Act.REMARK if has_clear and unclear and stretch.asks < UNSURE else stretch.act
        stretches.append(
            Stretch(act, stretch.text[link:], stretch.start + link, stretch.score, stretch.asks)
        )
    return replace(reading, stretches=tuple(stretches))


def with_values_joined(reading: Reading, text: str, scene: Scene) -> Reading:
    """Return the reading with each "would Friday at 3 do?" joined to the stretch before it.

    By itself it names no subject, so a matcher would go by whose examples have the most days.
    """
    stretches: list[Stretch] = []
    for stretch in reading.stretches:
        follows = stretches and stretches[-1].act in (Act.REQUEST, Act.REMARK)
        if follows and stretch.act in (*ASKS, Act.VALUE) and only_values(stretch.text, scene):
            first = stretches.pop()
            words, asks = text[first.start : stretch.place.stop], max(first.asks, stretch.asks)
            stretch = Stretch(Act.REQUEST, words, first.start, max(asks, first.score), asks)
        stretches.append(stretch)
    return replace(reading, stretches=tuple(stretches))


def formed_values(text: str, scene: Scene) -> dict[ValueKind, list[Shown]]:
    """Return the days, times, sums and contacts that a text spells out."""
    return {kind: shown_in(text, Slot(kind, kind), scene.locale, scene.today) for kind in _FORMED}


def only_values(text: str, scene: Scene) -> bool:
    """Whether it has days, times, sums or contacts, and no subject beside them."""
    places = [each.place for found in formed_values(text, scene).values() for each in found]
    rest = "".join(" " if any(at in it for it in places) else c for at, c in enumerate(text))
    return bool(places) and not subject_words(rest)


@dataclass
class Hearing:
    scene: Scene
    text: str
    reading: Reading
    reader: Reader
    encoder: Encoder
    matcher: Matcher
    plain_yes: PlainYes
    subject: Request | None
    """The request that a value would belong to."""
    finds_spans: bool
    look_up: Callable[[str], Findings]
    """What the articles would make of some words."""
    left: list[Stretch] = field(default_factory=list)
    """The stretches that no command rests on yet."""

    @property
    def answer(self) -> Found | None:
        """The span that gives the value that was asked for, if there is likely to be one."""
        question = self.scene.question
        found = self.reading.values.get(question.slot or "") if question else None
        return found if found and found.score >= UNSURE else None

    def take(self, wanted: Callable[[Stretch], object]) -> list[Stretch]:
        """Return the stretches that are left and wanted, which are then no longer left."""
        taken = [stretch for stretch in self.left if wanted(stretch)]
        self.left = [stretch for stretch in self.left if stretch not in taken]
        return taken

    def take_acts(self, *acts: Act) -> list[Stretch]:
        return self.take(lambda stretch: stretch.act in acts)

    def words(self, stretches: Sequence[Stretch]) -> str:
        """Return the message from the first of these stretches to the last."""
        if not stretches:
            return ""
        return self.text[stretches[0].start : stretches[-1].start + len(stretches[-1].text)]

    def is_asking(self, *kinds: Asking) -> bool:
        return self.scene.question is not None and self.scene.question.asking in kinds

    def score(self, stretch: Stretch, topic: str) -> float:
        """Return how well the stretch fits the topic."""
        ranking = self.matcher.match(stretch.text).ranking
        return next((match.score for match in ranking if match.id == topic), 0.0)
