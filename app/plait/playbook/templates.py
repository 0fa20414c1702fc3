"""Renders replies and conditions in a sandbox where nothing can run long or grow large."""

import operator
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextvars import ContextVar
from decimal import Decimal
from functools import cache, lru_cache, wraps
from typing import Any

from jinja2 import StrictUndefined, Template, UndefinedError, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import LoopContext
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer

from plait.errors import PlaitError
from plait.playbook.amounts import Amount, as_number, with_amounts
from plait.playbook.filters import locale_filters
from plait.playbook.template_syntax import parse
from plait.values import Locale

MAX_REPLY_CHARACTERS = 20_000
MAX_LOOP_STEPS = 2_000
MAX_NUMBER = 10**18
LOOP_FIELDS = ("index", "index0", "revindex", "first", "last", "length")

# Each of these returns about as much as it is given. `sum`, `join` and `replace` are wrapped.
_JINJA_FILTERS = (
    "abs", "capitalize", "count", "default", "first", "float", "int", "items", "last", "length",
    "list", "lower", "map", "max", "min", "reject", "rejectattr", "reverse", "select",
    "selectattr", "sort", "string", "title", "trim", "truncate", "unique", "upper",
)  # fmt: skip
_ARITHMETIC = {
    "+": operator.add, "-": operator.sub, "*": operator.mul,
    "/": operator.truediv, "//": operator.floordiv, "%": operator.mod,
}  # fmt: skip

_steps_left: ContextVar[int] = ContextVar("steps_left")


class TemplateFault(PlaitError):
    """A template could not be rendered. The message is for its author, not for the customer."""


def render(template: str, context: Mapping[str, Any], locale: Locale) -> str:
    try:
        text = _run(template, context, locale)
    except Exception as error:
        raise TemplateFault(f"A reply could not be written: {error}.") from error
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"(?<=\S) {2,}(?=\S)", " ", text)).strip()


def holds(condition: str, context: Mapping[str, Any], locale: Locale) -> bool:
    try:
        return bool(_run(condition_template(condition), context, locale))
    except (UndefinedError, TypeError):
        # A value that is missing, or empty, is neither more nor less than another.
        return False
    except Exception as error:
        raise TemplateFault(f"`only_if` could not be worked out: {error}.") from error


def condition_template(condition: str) -> str:
    bare = re.sub(r"^\s*\{\{(.*)\}\}\s*$", r"\1", condition, flags=re.DOTALL)
    return "{% if (" + bare + ") %}yes{% endif %}"


def known_filters() -> Mapping[str, Callable[..., Any]]:
    filters = _sandbox(Locale()).filters
    return {name: each for name, each in filters.items() if name.isidentifier()}


def known_tests() -> list[str]:
    return sorted(_sandbox(Locale()).tests)


def _run(template: str, context: Mapping[str, Any], locale: Locale) -> str:
    _steps_left.set(MAX_LOOP_STEPS)
    text = ""
    for piece in _compiled(template, locale).generate(with_amounts(context)):
        text = _bounded(text + piece)
    return text


@lru_cache(maxsize=4096)
def _compiled(template: str, locale: Locale) -> Template:
    sandbox = _sandbox(locale)
    tree = _Bounds().visit(parse(template))
    return sandbox.from_string(tree.set_environment(sandbox))


class _Bounds(NodeTransformer):
    """Counts the steps of every loop, and measures everything that is put together."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = self._through("<counted>", node.iter)
        stored = isinstance(node, nodes.Tuple) and node.ctx == "store"
        if isinstance(node, nodes.Concat | nodes.List | nodes.Tuple | nodes.Dict) and not stored:
            return self._through("<bounded>", node)
        return node

    @staticmethod
    def _through(name: str, node: Any) -> nodes.Filter:
        return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


class _Unfolded(CodeGenerator):
    """Jinja works out constant output while compiling, where no loop is being counted."""

    def _output_child_to_const(self, node: nodes.Expr, frame: Frame, finalize: Any) -> str:
        if not isinstance(node, nodes.TemplateData):
            raise nodes.Impossible
        return node.data


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(_ARITHMETIC)
    code_generator_class = _Unfolded

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        """Only data is reachable, so a field named `items` or `title` is never a method."""
        if isinstance(obj, LoopContext) and argument in LOOP_FIELDS:
            return getattr(obj, argument)
        try:
            return obj[argument]
        except (TypeError, LookupError):
            return self.undefined(obj=obj, name=argument)

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        first, second = as_number(left), as_number(right)
        if first is None or second is None:
            if operator != "+":
                raise TypeError(f"`{operator}` needs two numbers")
            return _bounded(left + right)
        result = _ARITHMETIC[operator](first, second)
        if abs(result) > MAX_NUMBER:
            raise ValueError("a number grew too large")
        whole = isinstance(left, int) and isinstance(right, int) and result == int(result)
        return int(result) if whole else Amount(f"{result:f}")


@cache
def _sandbox(locale: Locale) -> _Sandbox:
    sandbox = _Sandbox(undefined=StrictUndefined, optimized=False, finalize=_printable)
    jinja = sandbox.filters
    sandbox.globals.clear()
    # With text on its left, Python's `%` formats, to any width.
    sandbox.tests |= {
        "divisibleby": lambda number, by: int(number) % int(by) == 0,
        "even": lambda number: int(number) % 2 == 0,
        "odd": lambda number: int(number) % 2 == 1,
    }
    sandbox.filters = {
        **{name: _measured(jinja[name]) for name in _JINJA_FILTERS},
        **{name: _measured(each) for name, each in locale_filters(locale).items()},
        "join": lambda items, separator="": _joined(map(str, items), separator),
        "replace": lambda text, old, new: _joined(str(text).split(old), new),
        "round": lambda number, places=0: Amount(round(Decimal(str(number)), min(abs(places), 12))),
        "sum": _sum,
        "<counted>": _counted,
        "<bounded>": _bounded,
    }
    return sandbox


def _measured(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def measured(*args: Any, **kwargs: Any) -> Any:
        _spend_step()
        result = function(*args, **kwargs)
        return list(_counted(result)) if isinstance(result, Iterator) else result

    return measured


def _joined(texts: Iterable[str], separator: str) -> str:
    text = ""
    for position, piece in enumerate(_counted(texts)):
        text = _bounded(text + (separator if position else "") + piece)
    return text


def _sum(items: Iterable[Any], attribute: str | None = None) -> Amount:
    return Amount(sum(Decimal(str(item[attribute] if attribute else item)) for item in items))


def _counted(items: Iterable[Any] | None) -> Iterator[Any]:
    for item in () if items is None else items:
        _spend_step()
        yield item


def _spend_step() -> None:
    _steps_left.set(_steps_left.get() - 1)
    if _steps_left.get() < 0:
        raise ValueError(f"it took more than {MAX_LOOP_STEPS:,} steps")


def _bounded(value: Any) -> Any:
    if len(value if isinstance(value, str) else repr(value)) > MAX_REPLY_CHARACTERS:
        raise ValueError(f"it grew past {MAX_REPLY_CHARACTERS:,} characters")
    return value


def _printable(value: Any) -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return "" if value is None else value
