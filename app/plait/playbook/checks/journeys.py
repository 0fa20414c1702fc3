"""Checks each step of a journey by itself, and builds the journey."""

from dataclasses import replace

from plait.playbook.checks.checker import Checker
from plait.playbook.checks.routes import check_routes
from plait.playbook.documents import KeyPath
from plait.playbook.entries import Entry
from plait.playbook.formats import JourneyFormat, StepFormat
from plait.playbook.model import Branch, Journey, Step, Verb
from plait.values import Choice, Slot

MAX_STEPS = 200

VERBS: tuple[Verb, ...] = ("ask", "say", "run", "finish")
_BELONGS_TO = {
    **dict.fromkeys(("collect", "kind", "choices", "pattern", "optional", "branches"), ("ask",)),
    "why": ("ask", "run"),
    "outcomes": ("run",),
    "next": ("ask", "say", "run"),
}


def check_journey(checker: Checker, entry: Entry[JourneyFormat]) -> Journey | None:
    written = entry.value
    checker.condition(entry, checker.common_scope, "A journey's `only_if` reads only variables.")
    if not 0 < len(written.steps) <= MAX_STEPS:
        checker.report(entry, ("steps",), f"a journey has 1 to {MAX_STEPS} steps.")
        return None
    steps: dict[str, Step] = {}
    positions: dict[str, int] = {}
    for position, each in enumerate(written.steps):
        step = _step(checker, entry, position)
        if each.step not in steps:
            steps[each.step], positions[each.step] = step, position
        elif not entry.flawed:
            message = f"there is already a step named `{each.step}`. Rename one."
            checker.report(entry, ("steps", position, "step"), message)
    title = written.title or entry.name.replace("-", " ").replace("_", " ").capitalize()
    journey = Journey(**{**dict(written), "id": entry.name, "title": title, "steps": steps})
    check_routes(checker, entry, journey, positions)
    return journey


def _step(checker: Checker, entry: Entry[JourneyFormat], position: int) -> Step:
    written, at = entry.value.steps[position], ("steps", position)
    verb = _verb(checker, entry, at, written)
    if written.run and (workflow := checker.workflow(entry, (*at, "run"), written.run)):
        for outcome in written.outcomes.keys() - workflow.outcomes:
            advice = checker.nearest(outcome, workflow.outcomes)
            advice = advice or f" It has {', '.join(workflow.outcomes)}."
            message = f"`{workflow.name}` has no outcome `{outcome}`.{advice}"
            checker.report(entry, (*at, "outcomes", outcome), message)
    slot, collect_for = _collected(checker, entry, position)
    step = Step(
        name=written.step,
        verb=verb,
        instruction="" if verb == "run" else getattr(written, verb) or "",
        reply=written.reply,
        exact=written.exact,
        workflow=written.run,
        collect=slot,
        collect_for=collect_for,
        optional=written.optional,
        why=written.why,
        branches=tuple(Branch(**dict(branch)) for branch in written.branches),
        outcomes=written.outcomes,
        next=written.next,
        handover=written.handover,
    )
    if not step.reply and not entry.flawed:
        _check_silence(checker, entry, at, step)
    return step


def _verb(checker: Checker, entry: Entry[JourneyFormat], at: KeyPath, written: StepFormat) -> Verb:
    verbs = [verb for verb in VERBS if getattr(written, verb)]
    if len(verbs) > 1:
        message = f"a step has one verb, and this has {' and '.join(verbs)}. Make it two steps."
        checker.report(entry, (*at, verbs[1]), message)
    elif not verbs and not entry.flawed:
        checker.report(entry, at, f"step `{written.step}` needs one of {', '.join(VERBS)}.")
    for key, owners in _BELONGS_TO.items():
        if len(verbs) == 1 and getattr(written, key) and verbs[0] not in owners:
            message = f"`{key}` does nothing on a `{verbs[0]}` step. It goes with `{owners[0]}`."
            checker.report(entry, (*at, key), message)
    return verbs[0] if verbs else "ask"


def _check_silence(checker: Checker, entry: Entry[JourneyFormat], at: KeyPath, step: Step) -> None:
    if step.exact:
        checker.report(entry, (*at, "exact"), "`exact` needs a `reply` to use word for word.")
    elif step.verb in ("ask", "say") and not (
        step.handover or (step.collect and step.collect.question)
    ):
        message = f"step `{step.name}` has no `reply`, so it needs a language model to word it."
        checker.warn(entry, at, message)


def _collected(
    checker: Checker, entry: Entry[JourneyFormat], position: int
) -> tuple[Slot | None, tuple[str, str] | None]:
    steps, at = entry.value.steps, ("steps", position)
    written = steps[position]
    if not (name := written.collect):
        if written.ask and (written.kind or written.choices or written.pattern):
            checker.report(entry, at, "add `collect`, with a name under which to keep the answer.")
        return None, None
    if not name.isidentifier() or name in (*checker.common_scope, *checker.workflows, "refusal"):
        message = (
            f"`{name}` must be one word that no variable or workflow has, such as `the_answer`."
        )
        checker.report(entry, (*at, "collect"), message)
    slot, owner = _parameter(checker, entry, position, name)
    if written.choices:
        choices = (Choice(it.value, it.label or it.value, it.aliases) for it in written.choices)
        slot = replace(slot, kind="choice", choices=tuple(choices))
    elif written.pattern:
        slot = replace(slot, kind="id", pattern=written.pattern)
    if written.kind and written.kind != slot.kind and (written.choices or written.pattern):
        checker.report(entry, (*at, "kind"), f"this step collects a `{slot.kind}`. Remove `kind`.")
    elif written.kind == "choice" and slot.kind != "choice":
        checker.report(entry, (*at, "kind"), "a `choice` needs `choices` to pick from.")
    return replace(slot, kind=written.kind or slot.kind), owner


def _parameter(
    checker: Checker, entry: Entry[JourneyFormat], position: int, name: str
) -> tuple[Slot, tuple[str, str] | None]:
    """Steps below come first, but a `next` may also lead back up to the one that uses it."""
    steps, at = entry.value.steps, ("steps", position, "collect")
    runs = [step.run for step in (*steps[position:], *steps[:position]) if step.run]
    workflows = [checker.workflows[run] for run in runs if run in checker.workflows]
    for workflow in workflows:
        for parameter in workflow.parameters:
            if parameter.name == name and parameter.source == "customer":
                return parameter.slot, (workflow.name, name)
            if parameter.name == name:
                message = f"`{workflow.name}` never takes `{name}` from the customer."
                checker.report(entry, at, message)
    asked = {each.name for workflow in workflows for each in workflow.parameters}
    if advice := checker.nearest(name, asked - {step.collect for step in steps}):
        checker.warn(entry, at, f"no workflow in this journey takes `{name}`.{advice}")
    return Slot(name, "text"), None
