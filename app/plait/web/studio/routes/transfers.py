"""Guidelines to and from a spreadsheet, and articles from files."""

import asyncio
from pathlib import PureWindowsPath

from fastapi import APIRouter, Response, UploadFile

from plait.errors import Fault, InvalidInput
from plait.knowledge.articles import read_article
from plait.playbook.check import check
from plait.playbook.spreadsheet import Imported, export_guidelines, import_guidelines
from plait.web.studio.contents import Contents, article_data
from plait.web.studio.desk import Desk, Location, go_to
from plait.web.studio.wording import in_words

router = APIRouter(prefix="/studio", include_in_schema=False)

FAULTS_SHOWN = 10


@router.get("/guidelines.csv")
async def export_spreadsheet(desk: Desk) -> Response:
    content = await asyncio.to_thread(export_guidelines, desk.workspace.draft.sources)
    headers = {"Content-Disposition": 'attachment; filename="guidelines.csv"'}
    return Response(content, media_type="text/csv", headers=headers)


@router.post("/guidelines/import")
async def import_spreadsheet(desk: Desk, file: UploadFile) -> dict[str, str]:
    workspace, name, content = desk.workspace, _name_of(file), await file.read()

    def read() -> tuple[Imported, Contents]:
        imported = import_guidelines(workspace.draft.sources, name, content)
        report = check(imported.sources, desk.bench.catalog.workflows)
        if faults := imported.in_rows(report.errors):
            raise _refusal(faults)
        return imported, Contents(imported.sources)

    imported, contents = await asyncio.to_thread(read)
    differences = contents.differences_from(workspace.draft)
    if not (edits := workspace.edits_for(differences, desk.me.name)):
        raise InvalidInput("This file says the same as the draft, so nothing was changed.")
    await desk.bench.save(workspace, edits)
    counts = f"{len(imported.added)} added and {len(imported.changed)} changed."
    warnings = (in_words(warning.message) for warning in imported.warnings)
    return {"next": "/studio/review", "news": " ".join([counts, *warnings])}


@router.post("/articles/upload")
async def upload_articles(desk: Desk, files: list[UploadFile]) -> Location:
    """Kept as Markdown, so that `plait pull` can write them out."""
    edits = []
    for file in files:
        name = _name_of(file)
        try:
            text = await asyncio.to_thread(read_article, name, await file.read())
        except InvalidInput as error:
            raise InvalidInput(f"{name}: {error}") from None
        if not text.strip():
            raise InvalidInput(f"{name} has no text in it.")
        if not desk.workspace.draft.find("article", name):
            name = f"{PureWindowsPath(name).stem}.md"
        edits.append(desk.workspace.edit("article", name, article_data(text), desk.me.name))
    if len({edit.name for edit in edits}) < len(edits):
        raise InvalidInput("Two of these files have the same name. Rename one of them.")
    await desk.bench.save(desk.workspace, edits)
    return go_to("/studio/articles")


def _name_of(file: UploadFile) -> str:
    name = PureWindowsPath(file.filename or "").name
    if not name or len(name) > 150 or not name.isprintable():
        raise InvalidInput("Choose a file whose name has at most 150 ordinary characters.")
    return name


def _refusal(faults: list[Fault]) -> InvalidInput:
    lines = [f"Line {fault.line}: {in_words(fault.message)}" for fault in faults[:FAULTS_SHOWN]]
    more = [f"And {len(faults) - FAULTS_SHOWN} more."] if faults[FAULTS_SHOWN:] else []
    return InvalidInput("\n".join(["Nothing was imported.", *lines, *more]))
