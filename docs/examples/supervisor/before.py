"""A shop's assistant as a LangGraph supervisor: a model routes each message to a specialist."""

import json
from dataclasses import dataclass
from typing import Annotated
from uuid import uuid4

import httpx
from fastapi import FastAPI, Header
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command
from pydantic import BaseModel

from .after.workflows._refund import refund_graph

ROUTING = """Route the customer's message. Answer in JSON, with "next" and, if known, "order".
- "help": questions about delivery and other policies.
- "refunds": they want their money back. If no order number is known, choose "ask_order".
- "thanks": they praise the shop."""
POLICIES = "Delivery takes two to four working days, and is free for orders over $50."


@dataclass
class Context:
    customer_id: str
    http: httpx.AsyncClient


class State(MessagesState):
    order: str
    message: str


class Message(BaseModel):
    message: str
    session_id: str | None = None


def supervisor_graph(model: BaseChatModel) -> StateGraph:
    async def supervisor(state: State) -> Command:
        answer = await model.ainvoke([SystemMessage(ROUTING), *state["messages"]])
        decision = json.loads(answer.text)
        return Command(goto=decision["next"], update={"order": decision.get("order", "")})

    async def help(state: State) -> dict:
        answer = await model.ainvoke([SystemMessage(POLICIES), *state["messages"]])
        return {"message": answer.text}

    graph = StateGraph(State, Context).add_node(supervisor).add_node(help)
    graph.add_node("thanks", lambda _: {"message": "That's kind of you. I'll tell the team."})
    graph.add_node("ask_order", lambda _: {"message": "What is the order number?"})
    graph.add_node("refunds", refund_graph)
    graph.add_node("remember", lambda state: {"messages": AIMessage(state["message"])})
    for specialist in ("help", "thanks", "ask_order", "refunds"):
        graph.add_edge(specialist, "remember")
    return graph.add_edge(START, "supervisor")


def create_app(model: BaseChatModel, http: httpx.AsyncClient, sessions: dict[str, str]) -> FastAPI:
    """`sessions` gives the customer of each bearer token."""
    app, graph = FastAPI(), supervisor_graph(model).compile(InMemorySaver())

    @app.post("/chat")
    async def chat(body: Message, authorization: Annotated[str, Header()]) -> dict[str, str]:
        customer, session_id = sessions[authorization.split()[-1]], body.session_id or uuid4().hex
        config = {"configurable": {"thread_id": f"{customer}:{session_id}"}}
        turn = {"messages": HumanMessage(body.message)}
        if (await graph.aget_state(config)).interrupts:
            turn = Command(resume=body.message.lower().startswith("yes"))
        state = await graph.ainvoke(turn, config, context=Context(customer, http))
        pauses = state.get("__interrupt__")
        return {
            "session_id": session_id,
            "response": pauses[0].value if pauses else state["message"],
        }

    return app
