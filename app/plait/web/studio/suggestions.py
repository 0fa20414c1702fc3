"""What a customer's pick, a thumb down or a staff member's answer suggests teaching."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from plait.dialogue.topics import SEARCH
from plait.store.conversations import Event
from plait.store.drafts import DraftEdit
from plait.store.traces import Trace
from plait.teaching.lessons import TOPICS_FILE, file_for
from plait.web.studio.forms import Submission, edit_from
from plait.web.studio.misses import Miss
from plait.web.studio.workspace import Workspace


@dataclass(frozen=True)
class Suggestion:
    miss: Miss
    kind: Literal["picked", "other_article", "counterexample", "staff_answer"]
    target: str = ""
    """The article's file, or the topic."""
    text: str = ""
    """The answer that customers would then get."""

    def edits(self, workspace: Workspace, author: str) -> list[DraftEdit]:
        if self.kind == "staff_answer":
            form = Submission(changed={"title": self.miss.text, "text": self.text})
            return [edit_from(form, workspace, "article", author)]
        of_topic = self.kind == "counterexample"
        key, file = (
            ("counterexamples", TOPICS_FILE) if of_topic else ("questions", file_for(self.target))
        )
        written = workspace.draft.find("taught", self.target)
        data = written.data if written else {}
        texts = list(dict.fromkeys([*data.get(key, ()), self.miss.text]))
        return [workspace.edit("taught", self.target, {**data, key: texts}, author, file)]


def suggestions_for(
    miss: Miss, traces: Sequence[Trace], staff_replies: Sequence[Event], workspace: Workspace
) -> Iterator[Suggestion]:
    """`traces` and `staff_replies` are those of the miss's conversation, oldest first."""
    articles = workspace.draft.of("article")
    later = [trace for trace in traces if trace.created_at >= miss.at]
    for picked in (trace.body.get("picked") for trace in later[1:2]):
        if (
            picked
            and picked["file"] in articles
            and " ".join(picked["question"].split()) == miss.text
        ):
            yield Suggestion(miss, "picked", picked["file"], later[1].body["reply"])
    newer_miss = next((trace.created_at for trace in later[1:] if trace.missed), None)
    for reply in [event for event in staff_replies if event.created_at > miss.at][:1]:
        if newer_miss is None or reply.created_at < newer_miss:
            yield Suggestion(miss, "staff_answer", text=reply.text)
    if miss.disliked and later:
        yield from _instead(miss, later[0], workspace)


def _instead(miss: Miss, trace: Trace, workspace: Workspace) -> Iterator[Suggestion]:
    searches = [call["run"]["result"] for call in trace.body["calls"] if call["workflow"] == SEARCH]
    for found in searches[:1]:
        quoted = {source["file"] for source in found.get("sources", ())}
        for passage in found.get("passages", ()):
            if passage["file"] not in quoted and workspace.draft.find("article", passage["file"]):
                yield Suggestion(miss, "other_article", passage["file"], passage["text"])
    for topic in () if searches else miss.applied:
        if topic in workspace.draft.topics:
            yield Suggestion(miss, "counterexample", topic)
