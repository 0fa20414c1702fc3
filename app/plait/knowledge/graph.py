"""The workflow that answers from articles: retrieve, rerank, answer."""

from typing import Annotated, Any, Literal, TypedDict

from langchain_core.documents import Document
from langchain_core.runnables import Runnable
from langgraph.channels import UntrackedValue
from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from pydantic import BaseModel

from plait.knowledge import answers
from plait.knowledge.index import FILES, ArticleIndex, Hit
from plait.knowledge.judges import Question
from plait.knowledge.passages import Passage, split_article
from plait.models.inference import infer_bulk
from plait.sdk import Caller, FromCustomer

Retriever = Runnable[str, list[Document]]

NO_ANSWER = "I could not find that in our help articles."


class Request(BaseModel):
    question: Annotated[str, FromCustomer(kind="message")]


class Source(BaseModel):
    file: str
    title: str


class Excerpt(Source):
    text: str


class Result(BaseModel):
    outcome: Literal["done", "no_answer"]
    answer: str
    answered: bool
    suggestion: str = ""
    """With no answer: a quotation that is near in meaning, and may help."""
    sources: list[Source]
    """What the answer, or the suggestion, was quoted from."""
    passages: list[Excerpt]
    """The ten best, answered or not, for a language model to read."""
    offers: list[Excerpt] = []
    """With no answer: what each of the likeliest articles would say, for the customer to pick."""
    ranking: list[str]
    """The ten best files."""


class State(TypedDict):
    question: str
    asked: Annotated[Question, UntrackedValue]
    hits: Annotated[list[Hit], UntrackedValue]


def article_search(retriever: Retriever | None = None) -> StateGraph[Any, Caller, Any, Any]:
    """Answers from the project's articles, or from what a LangChain retriever returns.

    A retriever's documents are read as Markdown, and cited by `source` and `title` in their
    metadata.
    """

    async def retrieve(state: State, runtime: Runtime[Caller]) -> dict[str, Any]:
        index, history = _index(runtime), tuple(runtime.context.history)
        if retriever is None:
            return await infer_bulk(_search, index, state["question"], history)
        asked = index.question(state["question"], history)
        results = await retriever.abatch(list(dict.fromkeys([asked.text, asked.as_follow_up])))
        return {"asked": asked, "hits": await infer_bulk(_as_hits, results)}

    graph = StateGraph(State, Caller, input_schema=Request, output_schema=Result)
    return graph.add_sequence([retrieve, rerank, answer]).add_edge(START, "retrieve")


async def rerank(state: State, runtime: Runtime[Caller]) -> dict[str, Any]:
    question, index = state["asked"], _index(runtime)
    return {"hits": await infer_bulk(answers.rerank, question, state["hits"], index)}


async def answer(state: State, runtime: Runtime[Caller]) -> dict[str, Any]:
    question, index = state["asked"], _index(runtime)
    findings = await infer_bulk(answers.find_answer, question, state["hits"], index)
    found, sure = findings.best, findings.best if findings.sure else None
    quoted = [found.passage] if found else []
    passages = list(dict.fromkeys([*quoted, *findings.passages]))
    ranked = [*quoted, *(hit.passage for hit in state["hits"])]
    return Result(
        outcome="done" if sure else "no_answer",
        answer=sure.text if sure else NO_ANSWER,
        answered=sure is not None,
        suggestion=found.text if found and not sure else "",
        sources=[Source(file=passage.file, title=passage.title) for passage in quoted],
        passages=[Excerpt(file=it.file, title=it.title, text=it.text) for it in passages],
        offers=[
            Excerpt(file=offer.passage.file, title=offer.passage.title, text=offer.text)
            for offer in findings.offers
        ],
        ranking=list(dict.fromkeys(passage.file for passage in ranked))[:FILES],
    ).model_dump()


def _index(runtime: Runtime[Caller]) -> ArticleIndex:
    if runtime.context.articles is None:
        raise ValueError("`article_search` works only in a workflow that has `read_only=True`.")
    return runtime.context.articles


def _search(index: ArticleIndex, text: str, history: tuple[str, ...]) -> dict[str, Any]:
    asked = answers.question_for(text, history, index)
    return {"asked": asked, "hits": index.search(asked)}


def _as_hits(results: list[list[Document]]) -> list[Hit]:
    """Fuses a retriever's lists by rank, because its own scores have no known scale."""
    scores: dict[Passage, float] = {}
    for documents in results:
        for rank, document in enumerate(documents, 1):
            file = str(document.metadata.get("source") or document.id or "document")
            title = str(document.metadata.get("title") or "")
            for passage in split_article(file, document.page_content, title).passages:
                scores[passage] = scores.get(passage, 0) + 1 / (rank + 1)
    return sorted((Hit(*pair) for pair in scores.items()), key=lambda hit: -hit.score)
