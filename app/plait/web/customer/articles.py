"""The articles that replies name as their sources."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel

from plait.errors import NotFound
from plait.knowledge.outline import public_address, split_front_matter
from plait.knowledge.passages import split_article
from plait.web.access import CustomerOrStranger
from plait.web.backend import Parts
from plait.web.pages import page

router = APIRouter(tags=["Customers"])


class Article(BaseModel):
    title: str
    text: str
    url: str | None = None
    """Its public address, if it has one."""


@router.get(
    "/articles/{file:path}", response_model=Article, responses={200: {"content": {"text/html": {}}}}
)
async def read_article(
    file: str, proof: CustomerOrStranger, request: Request, backend: Parts
) -> Article | Response:
    """A page for a browser, else Markdown. With a token, it is from that customer's release."""
    releases = backend.releases
    release_id = releases.assigned(proof.identity.subject) if proof else releases.live_id()
    text = (await backend.engines.get(release_id)).topics.playbook.articles.get(file)
    if text is None:
        raise NotFound("There is no such article. It may have been withdrawn.")
    article = _titled(file, text)
    if "text/html" in request.headers.get("accept", ""):
        if article.url:
            return RedirectResponse(article.url)
        return page(request, "article.html", article=article)
    return article


def _titled(file: str, text: str) -> Article:
    title, url = split_article(file, text).title, public_address(text)
    text = split_front_matter(text)[1]
    first, _, rest = text.lstrip().partition("\n")
    return Article(title=title, text=rest.strip() if first.strip("# ") == title else text, url=url)
