"""Staff and back-end systems, as clients that are already let in."""

import re

import httpx

from plait.store import secrets, staff
from plait.store.columns import new_id
from plait.web.access import COOKIE


async def hire(backend, role, name="Support One"):
    """A new account, and the cookie of its sign-in."""

    def add(session):
        member = staff.add_staff(session, f"{new_id()}@example.com", name, staff.Role(role))
        return member, secrets.set_password(session, member.id, "no password matches this")

    return await backend.database.write(add)


async def staff_headers(served, role, name="Support One"):
    _, secret = await hire(served.backend, role, name)
    return await with_csrf_token(served.http, secret)


async def with_csrf_token(http, secret):
    cookie = {"Cookie": f"{COOKIE}={secret}"}
    page = await http.get("/account", headers=cookie)
    return cookie | {"X-CSRF-Token": re.search(r'csrf-token" content="(\w+)"', page.text)[1]}


async def system_headers(served, name=None):
    key = await served.backend.database.write(secrets.create_api_key, name or new_id())
    return bearer(key)


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def client_of(app, address="203.0.113.1"):
    transport = httpx.ASGITransport(app, client=(address, 1234))
    return httpx.AsyncClient(transport=transport, base_url="http://plait.test")
