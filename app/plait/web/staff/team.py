"""The admin's page: staff accounts and API keys."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from sqlmodel import Session

from plait.store import secrets, staff
from plait.web.access import Admin
from plait.web.backend import Parts
from plait.web.pages import page
from plait.web.staff.accounts import NamedKey, NewMember, invitation_link

router = APIRouter(prefix="/team", include_in_schema=False)


class NewRole(BaseModel):
    role: staff.Role


class Reveal(BaseModel):
    """A secret that the page shows once."""

    title: str
    advice: str
    secret: str


@router.get("")
async def team_page(_: Admin, request: Request, backend: Parts) -> Response:
    read = backend.database.read
    return page(
        request,
        "staff/team.html",
        members=await read(staff.list_staff),
        on_duty={member.id for member in await read(staff.staff_on_duty)},
        keys=await read(secrets.list_api_keys),
        roles=list(staff.Role),
    )


@router.post("/members")
async def add_member(body: NewMember, _: Admin, request: Request, backend: Parts) -> Reveal:
    def add(session: Session) -> Reveal:
        return _invite(session, request, staff.add_staff(session, body.email, body.name, body.role))

    return await backend.database.write(add)


@router.post("/members/{staff_id}/invitation")
async def invite_again(staff_id: str, _: Admin, request: Request, backend: Parts) -> Reveal:
    return await backend.database.write(
        lambda session: _invite(session, request, staff.find_staff(session, staff_id))
    )


@router.post("/members/{staff_id}/role", status_code=204)
async def change_role(staff_id: str, body: NewRole, _: Admin, backend: Parts) -> None:
    await backend.database.write(staff.change_role, staff_id, body.role)


@router.post("/members/{staff_id}/remove", status_code=204)
async def remove_member(staff_id: str, _: Admin, backend: Parts) -> None:
    await backend.database.write(staff.remove_staff, staff_id)


@router.post("/keys")
async def create_key(body: NamedKey, _: Admin, backend: Parts) -> Reveal:
    return Reveal(
        title=f"API key for {body.name}",
        advice="Copy it now. Plait keeps only a digest, so it cannot be shown again.",
        secret=await backend.database.write(secrets.create_api_key, body.name),
    )


@router.post("/keys/revoke", status_code=204)
async def revoke_key(body: NamedKey, _: Admin, backend: Parts) -> None:
    await backend.database.write(secrets.revoke_api_key, body.name)


def _invite(session: Session, request: Request, member: staff.Staff) -> Reveal:
    base_url = request.headers.get("origin") or str(request.base_url)
    return Reveal(
        title=f"Send this link to {member.name}",
        advice="It lets them choose a password. It works once, "
        f"within {secrets.INVITATION_LIFETIME.days} days.",
        secret=invitation_link(base_url, secrets.invite(session, member.id)),
    )
