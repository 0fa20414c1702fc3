"""Finds quoted words in a message."""

import re


def locate(words: str, text: str) -> re.Match[str] | None:
    """Return where the text has these words, give or take case, spacing and end punctuation."""
    if words.strip() == text.strip():
        return re.search(r"(?s)\S(?:.*\S)?", text)
    pieces = re.sub(r'^[\s,!?"“”]+|[\s.,!?"“”]+$', "", words[:4000]).replace("’", "'").split()
    pattern = r"\s+".join(map(re.escape, pieces)).replace("'", "['’]")
    return re.search(rf"(?<![^\W\d]){pattern}(?![^\W\d])", text, re.IGNORECASE) if pieces else None
