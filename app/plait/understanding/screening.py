"""The last look at a prompt. Messages were masked on arrival; results and variables were not."""

import re

from plait.understanding.secrets import MASK, mask_cards, take_pin

_SECRET_FIELD = re.compile(
    r"""(\b(?:[a-z\d]+_)*(?:pin|passcode|password|cvv|cvc)(?:_?(?:code|number))?"""
    r"""\\*["']: *(?:\{"value": *)?\\*["']?)[^\s"'\\,}]+""",
    re.IGNORECASE,
)
_DIGITS = re.compile(r"\d\D{0,3}\d\D{0,3}\d")


def without_secrets(prompt: str) -> str:
    return "\n".join(map(_screened, _SECRET_FIELD.sub(rf"\1{MASK}", prompt).split("\n")))


def _screened(line: str) -> str:
    return take_pin(mask_cards(line), expected=False)[0] if _DIGITS.search(line) else line
