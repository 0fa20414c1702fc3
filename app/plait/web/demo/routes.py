"""A sample host site, with a picker that signs in as one of the project's sample customers."""

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from jinja2 import PackageLoader
from pydantic import BaseModel

from plait.errors import NotFound
from plait.web.backend import Parts
from plait.web.demo.loopback import require_loopback
from plait.web.demo.suggestions import suggestions
from plait.web.pages import templates
from plait.web.tokens import Issuer

router = APIRouter(include_in_schema=False, dependencies=[Depends(require_loopback)])

_templates = templates.overlay(loader=PackageLoader("plait.web.demo"))
_static_files = StaticFiles(packages=[("plait.web.demo", "static")])


class SignIn(BaseModel):
    customer: str
    verified: bool = False


@router.get("/")
async def demo_page(request: Request, backend: Parts) -> HTMLResponse:
    playbook = await backend.releases.playbook(backend.releases.live_id())
    page = _templates.get_template("demo.html").render(
        agent=playbook.agent,
        customers=backend.catalog.hooks.sample_customers,
        suggestions=suggestions(playbook),
        address=request.base_url,
    )
    return HTMLResponse(page)


@router.get("/demo/static/{file}")
async def demo_file(file: str, request: Request) -> Response:
    return await _static_files.get_response(file, request.scope)


@router.post("/demo/sign-in")
async def demo_sign_in(choice: SignIn, backend: Parts, issuer: Issuer) -> dict[str, str]:
    if all(sample.id != choice.customer for sample in backend.catalog.hooks.sample_customers):
        raise NotFound("The project declares no such sample customer.")
    return {"token": await issuer.for_customer(choice.customer, verified=choice.verified)}
