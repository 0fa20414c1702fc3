"""Keeps a reasoning model's thoughts out of its answer, when a server leaves them in the text.

A chat template may put the opening tag in the prompt. The thoughts then look like a reply until
the closing tag comes.
"""

OPENING, CLOSING = "<think>", "</think>"


def has_thoughts(text: str) -> bool:
    return CLOSING in text or OPENING in text


def without_thoughts(text: str) -> str:
    if not has_thoughts(text):
        return text
    return text.rpartition(CLOSING)[2].partition(OPENING)[0].lstrip()
