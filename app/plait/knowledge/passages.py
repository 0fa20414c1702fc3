"""Cuts articles into passages: runs of whole sentences that stay inside one section."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import PurePosixPath

from plait.knowledge.outline import Piece, outline, plain, render

PASSAGE_CHARACTERS = 800
SECTION_MARK = " > "
_NAME_CHARACTERS = 190


@dataclass(frozen=True, slots=True)
class Passage:
    file: str
    title: str
    headings: tuple[str, ...]
    pieces: tuple[Piece, ...]

    @property
    def text(self) -> str:
        return render(self.pieces)

    @property
    def sentences(self) -> list[str]:
        return [plain(piece.text) for piece in self.pieces]

    @property
    def words(self) -> str:
        """What the models read."""
        return self.in_context(" ".join(self.sentences))

    def in_context(self, text: str) -> str:
        """The text after its title and headings, which often name what it only calls "it"."""
        # An exported article is often named by its id, which would only be noise to a model.
        is_an_id = sum(map(str.isdigit, self.title)) > sum(map(str.isalpha, self.title))
        names = self.headings if is_an_id else (self.title, *self.headings)
        return "\n".join([*(f"{name}:" for name in names if name), text])


@dataclass(frozen=True)
class Article:
    file: str
    title: str
    text: str
    passages: tuple[Passage, ...]

    @property
    def named_passages(self) -> dict[str, Passage]:
        """Each by its file and heading, as `taught/` names it."""
        named: dict[str, Passage] = {}
        for passage in self.passages:
            heading = " ".join((passage.headings or (self.title,))[-1].split())
            stem = f"{self.file}{SECTION_MARK}{heading}"[:_NAME_CHARACTERS].strip()
            names = (f"{stem} ({nth})" if nth > 1 else stem for nth in count(1))
            named[next(name for name in names if name not in named)] = passage
        return named


def split_article(file: str, text: str, title: str = "") -> Article:
    own_title, sections = outline(text)
    title = title or own_title or _title_from_name(file)
    passages = tuple(
        Passage(file, title, section.headings, pieces)
        for section in sections
        for pieces in _runs(section.pieces)
    )
    return Article(file, title, text, passages)


def _title_from_name(file: str) -> str:
    words = re.sub(r"[-_\s]+", " ", PurePosixPath(file).stem).strip()
    return words[:1].upper() + words[1:]


def _runs(pieces: list[Piece]) -> Iterator[tuple[Piece, ...]]:
    """Runs of about equal length, so that no scrap is left at the end."""
    lengths = [len(plain(piece.text)) + 1 for piece in pieces]
    share = sum(lengths) / math.ceil(sum(lengths) / PASSAGE_CHARACTERS)
    start = filled = 0
    for place, length in enumerate(lengths):
        introduced = place > 0 and pieces[place - 1].text.endswith(":") and filled < 1.25 * share
        if filled >= share - length / 2 and place > start and not introduced:
            yield tuple(pieces[start:place])
            start, filled = place, 0
        filled += length
    yield tuple(pieces[start:])
