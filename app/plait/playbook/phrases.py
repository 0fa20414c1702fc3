"""The stock phrases that Plait comes with."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from plait.playbook.documents import read_document
from plait.playbook.validation import Format, Text, Texts


class StockPhrase(Format):
    text: Text
    note: Text = ""
    fields: Texts = ()


@cache
def stock_phrases() -> Mapping[str, StockPhrase]:
    text = files(__package__).joinpath("phrases.yaml").read_text(encoding="utf-8")
    entries = read_document("phrases.yaml", text).data
    return {name: StockPhrase.model_validate(entry) for name, entry in entries.items()}
