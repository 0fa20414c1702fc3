"""Checks variables, stock phrases and signals."""

from plait.playbook.checks.checker import AGENT, Checker
from plait.playbook.entries import Entry
from plait.playbook.formats import SIGNALS, VariableFormat, seconds_in
from plait.playbook.model import Variable
from plait.playbook.phrases import stock_phrases
from plait.playbook.shapes import ANYTHING

_TAKEN = ("agent", "refusal", "loop", "true", "false", "none", "self")


def check_variable(checker: Checker, entry: Entry[VariableFormat]) -> Variable:
    written = entry.value
    if not entry.name.isidentifier():
        checker.report(entry, (), "a variable's name is one word: letters, digits and `_`.")
    elif entry.name in (*_TAKEN, *checker.workflows):
        checker.report(entry, (), f"`{entry.name}` already means something in replies. Rename it.")
    given = [key for key in ("value", "claim", "workflow") if getattr(written, key) is not None]
    if len(given) != 1 and not entry.flawed:
        checker.report(entry, (), f"`{entry.name}` needs exactly one of value, claim and workflow.")
    if written.workflow:
        _check_source(checker, entry, written.workflow)
    for key in ("field", "refresh"):
        if getattr(written, key) and not written.workflow:
            checker.report(entry, (key,), f"`{key}` only goes with `workflow`.")
    refresh = seconds_in(written.refresh) if written.refresh else Variable.refresh
    return Variable(**{**dict(written), "name": entry.name, "refresh": refresh})


def _check_source(checker: Checker, entry: Entry[VariableFormat], name: str) -> None:
    if not (workflow := checker.workflow(entry, ("workflow",), name)):
        return
    asked = [it.name for it in workflow.parameters if it.source == "customer" and it.required]
    if not workflow.read_only:
        message = f"`{name}` can change things, and a variable is refreshed without asking."
        checker.report(entry, ("workflow",), f"{message} Use a read-only workflow.")
    elif asked:
        message = f"`{name}` needs `{asked[0]}` from the customer, and a variable cannot ask."
        checker.report(entry, ("workflow",), message)
    shape = checker.results[name]
    for key in entry.value.field.split(".") if entry.value.field else ():
        fields = shape.fields or {}
        if key not in fields and not shape.open:
            advice = checker.nearest(key, fields) or f" It has {', '.join(fields) or 'none'}."
            checker.report(entry, ("field",), f"`{name}` has no field `{key}`.{advice}")
        shape = fields.get(key, ANYTHING)


def check_phrases(checker: Checker) -> dict[str, str]:
    stock = stock_phrases()
    for name, entry in checker.entries.phrases.items():
        if name not in stock:
            checker.report(
                entry, (), f"no stock phrase named `{name}`.{checker.nearest(name, stock)}"
            )
            continue
        scope = {**dict.fromkeys(stock[name].fields, ANYTHING), **AGENT}
        checker.template(entry, (), entry.value.text, scope, "A phrase has only its own fields.")
    own = {name: entry.value.text for name, entry in checker.entries.phrases.items()}
    return {name: own.get(name, phrase.text) for name, phrase in stock.items()}


def check_signals(checker: Checker) -> dict[str, tuple[str, ...]]:
    for name, entry in checker.entries.signals.items():
        if name not in SIGNALS:
            advice = checker.nearest(name, SIGNALS) or f" There are: {', '.join(SIGNALS)}."
            checker.report(entry, (), f"no signal named `{name}`.{advice}")
    return {name: entry.value.examples for name, entry in checker.entries.signals.items()}
