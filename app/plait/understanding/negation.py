"""Finds where an English message rules a request out: "I don't want to ...", "no need to ...".

Only a negated wish counts. "It doesn't work" and "I don't understand" are topics in themselves.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_DO_NOT = r"(?:don['’]?t|do\ not|didn['’]?t|did\ not|never)(?:\ (?:really|actually|even))?"
_REFUSAL = re.compile(
    rf"""
    (?:
        \b(?:(?:i|we)\ (?:really\ )?)?{_DO_NOT}\ (?:want|wanted|need|wish|mean|intend|plan|ask|asked)
        | \b(?:(?:i['’]?m|i\ am|we['’]re|we\ are)\ )?not
          \ (?:trying|looking|asking|planning|calling|here|interested)
        | \bno\ need | \b(?:i['’]d\ |i\ would\ )?rather\ not | \b{_DO_NOT}\ wanna
        | \b(?:(?:this\ is|it['’]?s|it\ is)\ not|(?:this|it)\ isn['’]?t)(?=\ about)
        | (?:^|(?<=[.,;!?]\ )|\bplease\ |(?<=\bbut\ ))(?:don['’]?t|do\ not)
          (?!\ (?:know|understand|see|get|have|think|remember|recogni[sz]e|like|you|i|we)\b)
    )
    \ (?P<wish>.+?)
    (?= [.,;:!?](?:\s|$) | \s[-–—]\s | [—\n] | $
        | \ (?:but|just|only|because|i|i['’](?:m|d)|(?:can|could)\ (?:you|i)|how\ do)\b )
    """,
    re.VERBOSE | re.IGNORECASE,
)
# "I don't want it any more" asks for something to end.
_ENDING = re.compile(r"\b(?:any ?more|any longer|again)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Refusal:
    words: str
    affirmed: str
    """The same wish without its "not"."""


def find_refusals(text: str) -> Iterator[Refusal]:
    for found in _REFUSAL.finditer(text):
        if not _ENDING.search(found["wish"]):
            wish = re.sub(r"(?i)^(?:about|for|in) ", "", found["wish"])
            yield Refusal(found[0], f"i want {wish}")
