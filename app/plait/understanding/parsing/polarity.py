"""Whether an answer is a yes or a no. This is never enough for consent."""

import re

from plait.understanding.parsing.message import fold, without_accents
from plait.values import Locale

_ANSWER_WORDS = {
    "da": ("ja", "nej"),
    "de": ("ja", "nein"),
    "es": ("sí", "no"),
    "fr": ("oui", "non"),
    "it": ("sì", "no"),
    "nl": ("ja", "nee"),
    "pl": ("tak", "nie"),
    "pt": ("sim", "não"),
    "sv": ("ja", "nej"),
}
_NEGATION = re.compile(
    r"\b(?:no+|nope|nah|not|never|nothing|none|neither|cannot|without|\w+n't|"
    r"(?:do|does|did|is|are|was|has|have|wo|ca|could|would|should)nt)\b"
)
_SUGGESTION = re.compile(r"\bwhy don'?t (?:you|we)\b")
_OPENING = r"^\W*(?:(?:oh|ah|well|um+|uh+|hm+|so|actually|sadly|unfortunately|sorry)\W+)*"
_UNDECIDED = re.compile(
    r"\b(?:maybe|perhaps|depends|dunno|idk|unsure|not (?:sure|certain)|no (?:idea|clue)|"
    r"yes (?:and|or) no|"
    r"(?:don'?t|do not|can'?t) (?:know|remember|tell|say)|rather not say)\b"
)
_YES = re.compile(
    _OPENING
    + r"(?:y+e+s+|y$|yea+h?|ye[ph]|yup|ya|aye|sure|ok(?:ay)?|correct|absolutely|definitely|"
    r"certainly|of course|indeed|exactly|please do|please$|go ahead|why not|no problem|👍|"
    r"true$|right$|"
    r"that'?s (?:right|correct)|sounds good|i think so|"
    r"(?:i|we|it|they) (?:do|did|have|has|am|are|is|was|would|will|can|does)\W*$)(?!\w)"
)
_NO = re.compile(
    _OPENING + r"(?:(?:yeah|ok|okay)\W+)?(?:no+(?! problem| worries)|n$|nope|nah|never(?! ?mind)|"
    r"negative|👎|"
    r"false$|not (?:really|yet|now|at all|today|quite)|(?:absolutely|definitely|certainly|"
    r"of course|"
    r"afraid|i'?d rather|probably) not|i don'?t think so|"
    r"(?:i|we|it|they)(?:(?: \w+|'m|'s) not| \w+n'?t)\W*$)(?!\w)"
)


def answer_words(locale: Locale) -> tuple[str, str]:
    return _ANSWER_WORDS.get(locale.language, ("yes", "no"))


def is_negated(text: str) -> bool:
    return bool(_NEGATION.search(_SUGGESTION.sub("", fold(text))))


def yes_or_no(text: str, locale: Locale) -> bool | None:
    plain = fold(text).strip(" .!")
    if _UNDECIDED.search(plain) or re.fullmatch(r"[^,.!]*\?+", plain):
        return None
    if _NO.match(plain):
        return False
    if _YES.match(plain):
        return True
    first = re.match(r"\W*(\w*)", without_accents(plain))
    yes, no = map(without_accents, answer_words(locale))
    return {yes: True, no: False}.get(first[1] if first else "")
