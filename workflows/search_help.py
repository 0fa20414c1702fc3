"""Answers from the articles in knowledge/. Pass a LangChain retriever to search elsewhere."""

from typing import Any

from langgraph.graph import StateGraph

from plait import Caller, article_search, workflow


@workflow(access="public", read_only=True, title="Search the help articles")
def search_help() -> StateGraph[Any, Caller, Any, Any]:
    """Answer a question from the help articles, with sources."""
    return article_search()
