"""`plait check`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from plait.cli.options import ProjectOption
from plait.errors import Fault

if TYPE_CHECKING:
    from plait.playbook.model import Playbook
    from plait.runs.catalog import Catalog
    from plait.settings import Settings

WARNINGS_SHOWN = 10
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

commands = typer.Typer()


@commands.command()
def check(
    project: ProjectOption = None,
    everything: Annotated[bool, typer.Option("--all", help="List every warning.")] = False,
) -> None:
    """Report every fault in the guidelines, journeys, articles and workflows."""
    from plait.settings import load_settings

    faults, contents = inspect_project(load_settings(project), list_untaught=everything)
    errors = [fault for fault in faults if not fault.warning]
    warnings = [fault for fault in faults if fault.warning]
    shown = warnings if everything else warnings[:WARNINGS_SHOWN]
    for fault in shown:
        print(fault)
    if hidden := len(warnings) - len(shown):
        print(f"... and {_count(hidden, 'more warning')}. `plait check --all` lists them.")
    for fault in errors:
        print(fault)
    noted = f", {_count(len(warnings), 'warning')}" if warnings else ""
    if errors:
        print(f"{_count(len(errors), 'fault')}{noted}.")
        raise typer.Exit(1)
    print(f"No faults{noted}: {contents}.")


def inspect_project(settings: "Settings", list_untaught: bool = False) -> tuple[list[Fault], str]:
    """Its faults, and a count of what it holds."""
    from plait.playbook.check import check as check_sources
    from plait.playbook.project import read_files
    from plait.runs.catalog import survey
    from plait.teaching.lessons import plan

    catalog, broken = survey(settings.project)
    sources, unread = read_files(settings.project)
    report = check_sources(sources, catalog.workflows, all_loaded=not broken)
    faults = [*broken, *(() if broken else _missing_pin_check(catalog)), *unread, *report.faults]
    if report.playbook is None:
        return faults, ""
    todo, contents = plan(report.playbook, sources), _contents(report.playbook, catalog)
    for lesson in todo.due:
        if lesson.taught or list_untaught:
            state = "has changed since it was taught" if lesson.taught else "is untaught"
            faults.append(Fault(lesson.file, 1, f"`{lesson.name}` {state}.", warning=True))
    contents += f".\n{todo.summary} See `plait teach --help`" if todo.due else ""
    return [*faults, *_still_english(report.playbook, settings)], contents


def _still_english(playbook: "Playbook", settings: "Settings") -> Iterator[Fault]:
    from plait.playbook.phrases import stock_phrases
    from plait.settings import OWN_ENCODER

    if playbook.agent.locale.language == "en":
        return
    gaps = []
    if settings.encoder == OWN_ENCODER:
        gaps.append(f"the default encoder reads only English. Set PLAIT_ENCODER={MULTILINGUAL}")
    if not playbook.signals:
        gaps.append("there is no signals.yaml, so few ways of saying yes or cancel are understood.")
    if left := [name for name, it in stock_phrases().items() if playbook.phrases[name] == it.text]:
        gaps.append(
            f"phrases.yaml leaves {_count(len(left), 'stock phrase')} in English, such as "
            f"`{left[0]}`. `plait schema phrases` prints them all."
        )
    yield from (Fault("guidelines/agent.yaml", 1, gap, warning=True) for gap in gaps)


def _missing_pin_check(catalog: "Catalog") -> Iterator[Fault]:
    guarded = [name for name, spec in catalog.workflows.items() if spec.access == "verified"]
    by_guests = any(it.access == "verified" for it in catalog.hooks.identifications)
    if guarded and catalog.hooks.check_pin is None and not by_guests:
        message = (
            f"there is no PIN check, so only customers whose token says `verified` can use "
            f"{', '.join(guarded)}. Add `Hooks(check_pin=...)` to a file here, or an "
            "`Identification` that earns `verified`."
        )
        yield Fault("workflows/", 1, message, warning=True)


def _contents(playbook: "Playbook", catalog: "Catalog") -> str:
    parts = {
        "guideline": playbook.guidelines,
        "journey": {**playbook.journeys, **playbook.called_only},
        "article": playbook.articles,
        "workflow": catalog.workflows,
    }
    return ", ".join(_count(len(entries), noun) for noun, entries in parts.items())


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
