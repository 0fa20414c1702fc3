"""`plait articles`."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from plait.cli.options import ProjectOption
from plait.errors import PlaitError

if TYPE_CHECKING:
    from plait.importing.folder import Imported, Skipped

commands = typer.Typer()
articles = typer.Typer(no_args_is_help=True, help="Bring in help articles.")
commands.add_typer(articles, name="articles")


@articles.command("import")
def import_articles(
    source: Annotated[
        str, typer.Argument(help="A site or sitemap, a .json export, a .csv or a .docx file.")
    ],
    project: ProjectOption = None,
    into: Annotated[
        str | None, typer.Option(help="The folder in knowledge/. Default: the source's name.")
    ] = None,
    max_pages: Annotated[int, typer.Option(min=1, help="The most to fetch from a site.")] = 500,
) -> None:
    """Write a help centre into knowledge/. Run it again to update what has changed."""
    import httpx

    from plait.importing.files import read_file
    from plait.importing.folder import file_name
    from plait.importing.site import PAGE_SECONDS, Site
    from plait.settings import load_settings
    from plait.telemetry.progress import progress

    knowledge = load_settings(project).project / "knowledge"
    if not source.lower().startswith(("http://", "https://")):
        _keep(read_file(Path(source)), knowledge / file_name(into or Path(source).stem))
        return
    with httpx.Client(timeout=PAGE_SECONDS) as http, progress("Reading", "pages") as report:
        found = Site(source, max_pages, http).read(report)
        _keep(found, knowledge / file_name(into or urlsplit(source).hostname or "site"))


def _keep(found: Iterable["Imported | Skipped"], path: Path) -> None:
    from plait.importing.folder import Folder, Skipped

    folder, counts = Folder(path), Counter[str]()
    for each in found:
        if isinstance(each, Skipped):
            print(f"Skipped {each.what}: {each.why}.")
            continue
        try:
            file, result = folder.keep(each)
        except OSError as error:
            raise PlaitError(f"{error.filename} cannot be written: {error.strerror}.") from None
        counts[result] += 1
        if result == "edited here, so kept":
            print(f"{file.name} was edited here, so it is kept. Delete it to take the source's.")
    if not counts:
        raise PlaitError("No articles were found.")
    for file in folder.left_over():
        print(f"{file.name} was not in the source this time. Delete it if it is withdrawn.")
    print(f"knowledge/{path.name}: {'; '.join(f'{n:,} {what}' for what, n in counts.items())}.")
