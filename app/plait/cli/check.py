"""`plait check`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from plait.cli.options import ProjectOption
from plait.errors import Fault

if TYPE_CHECKING:
    from plait.playbook.model import Playbook
    from plait.runs.catalog import Catalog

WARNINGS_SHOWN = 10

commands = typer.Typer()


@commands.command()
def check(
    project: ProjectOption = None,
    everything: Annotated[bool, typer.Option("--all", help="List every warning.")] = False,
) -> None:
    """Report every fault in the guidelines, journeys, articles and workflows."""
    from plait.playbook.check import check as check_sources
    from plait.playbook.project import read_files
    from plait.runs.catalog import survey
    from plait.settings import load_settings

    folder = load_settings(project).project
    catalog, broken = survey(folder)
    sources, unread = read_files(folder)
    report = check_sources(sources, catalog.workflows, all_loaded=not broken)
    faults = [*broken, *(() if broken else _missing_pin_check(catalog)), *unread, *report.faults]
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
    if errors or report.playbook is None:
        print(f"{_count(len(errors), 'fault')}{noted}.")
        raise typer.Exit(1)
    print(f"No faults{noted}: {_contents(report.playbook, catalog)}.")


def _missing_pin_check(catalog: "Catalog") -> Iterator[Fault]:
    guarded = [name for name, spec in catalog.workflows.items() if spec.access == "verified"]
    if guarded and catalog.hooks.check_pin is None:
        message = (
            f"there is no PIN check, so only customers whose token says `verified` can use "
            f"{', '.join(guarded)}. Add `Hooks(check_pin=...)` to a file here."
        )
        yield Fault("workflows/", 1, message, warning=True)


def _contents(playbook: "Playbook", catalog: "Catalog") -> str:
    parts = {
        "guideline": playbook.guidelines,
        "journey": playbook.journeys,
        "article": playbook.articles,
        "workflow": catalog.workflows,
    }
    return ", ".join(_count(len(entries), noun) for noun, entries in parts.items())


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
