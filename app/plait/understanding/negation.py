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
        \b(?:(?:i|we)\ (?:really\ )?)?{_DO_NOT}
          \ (?:(?:say|said)\ (?:that\ )?i\ )?
          (?:want|wanna|wanted|need|wish|mean|intend|plan|ask|asked)
        | \b(?:(?:i['’]?m|i\ am|we['’]re|we\ are)\ )?not
          \ (?:trying|looking|asking|planning|calling|here|interested)
        | \bno\ need | \b(?:i['’]d\ |i\ would\ )?rather\ not | ^(?:rather\ than|instead\ of)
        | \b(?:(?:this\ is|it['’]?s|it\ is)\ not|(?:this|it)\ isn['’]?t)(?=\ about)
        | (?:^|(?<=[.,;!?]\ )|\bplease\ |(?<=\bbut\ ))(?P<order>don['’]?t|do\ not)
          (?!\ (?:know|understand|see|get|have|think|remember|recogni[sz]e|like|you|i|we)\b)
    )
    \ (?P<wish>.+?)
    (?= [.,;:!?](?:\s|$) | \s[-–—]\s | [—\n] | $
        | \ (?:but|just|only|because|and\ i|i\ (?:just|only|want|need|would)|i['’](?:m|d)
              |(?:can|could)\ (?:you|i)|how\ do)\b )
    """,
    re.VERBOSE | re.IGNORECASE,
)
# These ask for something to end or to be prevented, which is a request like any other.
_COMPLAINT = re.compile(
    r"(?i)\b(?:any ?more|any longer|again|twice|never|not|\w+n['’]t)\b"
    r"|^to (?:lose|miss|receive|keep|(?:be|get) \w+ed)\b"
)
# "It isn't lost, it is just slow": a denial counts only where a correction follows.
_DENIAL = re.compile(
    r"""(?:^|(?<=[.!?]\ ))(?P<subject>(?:[\w'’]+\ ){1,4}?)
    (?:(?P<verb>is|was|are|did|have|has)(?:n['’]?t|\ not)|not)\ (?P<rest>[\w'’\ ]{1,50}?)
    (?=[,.;]?\ (?:(?:i|it|it['’]?s|i['’]?m|i['’]ve)\ (?:is\ |am\ )?)(?:just|only)\b|,\ just\b)""",
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True)
class Refusal:
    words: str
    affirmed: str
    """The same without its "not"."""


def find_refusals(text: str) -> Iterator[Refusal]:
    for found in _REFUSAL.finditer(text):
        supposed = text[: found.start()].lower().endswith("if ")
        if not (supposed or _COMPLAINT.search(found["wish"])):
            wish = re.sub(r"(?i)^(?:about|for|in) ", "", found["wish"])
            yield Refusal(found[0], f"i want {'to ' if found['order'] else ''}{wish}")
    for found in _DENIAL.finditer(text):
        if not _REFUSAL.search(found[0]):
            yield Refusal(found[0], f"{found['subject']}{found['verb'] or ''} {found['rest']}")
