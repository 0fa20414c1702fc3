"""One message's rounds through the engine: what is offered for matching, and what follows."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property

from plait.conversation.dialogue.calls import WorkflowCall
from plait.conversation.dialogue.state import Heard, Task
from plait.conversation.dialogue.tasks import discard, open_task
from plait.conversation.dialogue.trace import Dropped
from plait.conversation.dialogue.turn import Turn
from plait.conversation.dialogue.walking import take_step


@dataclass
class Agenda:
    turn: Turn
    calls: list[WorkflowCall] = field(default_factory=list)
    _first_round: bool = True
    _opened: dict[str, list[Task]] = field(default_factory=dict)

    @cached_property
    def candidates(self) -> list[str]:
        """Every topic that could come to apply. The engine need look at no other."""
        repertoire = self.turn.repertoire
        topics = [*self.turn.raised, *(task.topic for task in self.turn.state.tasks)]
        topics += [self.turn.standby[0]] if self.turn.standby else []
        topics += [guideline.id for guideline in repertoire.result_triggered]
        return sorted(repertoire.related(topics, "implies", "requires"))

    def topics(self) -> set[str]:
        """The guidelines and journey conditions that match in this round."""
        repertoire = self.turn.repertoire
        continuing = [t.topic for t in self._ready() if not repertoire.is_journey(t.topic)]
        # What a guideline required was there when it began, perhaps turns ago.
        return {*self._new(), *repertoire.related(continuing, "requires")}

    def steps(self) -> list[Task]:
        """The journeys whose step matches. An open one counts for relationships even at rest."""
        tasks = self.turn.state.tasks if self._first_round else self._ready()
        journeys: dict[str, Task] = {}
        for task in sorted(tasks, key=lambda task: task.id not in self.turn.ready):
            if self.turn.repertoire.is_journey(task.topic):
                journeys.setdefault(task.topic, task)
        return list(journeys.values())

    def has_more(self) -> bool:
        return bool(self.turn.ready or self._new())

    async def follow(self, applying: Collection[str], stepping: Collection[str]) -> None:
        """Acts on what is left once relationships are resolved."""
        turn, new = self.turn, self._new()
        movers = [task for task in self.steps() if task.id in turn.ready]
        movers += [task for task in self._ready() if not turn.repertoire.is_journey(task.topic)]
        self._first_round = False
        self._take_back({*applying, *stepping})
        for topic, mentions in new.items():
            opened = self._open(topic, mentions if topic in applying else [])
            # A journey's first step is matched in the next round.
            movers += [] if turn.repertoire.is_journey(topic) else opened
        self.calls = []
        for task in (task for task in movers if task.id in turn.ready):
            if task.topic not in (stepping if turn.repertoire.is_journey(task.topic) else applying):
                del turn.ready[task.id]
            elif call := await take_step(turn, task):
                self.calls.append(call)
        self._open_implied(applying)
        for task in movers:
            if task.topic not in turn.trace.applied and task.topic in {*applying, *stepping}:
                turn.trace.applied.append(task.topic)

    def apply_results(self) -> None:
        for call in self.calls:
            call.apply(self.turn)

    def _ready(self) -> list[Task]:
        return [task for id in self.turn.ready if (task := self.turn.state.task(id))]

    def _new(self) -> dict[str, list[Heard]]:
        turn = self.turn
        new = {topic: said for topic, said in turn.raised.items() if topic not in self._opened}
        new = {topic: said for topic, said in new.items() if not _awaits_result(turn, topic)}
        for guideline in turn.repertoire.result_triggered:
            fresh = guideline.id not in self._opened and guideline.id not in turn.trace.opened
            arrived = any(name in turn.results for name in guideline.condition_workflows)
            if fresh and arrived and turn.holds(guideline.only_if):
                new[guideline.id] = [self._whole_message()]
        return new

    def _open(self, topic: str, mentions: list[Heard]) -> list[Task]:
        self._opened[topic] = [open_task(self.turn, topic, heard) for heard in mentions]
        return self._opened[topic]

    def _take_back(self, applying: Collection[str]) -> None:
        """A match that a result brought in may override one of this message's own."""
        overridden = {d.id for d in self.turn.trace.dropped if d.reason != "only_if"}
        for topic in (overridden & set(self._opened)) - set(applying):
            self.turn.reply.retract(topic)
            if topic in self.turn.trace.applied:
                self.turn.trace.applied.remove(topic)
            for task in self._opened[topic]:
                if task in self.turn.state.tasks and task.run_id is None:
                    discard(self.turn, task)

    def _open_implied(self, applying: Collection[str]) -> None:
        """Only once the guideline that implies it has had its say, which may be after a PIN."""
        turn = self.turn
        unmet = {dropped.id for dropped in turn.trace.dropped}
        finished = {end.topic for end in turn.trace.ended if end.how == "finished"} - unmet
        for source in sorted(finished & set(turn.repertoire.guidelines)):
            for topic in turn.repertoire.guidelines[source].implies:
                is_open = any(task.topic == topic for task in turn.state.tasks)
                fresh = topic in applying and topic not in turn.trace.opened and not is_open
                if fresh and admits(turn, topic):
                    self._open(topic, [self._whole_message()])

    def _whole_message(self) -> Heard:
        message = self.turn.message
        return Heard(text=message.text, offset=message.offset) if message else Heard()


def _awaits_result(turn: Turn, topic: str) -> bool:
    """Its condition reads what another guideline looks up, and does not hold so far."""
    guideline = turn.repertoire.guidelines.get(topic)
    if guideline is None or set(guideline.condition_workflows) <= set(guideline.use):
        return False
    return not (
        set(guideline.condition_workflows) & set(guideline.use) or turn.holds(guideline.only_if)
    )


def admits(turn: Turn, topic: str) -> bool:
    """Whether `only_if` lets the topic begin. One that reads results is tested after them."""
    guideline = turn.repertoire.guidelines.get(topic)
    if guideline and guideline.condition_workflows:
        return True
    holds = turn.holds(turn.repertoire.scripts[topic].only_if)
    if not holds:
        turn.trace.dropped.append(Dropped(id=topic, reason="only_if"))
    return holds
