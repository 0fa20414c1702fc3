"""Starting, finding and rating conversations."""

import hashlib
from typing import Annotated, Literal

from fastapi import APIRouter, Header, Request
from pydantic import BaseModel
from sqlmodel import Session

from plait.conversation.identity import Identity
from plait.store.conversations import Conversation, find_conversation
from plait.store.inbox import recent_conversations
from plait.store.traces import list_traces, rate_reply
from plait.web.access import PUBLIC, Customer
from plait.web.backend import Backend, Parts
from plait.web.customer import wire
from plait.web.fields import Key
from plait.web.guards import caller_address
from plait.web.tokens import Issuer

router = APIRouter(tags=["Customers"])


class Agent(BaseModel):
    name: str


class Visitor(BaseModel):
    token: str


class Rating(BaseModel):
    rating: Literal[1, -1] | None


async def open_conversation(
    backend: Backend,
    identity: Identity,
    key: str | None,
    *,
    title: str | None = None,
    greet: bool = False,
) -> Conversation:
    """A `key` leads a retried request to the conversation that its first try opened."""
    wanted_id = key and hashlib.sha256(f"{identity.subject}\0{key}".encode()).hexdigest()[:32]
    return await backend.conversations.open(identity, title, greet, wanted_id)


@router.get("/agent", dependencies=PUBLIC)
async def read_agent(backend: Parts) -> Agent:
    return Agent(name=backend.conversations.agent_name)


@router.post("/visitors", status_code=201, dependencies=PUBLIC)
async def create_visitor(request: Request, issuer: Issuer) -> Visitor:
    """A token for someone whom the host site has not signed in."""
    _, token = await issuer.for_new_visitor(caller_address(request))
    return Visitor(token=token)


@router.post("/sessions", status_code=201)
async def create_session(
    proof: Customer,
    backend: Parts,
    body: wire.NewSession | None = None,
    allow_greeting: bool = False,
    idempotency_key: Annotated[Key | None, Header()] = None,
) -> wire.Session:
    title = body.title if body else None
    conversation = await open_conversation(
        backend, proof.identity, idempotency_key, title=title, greet=allow_greeting
    )
    return wire.Session.of(conversation)


@router.get("/sessions")
async def list_sessions(proof: Customer, backend: Parts) -> list[wire.Session]:
    """The caller's 50 latest conversations, latest first."""
    found = await backend.database.read(recent_conversations, owner=proof.identity.subject)
    return [wire.Session.of(conversation) for conversation in found]


@router.get("/sessions/{session_id}")
async def read_session(session_id: str, proof: Customer, backend: Parts) -> wire.Session:
    owner = proof.identity.subject
    return wire.Session.of(await backend.database.read(find_conversation, session_id, owner=owner))


@router.get("/sessions/{session_id}/ratings")
async def list_ratings(session_id: str, proof: Customer, backend: Parts) -> dict[str, int]:
    """The thumbs that the customer has given, by the `trace_id` of the reply."""

    def ratings(session: Session) -> dict[str, int]:
        find_conversation(session, session_id, owner=proof.identity.subject)
        return {
            trace.id: trace.rating for trace in list_traces(session, session_id) if trace.rating
        }

    return await backend.database.read(ratings)


@router.put("/sessions/{session_id}/ratings/{trace_id}", status_code=204)
async def rate(
    session_id: str, trace_id: str, body: Rating, proof: Customer, backend: Parts
) -> None:
    def record(session: Session) -> None:
        find_conversation(session, session_id, owner=proof.identity.subject)
        rate_reply(session, session_id, trace_id, body.rating)

    await backend.database.write(record)
