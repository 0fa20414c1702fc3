"""Gives each stretch of the message to the slot that it suits best, and settles each slot."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from plait.understanding.parsing.cues import (
    Role,
    corrects,
    direction_of,
    is_in_a_question,
    neighbours,
    role_of,
    slot_words,
    words_before,
)
from plait.understanding.parsing.mentions import Candidate, Situation
from plait.understanding.parsing.message import blank
from plait.values import Slot, Value

_ORIGINS = (Role.SOURCE, Role.HELD)
_RANGE = re.compile(r" ?(?:to|-|until|till|through) ?")
_ALTERNATIVE = re.compile(r",? (?:or|nor|and)(?: the| my| a)? ")


@dataclass(frozen=True)
class Claim:
    candidate: Candidate
    role: Role


@dataclass(frozen=True)
class Verdict:
    """What a message says about one slot."""

    wanted: tuple[Candidate, ...]
    readings: tuple[Value, ...]
    refused: frozenset[Value]

    @property
    def doubtful(self) -> bool:
        return len(self.readings) > 1 or any(
            candidate.doubtful or not candidate.readings for candidate in self.wanted
        )


def allocate(candidates: list[Candidate], text: str, situation: Situation) -> list[Claim]:
    if situation.asked or situation.current:
        candidates = [
            c for c in candidates if c.slot.kind == "id" or not is_in_a_question(text, c.start)
        ]
    candidates = [replace(c, doubtful=True) if _is_an_aside(c, text) else c for c in candidates]
    groups = _overlapping(_split_ranges(candidates, text, situation))
    hidden = text
    for group in groups:
        hidden = blank(hidden, group[0].start, group[0].end)
    claims = []
    for group, role in zip(groups, _roles(groups, text, situation), strict=True):
        scores = [_affinity(candidate, role, hidden, situation) for candidate in group]
        best = [c for c, score in zip(group, scores, strict=True) if score == max(scores)]
        tied = len({candidate.slot.name for candidate in best}) > 1
        claims += [Claim(replace(c, doubtful=c.doubtful or tied), role) for c in best]
    return claims


def _is_an_aside(candidate: Candidate, text: str) -> bool:
    """The sum in "why do I owe $60? Also, send some money" may belong to the question alone."""
    goes_on = re.search(r"(?:\?|\band\b|\balso\b) +\w", text[candidate.end :][:200])
    is_sum = candidate.slot.kind == "money"
    return is_sum and bool(goes_on) and is_in_a_question(text, candidate.start)


def _split_ranges(candidates: list[Candidate], text: str, situation: Situation) -> list[Candidate]:
    """ "June 3 to 7" is two answers where two dates are wanted."""
    split = []
    for candidate in candidates:
        link = _RANGE.search(text, candidate.start, candidate.end)
        is_pair = candidate.slot.kind == "date" and len(situation.of_kind("date")) == 2
        if (
            link
            and is_pair
            and len(candidate.readings) == 2
            and re.search(r"\d\w?\w?$", text[: link.start()])
        ):
            split += [
                replace(candidate, end=link.start(), readings=candidate.readings[:1]),
                replace(candidate, start=link.end(), readings=candidate.readings[1:]),
            ]
        else:
            split.append(candidate)
    return split


def _overlapping(candidates: list[Candidate]) -> list[list[Candidate]]:
    groups: list[list[Candidate]] = []
    for candidate in sorted(candidates, key=lambda c: (c.start, -c.end)):
        if groups and candidate.start < groups[-1][0].end:
            groups[-1].append(candidate)
        else:
            groups.append([candidate])
    return groups


def _roles(groups: list[list[Candidate]], text: str, situation: Situation) -> list[Role]:
    spans = [group[0] for group in groups]
    replaceable = len(spans) > 1 or any(span.slot.name in situation.current for span in spans)
    roles = [role_of(text, span.start, span.end, replaceable=replaceable) for span in spans]
    for index, (first, second) in enumerate(pairwise(spans)):
        between = text[first.end : second.start]
        shared = [a.slot for a in groups[index] for b in groups[index + 1] if a.slot is b.slot]
        if not shared:
            continue
        is_pair = any(len(_alike(slot, situation)) > 1 for slot in shared)
        spans_both = between == " and " and words_before(text, first.start).endswith("between ")
        if _RANGE.fullmatch(between) or spans_both:
            if is_pair and roles[index] is not Role.REFUSED:
                roles[index : index + 2] = Role.SOURCE, Role.WANTED
            elif spans_both or (roles[index] is not Role.SOURCE and first.slot.kind != "choice"):
                roles[index : index + 2] = Role.PLAIN, Role.PLAIN
        elif roles[index + 1] is Role.PLAIN and (
            _ALTERNATIVE.fullmatch(between) or corrects(between)
        ):
            refuses = roles[index] is Role.REFUSED and not _ALTERNATIVE.fullmatch(between)
            roles[index + 1] = Role.PLAIN if refuses or roles[index] is Role.HELD else roles[index]
    return roles


def _affinity(candidate: Candidate, role: Role, text: str, situation: Situation) -> float:
    slot = candidate.slot
    others = {word for other in situation.slots if other is not slot for word in slot_words(other)}
    own = (slot_words(slot) - others) | set(slot.name.lower().split("_")) - {"to", "from"}
    before, after = neighbours(text, candidate.start, candidate.end)
    if slot.kind == "choice" and role is Role.WANTED:
        before = ""  # In "move my seat to the aisle", the seat is what moves.
    score = candidate.strength + 4 * (after in own) + 1.5 * (before in own)
    if slot.name == situation.asked and candidate.readings:
        score += 0.05 if role is Role.WANTED else 1
    if role is Role.REFUSED and situation.current.get(slot.name) in candidate.readings:
        score += 2
    direction = _direction(slot, situation)
    if direction is not Role.PLAIN and role in (*_ORIGINS, Role.WANTED):
        score += 2 if (direction is Role.SOURCE) == (role in _ORIGINS) else -2
    return score


def _alike(slot: Slot, situation: Situation) -> list[Slot]:
    return [other for other in situation.of_kind(slot.kind) if other.choices == slot.choices]


def _direction(slot: Slot, situation: Situation) -> Role:
    """Of two like slots that do not say which is which, the first is the "from"."""
    pair = _alike(slot, situation)
    own = direction_of(slot)
    if own is not Role.PLAIN or len(pair) != 2 or slot.kind in ("money", "number", "integer"):
        return own
    other = direction_of(pair[pair[0] is slot])
    is_source = pair[0] is slot if other is Role.PLAIN else other is Role.WANTED
    return Role.SOURCE if is_source else Role.WANTED


def settle(slot: Slot, claims: list[Claim], text: str, situation: Situation) -> Verdict:
    own = [claim for claim in claims if claim.candidate.slot is slot]
    refused = frozenset(
        reading
        for claim in own
        if claim.role is Role.REFUSED
        for reading in claim.candidate.readings
    )
    live = list(_uncorrected([claim for claim in own if _answers(claim, text, situation)], text))
    if slot.kind != "money" or any(claim.role in _ORIGINS for claim in own):
        live = [claim for claim in live if claim.role is Role.WANTED] or live
    wanted = tuple(claim.candidate for claim in live)
    readings = [reading for c in wanted for reading in c.readings if reading not in refused]
    return Verdict(wanted, _narrowed(wanted, readings, text), refused)


def _narrowed(wanted: tuple[Candidate, ...], readings: list[Value], text: str) -> tuple[Value, ...]:
    """In "the Gold one, the cheaper", the second pointer settles what the first left open."""
    if len(wanted) == 2 and wanted[0].slot.kind == "choice":
        first, second = wanted
        shared = [
            value for value in first.readings if value in second.readings and value in readings
        ]
        if shared and not re.search(r"\b(?:or|and)\b", text[first.end : second.start]):
            return tuple(shared)
    return tuple(dict.fromkeys(readings))


def _answers(claim: Claim, text: str, situation: Situation) -> bool:
    slot = claim.candidate.slot
    if claim.role not in _ORIGINS:
        return claim.role is not Role.REFUSED
    direction = _direction(slot, situation)
    if direction is not Role.PLAIN:
        return direction is Role.SOURCE
    goes_on = re.search(r"\b(?:to|want|like|for|with)\b", text[claim.candidate.end :])
    if slot.kind in ("id", "email", "date", "time"):
        return True
    if (slot.kind == "choice" and claim.role is Role.HELD) or slot.kind == "money":
        return False
    return slot.name == situation.asked and not goes_on and slot.kind != "choice"


def _uncorrected(claims: list[Claim], text: str) -> Iterator[Claim]:
    for claim, following in zip(claims, [*claims[1:], None], strict=False):
        if not (following and corrects(text[claim.candidate.end : following.candidate.start])):
            yield claim
