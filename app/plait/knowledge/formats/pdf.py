"""Reads a PDF's text, and its headings from the size and weight of the type."""

import io
import logging
import math
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from pypdf import PageObject, PdfReader
from pypdf.errors import FileNotDecryptedError

from plait.errors import InvalidInput, TooLarge
from plait.knowledge.formats.plain import HEADING_CHARACTERS, unwrap

MAX_PAGES = 500

# It warns of every small flaw that it mends, and most PDFs have some.
logging.getLogger("pypdf").setLevel(logging.ERROR)


@dataclass
class _Line:
    text: str = ""
    size: int = 0
    bold: bool = True


def pdf_to_markdown(content: bytes, max_characters: int) -> str:
    lines = _without_running_heads(_read_pages(content, max_characters))
    if not lines:
        raise InvalidInput("This PDF holds no text. If it is a scan, run text recognition on it.")
    sizes: Counter[int] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    body_size = sizes.most_common(1)[0][0]
    larger = sorted((size for size in sizes if size > body_size), reverse=True)

    def heading_level(line: _Line) -> int:
        if line.size in larger:
            return min(larger.index(line.size) + 1, 5)
        looks_like_one = len(line.text) <= HEADING_CHARACTERS and line.text[-1] not in ".,:"
        return min(len(larger) + 1, 6) if line.bold and looks_like_one else 0

    blocks: list[str] = []
    for level, group in groupby(lines, heading_level):
        texts = [line.text for line in group]
        is_heading = level and sum(map(len, texts)) <= 3 * HEADING_CHARACTERS
        blocks += [f"{'#' * level} {' '.join(texts)}"] if is_heading else unwrap(texts)
    return "\n\n".join(blocks) + "\n"


def _read_pages(content: bytes, max_characters: int) -> list[list[_Line]]:
    pages = []
    try:
        reader = PdfReader(io.BytesIO(content))
        if len(reader.pages) > MAX_PAGES:
            raise TooLarge(f"A PDF may have at most {MAX_PAGES} pages. Split it up.")
        characters = 0
        for page in reader.pages:
            pages.append(_read_page(page))
            characters += sum(len(line.text) for line in pages[-1])
            if characters > max_characters:
                raise TooLarge(
                    f"An article may hold at most {max_characters:,} characters. Split it up."
                )
    except FileNotDecryptedError:
        raise InvalidInput("This PDF needs a password. Save a copy without one.") from None
    except TooLarge:
        raise
    except Exception as error:  # A damaged file makes pypdf fail in many built-in ways.
        raise InvalidInput("This PDF is damaged, or is not a PDF. Export it again.") from error
    return pages


def _read_page(page: PageObject) -> list[_Line]:
    lines = [_Line()]

    def visit(text: str, outer: list[float], inner: list[float], font: Any, size: float) -> None:
        scale = math.hypot(*outer[2:4]) * math.hypot(*inner[2:4])
        for number, part in enumerate(text.split("\n")):
            if number:
                lines.append(_Line())
            line = lines[-1]
            line.text += part
            if part.strip():
                line.size = max(line.size, round(size * scale))
                line.bold &= "bold" in str(font and font.get("/BaseFont")).lower()

    page.extract_text(visitor_text=visit)
    for line in lines:
        # Ligatures become letters again, and what a broken font left unprintable goes.
        words = unicodedata.normalize("NFKC", line.text).split()
        line.text = "".join(filter(str.isprintable, " ".join(words))).strip()
    return [line for line in lines if line.text]


def _without_running_heads(pages: list[list[_Line]]) -> list[_Line]:
    """Drops what most pages repeat at their top or bottom, such as "Page 2 of 9"."""

    def shape(line: _Line) -> tuple[str, int]:
        return re.sub(r"\d+", "0", line.text), line.size

    edges = Counter(key for page in pages for key in set(map(shape, page[:1] + page[-1:])))
    return [
        line
        for page in pages
        for place, line in enumerate(page)
        if 0 < place < len(page) - 1 or edges[shape(line)] <= max(1, len(pages) / 2)
    ]
