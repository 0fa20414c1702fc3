"""What one message means, in the light of the conversation."""

from dataclasses import dataclass, field

from plait.conversation.dialogue.state import Closed, Question, Task
from plait.conversation.dialogue.turn import Message
from plait.understanding.acts import Act
from plait.understanding.matcher import Match, Matches
from plait.understanding.values import Extraction


@dataclass
class Reading:
    message: Message
    text: str
    task: Task | None = None
    """The open request that an answer would belong to."""
    prompt: Question | None = None
    """The agent's latest question, if it belongs to no task and the customer had seen it."""
    seen: bool = False
    """Whether the customer had been asked the task's question when they wrote."""
    matches: Matches = field(default_factory=Matches)
    topics: list[Match] = field(default_factory=list)
    """What it raises apart from `task`."""
    close_call: list[str] = field(default_factory=list)
    restated: bool = False
    acts: set[Act] = field(default_factory=set)
    only_acts: bool = False
    steering_words: list[str] = field(default_factory=list)
    values: Extraction | None = None
    own_phone: str | None = None
    """The number by which a visitor says who they are."""
    branch: int | None = None
    side_questions: list[str] = field(default_factory=list)
    """What they asked in the same breath as the answer that picks `branch`."""
    consent: bool = False
    aimed: tuple[Act, Task | Closed] | None = None

    def words_for(self, topic: str) -> str:
        """The message without what it says about other topics."""
        own = [self.text, *(match.text for match in self.matches.matched if match.id == topic)]
        text = self.text
        for other in self.topics:
            if other.text not in own:
                text = text.replace(other.text, " ")
        return text.strip() or self.text
