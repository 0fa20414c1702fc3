"""What one release knows: its topics as steps to walk, and how to recognise them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from plait.models.encoder import Encoder
from plait.playbook.model import Guideline, Journey, Playbook, Step
from plait.runs.parameters import Parameter
from plait.runs.spec import WorkflowSpec
from plait.understanding.acts import Acts
from plait.understanding.matcher import Matcher

SEARCH = "search_help"
ARTICLES = Guideline(
    id="(articles)",
    when="The customer asks something that no guideline covers",
    title="Search the help articles",
    use=(SEARCH,),
    importance="low",
)
_RANKS = {"high": 0, "normal": 1, "low": 2}


@dataclass(frozen=True)
class Repertoire:
    playbook: Playbook
    workflows: Mapping[str, WorkflowSpec]
    encoder: Encoder
    matcher: Matcher
    acts: Acts
    articles: Any

    @cached_property
    def guidelines(self) -> Mapping[str, Guideline]:
        return {**self.playbook.guidelines, ARTICLES.id: ARTICLES}

    @cached_property
    def scripts(self) -> Mapping[str, Journey]:
        """A guideline is walked like a journey: each of its workflows, then its reply."""
        walks = {id: self._as_journey(guideline) for id, guideline in self.guidelines.items()}
        return {**walks, **self.playbook.journeys}

    @cached_property
    def result_triggered(self) -> tuple[Guideline, ...]:
        return tuple(g for g in self.playbook.guidelines.values() if g.result_triggered)

    def is_journey(self, topic: str) -> bool:
        return topic in self.playbook.journeys

    def is_request(self, topic: str) -> bool:
        """Whether a customer would look for it in the list of their requests."""
        return self.is_journey(topic) or any(
            not self.workflows[name].read_only for name in self.guidelines[topic].use
        )

    def can_speak(self, topic: str) -> bool:
        """Whether it has anything to say without a language model."""
        rule = self.guidelines.get(topic)
        return rule is None or bool(rule.reply or rule.use or rule.implies or rule.handover)

    def only_searches(self, topic: str) -> bool:
        return topic in self.guidelines and self.guidelines[topic].use == (SEARCH,)

    def is_urgent(self, topic: str) -> bool:
        return self.scripts[topic].importance == "high"

    def rank(self, topic: str) -> int:
        return _RANKS[self.scripts[topic].importance]

    def parameters(self, workflow: str) -> list[Parameter]:
        return [p for p in self.workflows[workflow].parameters if p.source == "customer"]

    def related(self, topics: Iterable[str], *relations: str) -> set[str]:
        """These topics, and all that they reach through the named relationships."""
        found, waiting = set[str](), list(topics)
        while waiting:
            topic = waiting.pop()
            if topic not in found:
                found.add(topic)
                for relation in relations:
                    waiting.extend(getattr(self.guidelines.get(topic), relation, ()))
        return found

    def _as_journey(self, guideline: Guideline) -> Journey:
        steps = [Step(f"run {name}", "run", workflow=name) for name in guideline.use]
        reply = Step("reply", "finish", guideline.then or "", guideline.reply, guideline.exact)
        if guideline.reply is None and SEARCH in guideline.use:
            reply = replace(reply, reply=f"{{{{ {SEARCH}.answer }}}}")
        steps.append(replace(reply, handover=guideline.handover))
        return Journey(
            guideline.id,
            guideline.title or self._untitled(guideline),
            guideline.when,
            {step.name: step for step in steps},
            importance=guideline.importance,
            only_if=guideline.only_if,
        )

    def _untitled(self, guideline: Guideline) -> str:
        used = [self.workflows[name].title for name in guideline.use if name != SEARCH]
        return next(iter((*used[-1:], *guideline.examples)), guideline.when)
