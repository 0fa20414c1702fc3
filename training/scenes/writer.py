"""Picks written lines that suit a request, and fills them in."""

import random
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from plait.understanding.reader.layout import LIST, Act
from training.corpus import Corpus, Field, Line, Task
from training.fillers import Fillers
from training.wording import Setting, Stretch

_RARE = re.compile(r"\[\w+(?:[-+*^!]|=0)|<same>")


class Material:
    """The written turns, indexed once so that each draw is quick."""

    def __init__(
        self, corpus: Corpus, borrowed: Sequence[tuple[Act, str]], fillers: Fillers
    ) -> None:
        self.corpus, self.borrowed, self.fillers = corpus, borrowed, fillers
        phrases = (each for task in corpus.tasks for each in task.fields if each.type == "phrase")
        self.with_lists = [it for it in corpus.tasks if any(f.type == LIST for f in it.fields)]
        self.with_streets = [
            it for it in corpus.tasks if {"street", "region"} <= {f.type for f in it.fields}
        ]
        self.statements = [value[0] for each in phrases for value in each.values]
        self.general: dict[tuple[str, Act], list[Line]] = defaultdict(list)
        for line in corpus.general:
            # A line with many alternatives stands for several.
            self.general[line.scene, line.act] += [line] * (1 + line.text.count("|") // 2)
        # A line teaches more for each value that it gives, and for a rare way of giving one.
        self.whole = [
            pair
            for pair in corpus.whole
            for _ in range(2 + pair[1].text.count("[") + 2 * len(_RARE.findall(pair[1].text)))
        ]

    def writer(self, rng: random.Random, task: Task | None = None) -> "Writer":
        task = task or rng.choice(self.corpus.tasks)
        return Writer(task, rng, self.fillers, rng.choice(self.statements), material=self)


@dataclass(kw_only=True)
class Writer(Setting):
    """A setting that also picks its own lines."""

    material: Material

    def another(self) -> "Writer":
        return self.material.writer(self.rng)

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def by_weight(
        self, acts: Mapping[Act, float], *scenes: str, subject: Field | None = None
    ) -> list[Stretch]:
        act = self.rng.choices([*acts], [*acts.values()])[0]
        own = self.own(scenes[0], act)
        if own and self.chance(0.25 if act is Act.REMARK else 0.6):
            return own
        if act is Act.REMARK:
            scenes = self.rng.choices([scenes, ("elsewhere",), ("aside",)], [2, 1, 5])[0]
        scene = next(scene for scene in scenes if self.material.general[scene, act])
        return self.general(scene, act, subject)

    def general(self, scene: str, act: Act, subject: Field | None = None) -> list[Stretch]:
        lines = [line for line in self.material.general[scene, act] if not line.about]
        return self.fill(self.rng.choice(lines), subject or self.task.fields[0])

    def typed(self, scene: str, act: Act, subject: Field) -> list[Stretch]:
        """Return a general line that gives this parameter, and could mean no other."""
        alike = sum(each.type == subject.type for each in self.task.fields) > 1
        unclear = alike and scene != "asked" and subject.type not in ("text", "choice")
        unclear |= subject.type == "phrase" and scene != "asked"
        kind = subject.type if subject.type == LIST or self.chance(0.5) else "any"
        for suited in ({kind}, {"any"}, {subject.type}):
            lines = [
                line
                for line in self.material.general[scene, act]
                if line.about in suited
                and (not unclear or "{name}" in line.text or "{old}" in line.text)
            ]
            if lines and subject.type != "yes_no":
                return self.fill(self.rng.choice(lines), subject)
        return []

    def own(self, scene: str, act: Act) -> list[Stretch]:
        lines = [line for line in self.task.lines if (line.scene, line.act) == (scene, act)]
        lines = [line for line in lines if "^" not in line.text]  # It leans on its own scene.
        return self.fill(self.rng.choice(lines)) if lines else []
