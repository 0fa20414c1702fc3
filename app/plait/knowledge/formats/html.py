"""Keeps a web page's own content, without its menus, scripts and pictures."""

import re
from contextlib import suppress

from bs4 import BeautifulSoup, Tag
from bs4.dammit import EncodingDetector
from markdownify import MarkdownConverter

from plait.errors import InvalidInput
from plait.text import decode

_NOT_CONTENT = (
    "title, script, style, template, noscript, svg, img, iframe, select, nav, footer, "
    "body > header, body > aside, [role=navigation], [role=banner], [role=contentinfo]"
)


def html_to_markdown(content: bytes) -> str:
    page = BeautifulSoup(_decode_page(content), "html.parser")
    names = [tag for tag in (page.find("h1"), page.title) if tag and tag.get_text().strip()]
    title = " ".join(names[0].get_text().split()) if names else ""
    body = page.select_one("main, [role=main]") or page
    for element in body.select(_NOT_CONTENT):
        element.extract()
    for question in body.select("summary, dt"):
        question.name = "h4"
    converter = MarkdownConverter(heading_style="ATX", bullets="-", table_infer_header=True)
    try:
        _close_open_tags(body)
        text = re.sub(r"\n{3,}", "\n\n", converter.convert_soup(body)).strip()
    except RecursionError:
        raise InvalidInput("This page's tags are nested too deeply to read.") from None
    return f"# {title}\n\n{text}\n" if title and not body.find("h1") else f"{text}\n"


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
