"""Types for text that arrives in a request and will be stored."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from plait.conversation.intake import check_text
from plait.settings import MAX_MESSAGE_CHARACTERS


def require_storable(value: object) -> object:
    """JSON can carry two things that databases and UTF-8 cannot."""
    if isinstance(value, str):
        if "\0" in value:
            raise ValueError("It contains a NUL character")
        try:
            value.encode()
        except UnicodeEncodeError:
            raise ValueError("It contains half of a surrogate pair, which is not text") from None
    return value


def _require_message(text: str) -> str:
    """Before anything is stored, so that a refused message leaves no empty conversation."""
    check_text(text)
    return text


Storable = BeforeValidator(require_storable)

MessageText = Annotated[
    str,
    Field(json_schema_extra={"minLength": 1, "maxLength": MAX_MESSAGE_CHARACTERS}),
    Storable,
    AfterValidator(_require_message),
]
Key = Annotated[str, StringConstraints(min_length=1, max_length=200), Storable]
Line = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200), Storable]
Note = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000), Storable]
