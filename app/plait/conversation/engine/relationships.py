"""Parlant's resolver, over a release's relationships."""

from collections import defaultdict
from collections.abc import Sequence
from typing import cast

from parlant.core.engines.alpha.guideline_matching.guideline_match import GuidelineMatch
from parlant.core.engines.alpha.relational_resolver import (
    RelationalResolver,
    RelationalResolverResult,
    Resolution,
    ResolutionKind,
)
from parlant.core.guidelines import Guideline
from parlant.core.journeys import Journey
from parlant.core.loggers import Logger
from parlant.core.relationships import Relationship, RelationshipKind, RelationshipStore
from parlant.core.tracer import Tracer

from plait.conversation.engine.current import current
from plait.conversation.engine.entities import Entities
from plait.dialogue.trace import Dropped


class _RelationshipIndex:
    """The one method of `RelationshipStore` that the resolver calls, without its scans."""

    def __init__(self, relationships: Sequence[Relationship]) -> None:
        self._from: dict[object, list[Relationship]] = defaultdict(list)
        self._to: dict[object, list[Relationship]] = defaultdict(list)
        for relationship in relationships:
            self._from[relationship.kind, relationship.source.id].append(relationship)
            self._to[relationship.kind, relationship.target.id].append(relationship)

    async def list_relationships(
        self,
        kind: RelationshipKind,
        indirect: bool,
        source_id: object = None,
        target_id: object = None,
    ) -> Sequence[Relationship]:
        if source_id is None:
            return self._to.get((kind, target_id), [])
        found = list(self._from.get((kind, source_id), []))
        # Checking refuses cycles, so this ends.
        for relationship in found if indirect else ():
            onward = self._from.get((kind, relationship.target.id), [])
            found.extend(further for further in onward if further not in found)
        return found


class TracedResolver(RelationalResolver):
    """Notes what was dropped, and why, which the engine itself throws away."""

    def __init__(self, entities: Entities, logger: Logger, tracer: Tracer) -> None:
        index = _RelationshipIndex(entities.relationships)
        super().__init__(cast(RelationshipStore, index), logger, tracer)
        self._topics = entities.topics

    async def resolve(
        self,
        usable_guidelines: Sequence[Guideline],
        matches: Sequence[GuidelineMatch],
        journeys: Sequence[Journey],
    ) -> RelationalResolverResult:
        result = await super().resolve(usable_guidelines, matches, journeys)
        for id, resolutions in result.resolutions.items():
            for resolution in resolutions:
                if dropped := self._describe(id, resolution):
                    current.get().dropped.append(dropped)
        return result

    def _describe(self, id: str, resolution: Resolution) -> Dropped | None:
        if resolution.kind in (ResolutionKind.NONE, ResolutionKind.ENTAILED):
            return None
        others = [other.removeprefix("journey:") for other in resolution.details.target_ids]
        return Dropped(
            id=self._topics[id],
            reason="overridden" if resolution.kind == ResolutionKind.DEPRIORITIZED else "requires",
            by=[self._topics[other] for other in others],
        )
