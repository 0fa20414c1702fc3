"""Reads an article in any supported format as Markdown, the one form that Plait keeps."""

from pathlib import PurePosixPath

from plait.errors import InvalidInput, TooLarge
from plait.knowledge.formats.plain import text_to_markdown
from plait.text import decode

ARTICLE_SUFFIXES = (".md", ".markdown", ".txt", ".html", ".htm", ".pdf")
MAX_ARTICLE_BYTES = 10_000_000
MAX_ARTICLE_CHARACTERS = 1_000_000


def read_article(name: str, content: bytes) -> str:
    """Raises InvalidInput, whose message leaves naming the file to the caller."""
    suffix = PurePosixPath(name).suffix.lower()
    if suffix not in ARTICLE_SUFFIXES:
        raise InvalidInput(f"An article's name must end in one of {', '.join(ARTICLE_SUFFIXES)}.")
    if len(content) > MAX_ARTICLE_BYTES:
        raise TooLarge(f"An article may be at most {MAX_ARTICLE_BYTES // 10**6} MB. Split it up.")
    if suffix == ".pdf":
        from plait.knowledge.formats.pdf import pdf_to_markdown

        return pdf_to_markdown(content, MAX_ARTICLE_CHARACTERS)
    if suffix in (".html", ".htm"):
        from plait.knowledge.formats.html import html_to_markdown

        return _within_limit(html_to_markdown(content))
    text = _within_limit(decode(content))
    return text_to_markdown(text) if suffix == ".txt" else text


def _within_limit(text: str) -> str:
    if len(text) > MAX_ARTICLE_CHARACTERS:
        raise TooLarge(
            f"An article may hold at most {MAX_ARTICLE_CHARACTERS:,} characters. Split it up."
        )
    return text
