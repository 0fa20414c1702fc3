"""One request, one reply: for front ends that know nothing of events."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, BeforeValidator

from plait.conversation.conversations import Incoming
from plait.store.conversations import Event
from plait.web.access import CustomerOrStranger
from plait.web.backend import Parts
from plait.web.customer.sessions import open_conversation
from plait.web.failures import Unauthenticated
from plait.web.fields import Key, MessageText
from plait.web.guards import caller_address
from plait.web.tokens import Issuer

router = APIRouter(tags=["Customers"])

REPLY_SECONDS = 60

# Many front ends send "" for an id that they do not have yet.
OptionalKey = Annotated[Key | None, BeforeValidator(lambda key: None if key == "" else key)]


class ChatRequest(BaseModel):
    message: MessageText
    session_id: OptionalKey = None
    message_id: OptionalKey = None
    confirmation_id: OptionalKey = None


class Confirmation(BaseModel):
    id: str
    text: str


class ChatReply(BaseModel):
    session_id: str
    response: str
    sources: list[str]
    confirmation: Confirmation | None
    token: str | None = None


@router.post("/chat", response_model_exclude_unset=True)
async def chat(
    body: ChatRequest, proof: CustomerOrStranger, request: Request, backend: Parts, issuer: Issuer
) -> ChatReply:
    """`token` comes to a visitor who had none, or who has just identified. Send it from then on."""
    address, conversations = caller_address(request), backend.conversations
    if proof is None and body.session_id:
        raise Unauthenticated("Send the `token` of this conversation as `Authorization: Bearer`.")
    identity, token = (proof.identity, None) if proof else await issuer.for_new_visitor(address)
    session_id = body.session_id or (await open_conversation(backend, identity, body.message_id)).id
    incoming = Incoming(body.message, body.message_id, body.confirmation_id, address=address)
    posted, replies = await conversations.ask(identity, session_id, incoming, REPLY_SECONDS)
    if posted.identified:
        token = await issuer.for_customer(posted.identified.subject)
    reply = _as_one_reply(session_id, replies)
    if token:
        reply.token = token
    return reply


def _as_one_reply(session_id: str, messages: list[Event]) -> ChatReply:
    files = [source["file"] for event in messages for source in event.details.get("sources", ())]
    asked = [found for event in messages if (found := event.details.get("confirmation"))]
    return ChatReply(
        session_id=session_id,
        response="\n\n".join(event.text for event in messages),
        sources=list(dict.fromkeys(files)),
        confirmation=Confirmation(**asked[-1]) if asked else None,
    )
