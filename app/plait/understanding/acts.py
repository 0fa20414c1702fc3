"""Recognises the moves that people make in any conversation: "never mind", "thanks", "a human!"."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from types import MappingProxyType

from plait.errors import InvalidInput, did_you_mean
from plait.models.encoder import Encoder
from plait.understanding.act_examples import NO_ACT, ActExamples, normalise
from plait.understanding.branches import pick_branch
from plait.understanding.consent import Consent
from plait.understanding.parsing.message import fold
from plait.understanding.parsing.polarity import is_negated
from plait.understanding.phrasing import subject_words
from plait.values import Locale


class Act(StrEnum):
    YES = auto()
    """Agreement of any strength. Only `is_consent` may authorise anything."""
    NO = auto()
    CANCEL = auto()
    WAIT = auto()
    SKIP = auto()
    """Will not or cannot answer."""
    REPEAT = auto()
    START_OVER = auto()
    GO_BACK = auto()
    RESUME = auto()
    GREETING = auto()
    THANKS = auto()
    GOODBYE = auto()
    SMALL_TALK = auto()
    PERSON = auto()
    STATUS = auto()
    """Asks how a request is going."""
    CAPABILITIES = auto()
    FRUSTRATION = auto()
    CONFUSED = auto()
    IDENTITY = auto()
    """Asks who or what the agent is."""


@dataclass(frozen=True)
class ActMatch:
    act: Act
    score: float
    text: str
    whole: bool
    """The message holds nothing but acts."""


@dataclass(frozen=True)
class Aimed:
    """A move that names its object, which may be an open request or something else entirely."""

    act: Act
    target: str


_CLAUSE_END = re.compile(r"[.,;:!?…]+(?:\s+|$)|[,;!?\n]+|\s[-–—]+\s|\s(?=(?:but|because)\s)", re.I)
_CONNECTIVES = re.compile(
    r"(?:(?:oh|ah|well|so|and|but|actually|please|sorry|anyway|honestly|look|now|then|also|mate|"
    r"dear|love|buddy|pal|my friend|bro|sir|you know what|on second thoughts?|excuse me)(?: |$))+"
)
_NEW_CLAUSE = re.compile(
    r"(?:what'?s?|how|why|when|where|who|can|could|is|are|do|i|i'?m|i'd|i'?ll|my|let'?s|please|"
    r"actually|just|now|and|also|show|tell|"
    r"wait|stop|cancel|forget|never|we|we'?re|it was|it'?s|found)\b"
)
_OPENERS = {Act.YES, Act.NO, Act.CANCEL, Act.WAIT, Act.THANKS, Act.START_OVER, Act.FRUSTRATION}
_CLOSERS = {Act.THANKS, Act.GOODBYE}
_SUBJECT = re.compile(r"\s(?:about|regarding|who|to (?:help|sort|fix|discuss))\s", re.I)
_DISMISSAL = re.compile(r"\b(?:never ?mind|nvm|forget it)\b(?! (?:about )?(?:the|my|our)\b)")
_MOST_CLAUSES = 8

_TARGET = r"(?P<target>(?:the|my|that|this|our) [^.,;!?]{1,60}?)"
_TARGET_END = r"(?: (?:please|then|after all|any ?more|yet|now))*(?=$|[.,;!?]| and | but )"
_AIMS = {
    Act.CANCEL: (
        r"(?:keep|stay (?:on|with)|stick (?:to|with)) (?=\w+ (?:current|existing|old) ){}",
        r"(?:cancel|stop|withdraw|forget(?: about)?|drop|scrap|abort|call off|skip|retract|"
        r"never ?mind(?: about)?|take back|ignore|changed my mind (?:about|on)) {}",
        r"(?:don'?t|do not|no longer) (?:want|need|bother with|do|make|go ahead with) {}",
    ),
    Act.STATUS: (
        r"(?:news|updates?|progress|word|status|heard (?:anything|back)) "
        r"(?:on|of|about|with|for) {}",
        r"what(?:'?s| is| has)? (?:happening|happened|going on) (?:with|to) {}",
        r"(?:how(?:'?s| is)|is|has|was|did) {} (?:going|coming along|(?:go|gone) through|"
        r"(?:been )?(?:done|finished|approved|processed|resolved|sorted|reviewed|decided))",
        r"(?:where(?:'?s| is| are we with)|check on|(?:still )?waiting (?:on|for)) {}",
    ),
}
_AIM_PATTERNS = [
    (act, re.compile(rf"\b{aim.format(_TARGET)}{_TARGET_END}"))
    for act, aims in _AIMS.items()
    for aim in aims
]
# Asking for a person must work in any sentence, however much else it says.
_ASKS_FOR_A_PERSON = re.compile(
    r"\b(?:(?:talk|speak|chat) (?:to|with)|(?:connect|transfer|put|"
    r"pass) me (?:through )?(?:to|with)) "
    r"(?:(?:an?|the|your|some|one of your|real|live|actual) )*(?:human|person|agents?|someone|"
    r"somebody|rep|representative|operator|manager|supervisor|advis[eo]r|staff|support|customer)\b|"
    r"\b(?:want|need|get me|give me|is there) an? (?:(?:real|live|actual) )*human\b|"
    r"\bget me (?:someone|somebody)\b|^(?:human|agent|operator|representative) please\b"
)


class Acts:
    """Building one, `read` and `pick` may all run the encoder: keep them off the event loop."""

    def __init__(
        self,
        encoder: Encoder,
        locale: Locale,
        extra_examples: Mapping[str, Sequence[str]] = MappingProxyType({}),
    ) -> None:
        extra = {name.lower(): texts for name, texts in extra_examples.items()}
        for name in extra.keys() - set(Act):
            raise InvalidInput(f"There is no signal named `{name}`.{did_you_mean(name, Act)}")
        self._encoder = encoder
        self._locale = locale
        self._examples = ActExamples(encoder, extra, english=locale.language == "en")
        self._consent = Consent(locale, extra.get(Act.YES, ()), extra.get(Act.THANKS, ()))

    def read(self, text: str) -> tuple[ActMatch, ...]:
        """Each act once, in the order of the message."""
        if act := self._examples.exactly(normalise(text)):
            return () if act == NO_ACT else (ActMatch(Act(act), 1.0, text.strip(), whole=True),)
        clauses = [part.strip() for part in _CLAUSE_END.split(text) if normalise(part)]
        skipped = len(clauses) > _MOST_CLAUSES
        if skipped:
            clauses = clauses[: _MOST_CLAUSES // 2] + clauses[-_MOST_CLAUSES // 2 :]
        parts = [part for clause in clauses for part in self._read_clause(clause)]
        whole = not skipped and all(act != NO_ACT for act, _, _ in parts)
        matches: dict[str, ActMatch] = {}
        for act, score, words in parts:
            if act != NO_ACT:
                matches.setdefault(act, ActMatch(Act(act), score, words, whole))
        return tuple(matches.values())

    def is_consent(self, text: str, shown: str = "") -> bool:
        """`shown` is the confirmation's text, whose words and values a consent may repeat."""
        return self._consent.given(text, shown)

    def aimed(self, text: str) -> Aimed | None:
        """ "Forget the transfer" or "any news on my claim". English only."""
        plain = " ".join(fold(text).split())
        for act, pattern in _AIM_PATTERNS:
            for match in pattern.finditer(plain):
                before = re.split(r"[.,;!?]", plain[: match.start()])[-1].removeprefix("no ")
                wonders = re.search(r"\b(?:if|how|why|what|when)\b", before)
                if act is Act.STATUS or not (is_negated(before) or wonders):
                    return Aimed(act, match["target"])
        return None

    def pick(self, text: str, options: Sequence[Sequence[str]]) -> int | None:
        """Which option, each given by examples, the answer means. None when that is unclear."""
        evasions = {Act.SKIP, Act.WAIT, Act.SMALL_TALK, Act.CONFUSED, Act.REPEAT, Act.PERSON}
        is_example = any(normalise(text) in map(normalise, option) for option in options)
        if not is_example and any(m.whole and m.act in evasions for m in self.read(text)):
            return None
        return pick_branch(self._encoder, self._locale, text, options)

    def _read_clause(self, clause: str, depth: int = 0) -> Iterator[tuple[str, float, str]]:
        plain = normalise(clause)
        if act := self._examples.exactly(plain):
            yield act, 1.0, clause
        elif _CONNECTIVES.fullmatch(plain):
            return
        elif depth < 3 and (halves := self._split(clause)):
            for half in halves:
                yield from self._read_clause(half, depth + 1)
        elif (dismissal := _DISMISSAL.search(plain)) and not is_negated(plain[: dismissal.start()]):
            yield Act.CANCEL, 0.9, dismissal[0]
            yield NO_ACT, 0.0, clause
        elif self._consent.given(clause):
            yield Act.YES, 1.0, clause
        elif (subject := _SUBJECT.search(clause)) and self._wants_person(clause[: subject.start()]):
            yield Act.PERSON, 0.9, clause[: subject.start()]
            yield NO_ACT, 0.0, clause[subject.end() :]
        else:
            act, score = self._examples.nearest(plain)
            is_settled = act in (Act.PERSON, Act.IDENTITY)
            request = None if is_settled else _ASKS_FOR_A_PERSON.search(plain)
            if request and not _is_hypothetical(plain[: request.start()]):
                yield Act.PERSON, 0.8, request[0]
                if not subject_words(f"{plain[: request.start()]} {plain[request.end() :]}"):
                    return
            yield act, score, clause

    def _wants_person(self, words: str) -> bool:
        return self._examples.nearest(normalise(words))[0] == Act.PERSON

    def _split(self, clause: str) -> tuple[str, str] | None:
        """Finds the comma that was not typed: "never mind what time do you close"."""
        words = clause.split()
        for count in range(min(len(words) - 1, 5), 0, -1):
            head, rest = " ".join(words[:count]), " ".join(words[count:])
            act = self._examples.exactly(normalise(head))
            following = normalise(rest)
            is_act = self._examples.exactly(following) not in (None, NO_ACT)
            # "Don't" and "I have" are whole answers, but more often the start of something longer.
            is_open = re.search(
                r"\b(?:don'?t|didn'?t|haven'?t|do|did|have|is|not|see|think)$", fold(head)
            )
            opens = act in _OPENERS and not is_open and (is_act or _NEW_CLAUSE.match(following))
            greets = act == Act.GREETING and not following.startswith("to ")
            # Unlike "no", these never qualify what follows, as in "no signal".
            refuses = re.fullmatch(r"(?:yeah )?(?:nah|nope|naw)|yeah no|no thanks", normalise(head))
            opens = opens and not re.match(r"my\b", following)
            if greets or opens or (refuses and act == Act.NO):
                return head, rest
        for count in range(min(len(words) - 1, 4), 0, -1):
            rest, tail = " ".join(words[:-count]), " ".join(words[-count:])
            if self._examples.exactly(normalise(tail)) in _CLOSERS and not rest.endswith(
                ("say", "to")
            ):
                return rest, tail
        return None


def _is_hypothetical(before: str) -> bool:
    """Whether the words that lead up to a request deny it, or put it in the past."""
    is_past = re.search(r"\b(?:did|had|tried|was|if|without)\b", before)
    return bool(is_past) or (is_negated(before) and not re.search(r"\b(?:why|can)", before))
