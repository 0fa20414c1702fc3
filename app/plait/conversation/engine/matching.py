"""The matching seam: tells the engine which of the guidelines that it asks about apply."""

from collections.abc import Iterator, Sequence

from parlant.core.engines.alpha.guideline_matching.guideline_match import GuidelineMatch
from parlant.core.engines.alpha.guideline_matching.guideline_matcher import (
    GuidelineMatchingBatch,
    GuidelineMatchingBatchResult,
    GuidelineMatchingStrategy,
    GuidelineMatchingStrategyResolver,
    ResponseAnalysisBatch,
    ResponseAnalysisContext,
)
from parlant.core.engines.alpha.guideline_matching.guideline_matching_context import (
    GuidelineMatchingContext,
)
from parlant.core.guidelines import Guideline

from plait.conversation.engine.current import NO_MODEL, current
from plait.conversation.engine.entities import Entities

FULL_SCORE = 10


class LocalMatching(GuidelineMatchingStrategy, GuidelineMatchingStrategyResolver):
    def __init__(self, entities: Entities) -> None:
        self._entities = entities

    async def resolve(self, guideline: Guideline) -> GuidelineMatchingStrategy:
        return self

    async def create_matching_batches(
        self, guidelines: Sequence[Guideline], context: GuidelineMatchingContext
    ) -> Sequence[GuidelineMatchingBatch]:
        asked = {guideline.id for guideline in guidelines}
        return [_Decided([match for match in self._matches() if match.guideline.id in asked])]

    async def create_response_analysis_batches(
        self, guideline_matches: Sequence[GuidelineMatch], context: ResponseAnalysisContext
    ) -> Sequence[ResponseAnalysisBatch]:
        """What has been done is known from the dialogue state; no prose needs grading."""
        return []

    async def transform_matches(
        self, matches: Sequence[GuidelineMatch]
    ) -> Sequence[GuidelineMatch]:
        return matches

    def _matches(self) -> Iterator[GuidelineMatch]:
        agenda, entities = current.get().agenda, self._entities
        for topic in agenda.topics:
            yield GuidelineMatch(entities.guidelines[topic], FULL_SCORE, "The customer raised it")
        for task in agenda.journeys:
            position = {
                "step_selection_journey_id": entities.journeys[task.topic].id,
                "journey_path": [*task.trail, task.step],
            }
            step = entities.steps[task.topic][task.step]
            yield GuidelineMatch(step, FULL_SCORE, "The journey is at this step", position)


class _Decided(GuidelineMatchingBatch):
    def __init__(self, matches: list[GuidelineMatch]) -> None:
        self._matches = matches

    @property
    def size(self) -> int:
        return len(self._matches)

    async def process(self) -> GuidelineMatchingBatchResult:
        return GuidelineMatchingBatchResult(self._matches, NO_MODEL)
