"""A workflow's parameters, read from the marks on its request model."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, time
from decimal import Decimal
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from plait.errors import InvalidInput, did_you_mean
from plait.sdk import Caller, FromContext, FromCustomer
from plait.values import Choice, Slot, ValueKind

KINDS: dict[Any, ValueKind] = {
    Decimal: "money",
    float: "number",
    int: "integer",
    bool: "yes_no",
    date: "date",
    time: "time",
    str: "text",
}


@dataclass(frozen=True)
class Parameter:
    slot: Slot
    source: Literal["customer", "context"] = "customer"
    required: bool = True
    take_only_choice: bool = False
    context_key: str | None = None
    find_choices: Callable[[Caller], Awaitable[Sequence[Choice]]] | None = None
    adapter: TypeAdapter[Any] | None = field(default=None, repr=False, compare=False)

    @property
    def name(self) -> str:
        return self.slot.name

    @property
    def has_choices(self) -> bool:
        """Whether `Runner.choices` has any. Fixed ones are on the slot as well."""
        return bool(self.find_choices or self.slot.choices)

    def problem_with(self, value: object) -> str | None:
        try:
            if self.adapter:
                self.adapter.validate_python(value)
        except ValidationError as error:
            return first_problem(error)
        return None


def first_problem(error: ValidationError) -> str:
    """Pydantic's message as a sentence for the customer."""
    words = error.errors()[0]["msg"].removeprefix("Value error, ")
    for jargon in ("Decimal input ", "Input ", "String "):
        if words.startswith(jargon):
            words = f"It {words.removeprefix(jargon)}"
    return words.rstrip(".") + "."


def read_parameter(name: str, info: FieldInfo) -> Parameter:
    marks = [mark for mark in info.metadata if isinstance(mark, FromCustomer | FromContext)]
    if len(marks) != 1:
        raise InvalidInput(
            f"the parameter `{name}` must say where its value comes from, once: "
            'Annotated[..., FromCustomer("Question?")] or Annotated[..., FromContext("name")].'
        )
    mark, required = marks[0], info.is_required()
    constrained: Any = Annotated[info.annotation, *info.metadata]
    adapter: TypeAdapter[Any] = TypeAdapter(constrained)
    if isinstance(mark, FromContext):
        return Parameter(
            Slot(name, "text"), "context", required, context_key=mark.key, adapter=adapter
        )
    if not required and info.get_default(call_default_factory=True) is not None:
        raise InvalidInput(
            f"the parameter `{name}` comes from the customer, so it cannot have a default. "
            "Remove the default, or make it None if the value is optional."
        )
    return Parameter(
        _slot(name, info, mark),
        required=required,
        take_only_choice=mark.take_only_choice,
        find_choices=mark.choices,
        adapter=adapter,
    )


def _slot(name: str, info: FieldInfo, mark: FromCustomer) -> Slot:
    annotation = _without_none(info.annotation)
    fixed = _fixed_choices(annotation)
    kind = mark.kind or (
        "choice" if fixed or mark.choices else "id" if mark.pattern else KINDS.get(annotation)
    )
    if kind not in get_args(ValueKind):
        kinds = get_args(ValueKind)
        raise InvalidInput(
            f"the parameter `{name}` needs a `kind`, one of: {', '.join(kinds)}."
            + did_you_mean(str(kind), kinds)
        )
    assert kind is not None
    question = mark.question or info.description or f"What is the {name.replace('_', ' ')}?"
    return Slot(name, kind, question, fixed, mark.pattern, mark.why)


def _without_none(annotation: Any) -> Any:
    if get_origin(annotation) in (Union, UnionType):
        others = [member for member in get_args(annotation) if member is not NoneType]
        if len(others) == 1:
            return others[0]
    return annotation


def _fixed_choices(annotation: Any) -> tuple[Choice, ...]:
    values: Sequence[Any] = ()
    if get_origin(annotation) is Literal:
        values = get_args(annotation)
    elif isinstance(annotation, type) and issubclass(annotation, Enum):
        values = [member.value for member in annotation]
    if not all(isinstance(value, str) for value in values):
        return ()
    return tuple(Choice(value, value.replace("_", " ")) for value in values)
