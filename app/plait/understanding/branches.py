"""Tells which of a question's expected answers a reply means."""

import re
from collections.abc import Sequence
from functools import lru_cache

from plait.models.encoder import Encoder, Vectors
from plait.understanding.act_examples import normalise
from plait.understanding.parsing.polarity import is_negated, yes_or_no
from plait.understanding.phrasing import subject_words
from plait.values import Choice, Locale

_NEAR = 0.4
_NEAR_WITH_A_WIDE_LEAD = 0.33
_WIDE_LEAD = 0.2
_MARGIN = 0.08
_OPPOSITE = 0.25
_MOST_CHOICES = 20
_DESCRIPTION = re.compile(r"(?i)\b(?:the|that|whichever)(?: [\w-]+){0,3} one\b[^.!?]*")
_UNCHANGED = re.compile(
    r"\b(?:still|same|unchanged|persists?|worse|fail(?:s|ed|ing)?|broken|dead|useless)\b"
)
_NO_DIFFERENCE = re.compile(
    r"(?:it'?s |still |just |the )*(?:same|nothing)(?: as before| thing| changed| happened)?$"
    r"|.*\bno (?:change|difference|luck|joy)$"
)
_AS_BEFORE = re.compile(r"\bstill(?: \w+){1,3}$|^still |^(?:\w+ ){0,2}same\b")
_TROUBLE_GONE = re.compile(
    r"\bno (?:more|longer)\b|\bno (?:problems?|issues?|errors?)\b|\bany ?more\b"
)
_OPENING_ANSWER = re.compile(
    r"^\W*(?:yes|yeah|yep|yup|ok|okay|no(?=\W*[,.!]| i\b| it\b)|nope|nah)\b\W*", re.I
)


def pick_branch(
    encoder: Encoder, locale: Locale, text: str, options: Sequence[Sequence[str]]
) -> int | None:
    reply = normalise(text)
    repeated = [i for i, option in enumerate(options) if reply in map(normalise, option)]
    if not (reply and options and all(options)) or len(repeated) == 1:
        return repeated[0] if repeated else None
    answer = yes_or_no(text, locale)
    if _NO_DIFFERENCE.match(reply):
        answer = False
    stances = [_stance(option, locale) for option in options]
    by_answer = stances.index(answer) if answer is not None and stances.count(answer) == 1 else None
    rest = _OPENING_ANSWER.sub("", text)
    if answer is not None and len(normalise(rest).split()) < 2:
        return (
            by_answer if by_answer is not None or rest == text else _nearest(encoder, rest, options)
        )
    by_meaning = _nearest(encoder, rest, options)
    if by_meaning is None and " but " in rest:  # What follows is the news; the rest is its story.
        by_meaning = _nearest(encoder, rest.rpartition(" but ")[2], options)
    if by_meaning is None:
        if answer is None and _AS_BEFORE.search(reply) and stances.count(False) == 1:
            return stances.index(False)
        contrary = re.search(r"\bbut\b", reply) or (answer and _is_negative(rest))
        return None if contrary else by_answer
    return by_meaning


def described_choice(encoder: Encoder, text: str, choices: Sequence[Choice]) -> Choice | None:
    """A guess, to be checked with the customer."""
    description = _DESCRIPTION.search(text)
    if not (description and subject_words(description[0])) or len(choices) < 2:
        return None
    labels = _vectors(encoder, tuple(choice.label for choice in choices[:_MOST_CHOICES]))
    likeness = labels @ encoder.encode([description[0]])[0]
    second, best = likeness.argsort()[-2:]
    return choices[best] if likeness[best] - likeness[second] >= _MARGIN else None


def _stance(option: Sequence[str], locale: Locale) -> bool | None:
    """Whether a bare yes or a bare no belongs to this branch."""
    answers = {yes_or_no(example, locale) for example in option} - {None}
    if len(answers) == 1:
        return answers.pop()
    negative = sum(map(_is_negative, option)) / len(option)
    return None if answers or negative == 0.5 else negative < 0.5


def _is_negative(text: str) -> bool:
    if _TROUBLE_GONE.search(text.lower()) and not re.search(r"\bwork", text.lower()):
        return False
    return is_negated(text) or bool(_UNCHANGED.search(text.lower()))


def _nearest(encoder: Encoder, text: str, options: Sequence[Sequence[str]]) -> int | None:
    if not normalise(text):
        return None
    vector = encoder.encode([text])[0]
    negative = _is_negative(text.rpartition(" but ")[2])
    nearest = [_two_nearest(encoder, option, vector, negative) for option in options]
    # One example may be near by accident, so the lead is judged on two.
    scores = [sum(pair) / len(pair) for pair in nearest]
    best = scores.index(max(scores))
    lead = scores[best] - max(scores[:best] + scores[best + 1 :], default=0.0)
    near = _NEAR if lead < _WIDE_LEAD else _NEAR_WITH_A_WIDE_LEAD
    return best if nearest[best][0] >= near and lead >= _MARGIN else None


def _two_nearest(
    encoder: Encoder, examples: Sequence[str], vector: Vectors, negative: bool
) -> list[float]:
    similarities = _vectors(encoder, tuple(examples)) @ vector
    scores = [
        float(similarity) - _OPPOSITE * (_is_negative(example) != negative)
        for example, similarity in zip(examples, similarities, strict=True)
    ]
    return sorted(scores, reverse=True)[:2]


@lru_cache(maxsize=512)
def _vectors(encoder: Encoder, examples: tuple[str, ...]) -> Vectors:
    return encoder.encode(examples)
