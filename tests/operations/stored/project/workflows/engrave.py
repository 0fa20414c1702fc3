"""Writes, waits for staff and writes again, so that going on needs the stored checkpoints."""

from typing import Annotated, Literal, TypedDict

import sqlalchemy as sa
from fastapi import FastAPI
from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from pydantic import BaseModel

from plait import Caller, FromCustomer, System, approve, confirm, workflow

jobs = sa.Table(
    "workshop_job",
    sa.MetaData(),
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("job", sa.String),
)


def workshop_app(data_dir, database_url):
    url = database_url or f"sqlite:///{data_dir}/workshop.sqlite"
    engine = sa.create_engine(url, poolclass=sa.NullPool)
    jobs.create(engine, checkfirst=True)
    app = FastAPI()

    @app.post("/jobs")
    def add(job: dict) -> int:
        with engine.begin() as connection:
            return connection.scalar(jobs.insert().values(job).returning(jobs.c.id))

    @app.get("/jobs")
    def listed() -> list[str]:
        with engine.connect() as connection:
            return list(connection.scalars(sa.select(jobs.c.job).order_by(jobs.c.id)))

    return app


workshop = System("http://workshop.invalid", local=workshop_app)


class Request(BaseModel):
    metal: Annotated[Literal["brass", "silver"], FromCustomer("Which metal?")]
    words: Annotated[str, FromCustomer("What should it say?")]


class Result(BaseModel):
    message: str


class State(TypedDict):
    metal: str
    words: str
    ticket: int


async def agree(state: State) -> None:
    confirm(f"Engrave {state['words']} in {state['metal']}?")


async def reserve(state: State, runtime: Runtime[Caller]) -> dict:
    job = {"job": f"reserve for {runtime.context.customer_id}"}
    return {"ticket": (await runtime.context.http.post(workshop.url("jobs"), json=job)).json()}


async def proofread(state: State) -> None:
    approve(f"Is {state['words']} fit to engrave?")


async def cut(state: State, runtime: Runtime[Caller]) -> dict:
    await runtime.context.http.post(workshop.url("jobs"), json={"job": f"cut {state['ticket']}"})
    return {"message": f"Ticket {state['ticket']} is engraved."}


@workflow(access="signed_in", title="Engrave")
def engrave() -> StateGraph:
    """Engrave some words."""
    graph = StateGraph(State, Caller, input_schema=Request, output_schema=Result)
    return graph.add_sequence([agree, reserve, proofread, cut]).add_edge(START, "agree")
