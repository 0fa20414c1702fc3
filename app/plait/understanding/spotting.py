"""Turns the spans that a reader found into commands that give values."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from plait.dialogue.commands import UNSURE, Clear, Set
from plait.dialogue.scene import Request, Scene
from plait.dialogue.topics import is_known
from plait.models.encoder import Encoder
from plait.understanding.choosing import nearest_option
from plait.understanding.reader.layout import Change
from plait.understanding.reader.reading import Found
from plait.understanding.values import extract, parse
from plait.values import Slot

GUESS = 0.4
"""A score at which the value is put to the customer as a question."""
_VOLUNTEERED = 0.7
"""The score from which free text is taken that nobody asked for."""
_ASKED = 0.2
"""The lead that the value asked for has, when two want the same words."""
_EVIDENT = ("time", "email")


def values_from(
    scene: Scene,
    encoder: Encoder,
    request: Request,
    found: Mapping[str, Found],
    text: str,
    asked: str | None,
    opening: bool = False,
) -> Iterator[Set | Clear]:
    """Yield what is new. The same words give only one value, by preference the one asked for.

    `opening` says that these words raised the request, so that they may name any of its choices.
    """
    taken: set[int] = set()
    pairs = [(slot, found.get(slot.name, Found())) for slot in request.slots]
    pairs.sort(key=lambda pair: -pair[1].score - _ASKED * (pair[0].name == asked))
    for slot, each in pairs:
        if _describes_the_answer(scene, request, slot, each, asked) or _qualifies(
            request, slot, each, text
        ):
            continue
        command = _value(scene, request, slot, each, slot.name == asked)
        if slot.choices and not parse(each.text, slot, scene.locale, scene.today).sure:
            wanted = opening or slot.name == asked
            named = _named_choice(scene, request, slot, text, wanted or bool(each.text), opening)
            described = _described_choice(encoder, request, slot, each, text, wanted, opening)
            offers = (it for it in (described, named) if it)
            command = max(offers, key=lambda it: (it.score, len(it.meanings)), default=command)
        is_new = command is not None and not _repeats(scene, request, slot, command)
        start = each.start or 0
        place = (
            {*range(start, start + len(each.text))}
            if command and command.span == each.text
            else set()
        )
        if command and is_new and not place & taken:
            yield command
        elif not is_new and each.change is Change.WRONG and each.score >= _VOLUNTEERED:
            yield Clear(request.id, slot.name, span=text)
        taken |= place


def _qualifies(request: Request, slot: Slot, found: Found, text: str) -> bool:
    """Whether a day or a time only says which choice is meant, as in "my Friday booking"."""
    names = (it.name.replace("_", " ") for it in request.slots if it.kind == "choice")
    return (
        slot.kind in ("date", "time")
        and bool(found.text)
        and any(f"{found.text} {name}".lower() in text.lower() for name in names)
    )


def _describes_the_answer(
    scene: Scene, request: Request, slot: Slot, found: Found, asked: str | None
) -> bool:
    """Whether one choice is named only to point at another, as in "the card on Gold"."""
    others = (
        it for it in request.slots if it.name == asked and it.choices not in ((), slot.choices)
    )
    return bool(slot.choices) and any(
        parse(found.text, other, scene.locale, scene.today).sure for other in others
    )


def overlooked(
    scene: Scene, request: Request, text: str, given: Sequence[Set | Clear]
) -> list[Set]:
    """Return the missing values whose form alone says what they are, as a time's does."""
    known, kinds = {*request.values, *(it.name for it in given)}, [it.kind for it in request.slots]
    missing = (slot for slot in request.slots if slot.name not in known)
    plain = (slot for slot in missing if slot.kind in _EVIDENT and kinds.count(slot.kind) == 1)
    words = text
    for command in given:
        text = text.replace(command.span, ",")
    found = scanned_values(scene, replace(request, slots=tuple(plain), values={}), text, None)
    return [replace(it, span=it.span if it.score >= UNSURE else words) for it in found]


def _value(scene: Scene, request: Request, slot: Slot, found: Found, asked: bool) -> Set | None:
    given = Set(request.id, slot.name, span=found.text, score=found.score)
    if not found.text or slot.kind in ("message", "yes_no"):
        return None
    if slot.choices and found.text:
        given = replace(given, score=1.0)  # The parser checks the words against the choices.
    if found.change in (Change.MORE, Change.LESS) and slot.kind in ("money", "number", "integer"):
        return replace(given, change="more" if found.change is Change.MORE else "less")
    if not is_known(slot):
        return None
    held, clear = slot.name in request.values, found.score >= _VOLUNTEERED
    if held and not (asked or clear):
        given = replace(given, score=GUESS)
    if slot.kind == "text":
        return given if asked or held or clear else None
    # Words that no parser can read are refused aloud only if they were meant as the value.
    meant = asked or (held and clear)
    return given if meant or parse(found.text, slot, scene.locale, scene.today).readings else None


def _named_choice(
    scene: Scene, request: Request, slot: Slot, text: str, expected: bool, opening: bool
) -> Set | None:
    """Return the choice that the words name, where the reader's span does not."""
    slots = [it for it in request.slots if is_known(it) and it.kind not in ("text", "message")]
    held = {name: given.value for name, given in request.values.items()}
    # Read as an answer, more counts as a name, so an opening is first read as none.
    attempts = [None, slot.name] if opening else [slot.name if expected else None]
    for asked in attempts:
        read = extract(
            text, slots, asked=asked, current=held, locale=scene.locale, today=scene.today
        )
        named = read.found.get(slot.name)
        # Unless a list was just shown, a bare number is no place in it.
        if named and not (opening and asked and named.text.isdigit()):
            return Set(request.id, slot.name, (str(named.value),), span=named.text)
    if expected and not opening and slot.name in read.unsure and slot.name not in held:
        meant = tuple(map(str, read.unsure[slot.name]))
        return Set(request.id, slot.name, meant, span=text, score=GUESS)
    return None


def _described_choice(
    encoder: Encoder,
    request: Request,
    slot: Slot,
    found: Found,
    text: str,
    wanted: bool,
    opening: bool,
) -> Set | None:
    """Return the choice that the reader picks. It is a guess unless the encoder picks it too."""
    corrects = found.text and slot.name in request.values
    if found.option is None or not text or not (wanted or corrects):
        return None
    wordings = [(choice.label, *choice.aliases) for choice in slot.choices]
    agreed = found.option == nearest_option(encoder, found.text or text, wordings)
    if opening and not agreed:
        return None
    meant, score = (slot.choices[found.option].value,), found.option_score if agreed else GUESS
    return Set(request.id, slot.name, meant, span=found.text or text, score=score)


def _repeats(scene: Scene, request: Request, slot: Slot, command: Set) -> bool:
    held = request.values.get(slot.name)
    if held is None or command.change:
        return False
    if command.meanings:
        return command.meanings == (str(held.value),)
    if slot.kind == "text":
        return command.span.casefold() == held.shown.casefold()
    return held.value in parse(command.span, slot, scene.locale, scene.today).readings


def scanned_values(scene: Scene, request: Request, text: str, asked: str | None) -> list[Set]:
    """Return the values that the parsers find by themselves, where no reader chooses the spans."""
    slots = [slot for slot in request.slots if is_known(slot) and slot.kind != "message"]
    held = {name: given.value for name, given in request.values.items()}
    read = extract(text, slots, asked=asked, current=held, locale=scene.locale, today=scene.today)
    at_stake = {*held, asked}
    return [
        *(
            Set(request.id, name, (str(each.value),), span=each.text)
            for name, each in read.found.items()
            if held.get(name) != each.value
        ),
        *(
            Set(request.id, name, tuple(map(str, options)), span=text, score=GUESS)
            for name, options in read.unsure.items()
        ),
        *(Set(request.id, name, span=it) for name, it in read.invalid.items() if name in at_stake),
    ]
