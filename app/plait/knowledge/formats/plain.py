"""Finds the structure that plain text only implies: headings, lists and wrapped lines."""

import re

HEADING_CHARACTERS = 70

_BULLET = re.compile(r"^(?:[•◦▪●‣·]\s*|[-*+–]\s+)")
_ITEM = re.compile(r"- |\d{1,2}[.)] ")
_UNDERLINE = re.compile(r"([=\-_~*])\1{2,}")


def text_to_markdown(text: str) -> str:
    groups = [
        [" ".join(line.split()) for line in group.splitlines() if line.strip()]
        for group in re.split(r"\n\s*\n", text.strip())
    ]
    blocks: list[str] = []
    for number, lines in enumerate(groups):
        if _opens_with_heading(lines, first=number == 0, last=number == len(groups) - 1):
            blocks.append(f"{'##' if blocks else '#'} {lines.pop(0).lstrip('# ')}")
        blocks += unwrap([line for line in lines if not _UNDERLINE.fullmatch(line)])
    return "\n\n".join(blocks) + "\n"


def unwrap(lines: list[str]) -> list[str]:
    """Joins the lines that a margin broke, and keeps apart those that the writer did."""
    margin = max(map(len, lines), default=0)
    blocks: list[str] = []
    previous = ""
    for line in lines:
        line = _BULLET.sub("- ", line)
        if not blocks or _ITEM.match(line) or not _continues(previous, line, margin):
            blocks.append(line)
        elif re.search(r"[^\W\d]-$", previous):
            blocks[-1] += line
        else:
            blocks[-1] += f" {line}"
        previous = line
    return blocks


def _continues(previous: str, line: str, margin: int) -> bool:
    next_word_would_not_fit = len(previous) + len(line.split()[0]) >= max(0.85 * margin, 55)
    return line[0].islower() or next_word_would_not_fit


def _opens_with_heading(lines: list[str], *, first: bool, last: bool) -> bool:
    if not lines or len(lines[0]) > HEADING_CHARACTERS or _UNDERLINE.fullmatch(lines[0]):
        return False
    line, rest = lines[0], lines[1:]
    if rest and _UNDERLINE.fullmatch(rest[0]):
        return True
    if line[-1] in ".,;:!。|" or ": " in line or _BULLET.match(line) or _ITEM.match(line):
        return False
    if not rest:
        return not last
    stands_alone = not _continues(line, rest[0], max(map(len, lines)))
    return stands_alone and (first or line.isupper() or line.endswith("?"))
