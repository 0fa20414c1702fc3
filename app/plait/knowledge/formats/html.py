"""Keeps a web page's own content, without its menus, scripts and pictures."""

import re
from contextlib import suppress
from copy import copy
from itertools import count, takewhile

from bs4 import BeautifulSoup, Tag
from bs4.dammit import EncodingDetector
from markdownify import MarkdownConverter

from plait.errors import InvalidInput, TooLarge
from plait.text import decode

_NOT_CONTENT = (
    "title, script, style, template, noscript, svg, img, iframe, select, nav, footer, "
    "body > header, body > aside, [role=navigation], [role=banner], [role=contentinfo]"
)
_TOO_DEEP = "This page's tags are nested too deeply to read."
MAX_COPIED_CELLS = 20_000


def read_page(content: bytes) -> BeautifulSoup:
    """Return the page, with every table as a plain grid."""
    page = BeautifulSoup(_decode_page(content), "html.parser")
    try:
        _close_open_tags(page)
        _spread_merged_cells(page)
    except RecursionError:
        raise InvalidInput(_TOO_DEEP) from None
    return page


def html_to_markdown(content: bytes) -> str:
    page = read_page(content)
    names = [tag for tag in (page.find("h1"), page.title) if tag and tag.get_text().strip()]
    title = " ".join(names[0].get_text().split()) if names else ""
    body = page.select_one("main, [role=main]") or page
    drop_menus(body)
    for question in body.select("summary, dt"):
        question.name = "h4"
    converter = MarkdownConverter(heading_style="ATX", bullets="-", table_infer_header=True)
    try:
        text = re.sub(r"\n{3,}", "\n\n", converter.convert_soup(body)).strip()
    except RecursionError:
        raise InvalidInput(_TOO_DEEP) from None
    return f"# {title}\n\n{text}\n" if title and not body.find("h1") else f"{text}\n"


def drop_menus(page: Tag) -> None:
    for element in page.select(_NOT_CONTENT):
        element.extract()


def _decode_page(content: bytes) -> str:
    """Editors re-save a page without changing its declaration, so Unicode is tried first."""
    declared = EncodingDetector.find_declared_encoding(content, is_html=True)
    try:
        content.decode()
    except UnicodeDecodeError:
        if declared and not declared.startswith(("utf", "iso-8859-1", "latin")):
            with suppress(LookupError, UnicodeDecodeError):
                content = content.decode(declared).encode()
    return decode(content)


def _close_open_tags(body: Tag) -> None:
    """HTML lets these end tags be left out, and Python's parser then nests the siblings."""
    for names, container in ((("tr",), "table"), (("td", "th"), "tr"), (("li",), ("ul", "ol"))):
        for element in body.find_all(names):
            outer = element.find_parent(names)
            if outer and outer.find_parent(container) is element.find_parent(container):
                outer.insert_after(element)


def _spread_merged_cells(page: Tag) -> None:
    """A merged cell is repeated in each place that it covers, so that every row reads alone."""
    room = MAX_COPIED_CELLS
    for table in (
        table for table in page.find_all("table") if table.select("[rowspan], [colspan]")
    ):
        rows = [row for row in table.find_all("tr") if row.find_parent("table") is table]
        grid: list[dict[int, Tag]] = [{} for _ in rows]
        for top, row in enumerate(rows):
            for cell in row.find_all(("td", "th"), recursive=False):
                left = next(place for place in count() if place not in grid[top])
                covered = grid[top : top + (_span(cell, "rowspan") or len(rows))]
                width = _span(cell, "colspan") or 1
                if (room := room - len(covered) * width + 1) < 0:
                    raise TooLarge("This page's merged cells cover too many others.")
                for line in covered:
                    line.update({place: copy(cell) for place in range(left, left + width)})
                cell.extract()
        for row, cells in zip(rows, grid, strict=True):
            row.extend(
                [cells.get(place) or Tag(name="td") for place in range(max(cells, default=-1) + 1)]
            )
        _join_header_rows(rows)


def _span(cell: Tag, name: str) -> int:
    written = str(cell.attrs.pop(name, "1")).strip()
    return int(written[:6]) if written.isdecimal() else 1


def _join_header_rows(rows: list[Tag]) -> None:
    """Markdown has one row of column names, so "Price" over "Express" becomes "Price Express"."""
    for row in (
        takewhile(lambda row: not row.find("td"), rows[1:-1]) if not rows[0].find("td") else ()
    ):
        for above, below in zip(rows[0].find_all("th"), row.find_all("th"), strict=False):
            if below.get_text().strip() not in above.get_text():
                above.append(f" {below.get_text()}")
        row.extract()
