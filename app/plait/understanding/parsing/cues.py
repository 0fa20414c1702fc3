"""What the English words around a value say about it."""

import re
from enum import Enum, auto
from functools import lru_cache

from plait.understanding.parsing.message import TAKEN, WORD, fold
from plait.values import Slot


class Role(Enum):
    PLAIN = auto()
    WANTED = auto()
    """ "to B", "I want B"."""
    SOURCE = auto()
    """ "from A"."""
    HELD = auto()
    """ "I'm on A", "I have A"."""
    REFUSED = auto()
    """ "not A", "instead of A"."""


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


FUNCTION_WORDS = word_set("""
    a an the this that these those my our your his her their its it it's i i'm im i'd i'll i've me
    we you us them is are was were be been am do does did have has had will would shall should can
    could may might to from of for on in at by with as into onto and or but so if then than not no
    yes what which who when where how why much many please pls plz thanks thank like want need
    just now instead actually sorry ok okay too also again there here one
""")

_REACH = 48
_ARTICLE = (
    r"(?: (?:the|a|an|my|our|that|this|your))?(?: [a-z]+(?= ?[:#]| number))?(?: number)?\W{0,3}$"
)
_NEGATED_VERB = (
    r"(?:not|never|don'?t|didn'?t|won'?t|wouldn'?t|can'?t|cannot|no longer)"
    r"(?: (?:really|think|even|want|wanna|need|like|mean|say|said|ask|asked|do|make|send|"
    r"pay|use|take|"
    r"pick|choose|switch|change|move|go|put|be|interested|it|me|to|for|on|in|at|with|from)){0,5}"
)
_ROLES = {
    Role.REFUSED: rf"(?<!why )(?<!if ){_NEGATED_VERB}|(?:instead of|"
    rf"rather than)(?: \w+ing)?(?: to| on)?|"
    r"isn'?t|wasn'?t|other than|except(?: for)?|anything but|neither|nor|forget(?: about)?|no to",
    Role.HELD: r"(?:i'?m|i am|we'?re|we are|i was|i've been|currently|already|still|now)"
    r"(?: currently| already| still| now)? (?:on|using|paying|with)|"
    r"(?<!can )(?<!could )(?<!may )(?:i|we)(?: currently| already| only| still)? (?:have|"
    r"had|pay|owe)|"
    r"i've got|used to (?:be|have)|(?:current|old)(?: \w+)?(?: is| was)?",
    Role.SOURCE: r"from|off(?: of)?|out of|between|replace|swap|since|starting(?: on)?",
    Role.WANTED: r"to|into|onto|until|till|through|want|prefer|(?:'d|would) (?:like|"
    r"rather(?: have)?)|"
    r"make (?:it|that)|(?:go|going) (?:with|for)|give me|(?:'ll|will) (?:take|have)|should be",
}
_ROLE_PATTERNS = {role: re.compile(rf"\b(?:{cue}){_ARTICLE}") for role, cue in _ROLES.items()}
_REFUSED_AFTER = re.compile(
    r"(?: \w+)?(?: (?:is|was)|'s)(?: (?:way|far|a bit|the))? (?:wrong|incorrect|too|not|"
    r"no good|a mistake)\b|"
    r" (?:isn'?t|wasn'?t|doesn'?t|won'?t|does not|will not)\b"
)
_CANNOT_ATTEND = re.compile(r"\b(?:can'?t|cannot|won'?t) make (?:my|our) $")
_CORRECTION = re.compile(
    r"\b(?:sorry|oops|whoops|i mean|i meant|meant|actually|no|nope|wait|rather|correction|"
    r"scratch that|make (?:it|that))\b"
)
_QUESTION = re.compile(
    r"^\W*(?:(?:and|but|so|wait|ok|okay|also|hmm|first|btw|sorry)\W+)*"
    r"(?:(?:how|what)(?! about| bout)|whats|why|when|where|which|who|does|did|"
    r"is(?! it possible)|are|"
    r"was|do (?:i|you)|will (?:i|it)|(?:(?:can|could) you )?(?:tell me|explain)|i wonder)\b"
)
_SOURCE_WORDS = word_set(
    "from source origin start begin old current sender depart departure pickup"
)
_TARGET_WORDS = word_set("to target destination end new recipient return until receive dropoff")


def role_of(text: str, start: int, end: int, *, replaceable: bool = True) -> Role:
    """With nothing to replace, "A is wrong" names A as the subject, and does not refuse it."""
    before = re.split(r"[.,;!?]\s", words_before(text, start))[-1]
    if _CANNOT_ATTEND.search(before):
        return Role.PLAIN
    after = _REFUSED_AFTER.match(text, end)
    if after and (replaceable or not after[0].endswith(("wrong", "incorrect", "mistake"))):
        return Role.REFUSED
    return next((role for role, cue in _ROLE_PATTERNS.items() if cue.search(before)), Role.PLAIN)


def words_before(text: str, start: int) -> str:
    return text[max(start - _REACH, 0) : start]


def next_word(text: str, end: int) -> str:
    """The word that follows directly, if no punctuation comes first."""
    match = re.match(rf"[ -]{{0,3}}(%|{WORD.pattern})", text[end : end + _REACH])
    return match[1] if match else ""


def corrects(between: str) -> bool:
    return len(between) < _REACH and bool(_CORRECTION.search(between))


def is_in_a_question(text: str, start: int) -> bool:
    """One that seeks information. "Can I have B?" and "what about B?" are answers."""
    return bool(_QUESTION.match(re.split(r"[.;!?,]\s|\n", text[max(start - 200, 0) : start])[-1]))


def stem(word: str) -> str:
    return word[:-1] if len(word) > 3 and word.endswith("s") else word


@lru_cache(maxsize=1024)
def _words_for(name: str, question: str) -> frozenset[str]:
    words = WORD.findall(fold(f"{name} {question}"))
    return frozenset(stem(word) for word in words if word not in FUNCTION_WORDS)


def slot_words(slot: Slot) -> frozenset[str]:
    """What the slot's name and question call it."""
    return _words_for(slot.name, slot.question)


def neighbours(text: str, start: int, end: int) -> tuple[str, str]:
    """The nearest telling word on either side: "the tip is 5", "2 adults"."""
    clause = re.split(rf"[,;.!?{TAKEN}]|\band\b", words_before(text, start))[-1]
    before = [word for word in WORD.findall(clause)[-4:] if word not in FUNCTION_WORDS]
    link = re.compile(r" (?:for|as|in|of)(?: the| a| my)?\b").match(text, end)
    after = next_word(text, link.end() if link else end)
    # In "bill 40 tip 5", "tip" introduces the next value.
    if before and re.match(rf" \w+(?: is| of|:)? \W?[\d{TAKEN}]", text[end : end + _REACH]):
        after = ""
    return stem(before[-1]) if before else "", stem(after)


def direction_of(slot: Slot) -> Role:
    """Whether the slot is the "from" or the "to" of a pair, where its own words tell."""
    name = WORD.findall(slot.name.lower())
    question = slot.question.lower()
    if _SOURCE_WORDS.intersection(name) or name[-1:] == ["in"] or name == ["checkin"]:
        return Role.SOURCE
    if _TARGET_WORDS.intersection(name) or name[-1:] == ["out"] or name == ["checkout"]:
        return Role.WANTED
    if re.search(r"\bfrom\b|\bcurrent|\bare you (?:on|using)\b|\bdo you have\b", question):
        return Role.SOURCE
    return Role.WANTED if re.search(r"^to\b|\bto\?|\bnew\b", question) else Role.PLAIN
