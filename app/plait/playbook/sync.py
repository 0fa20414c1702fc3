"""Works out what a project's files would publish, given that the studio edits the same text."""

import json
from dataclasses import dataclass

from sqlmodel import Session

from plait.playbook.changes import changed_paths, with_paths_from
from plait.playbook.model import Sources
from plait.store import releases as store
from plait.store.releases import Digests, FileSnapshot, digest_of


@dataclass(frozen=True)
class FilePlan:
    sources: Sources
    """The live release with the files' changes in it."""
    based_on: int | None
    changed: list[str]
    conflicts: list[str]
    """Changed in the files and in the studio. Both versions stay where they are."""
    outdated: list[str]
    """Gone back to what the database has seen before, as on a replica with older files."""
    agreed: Digests
    """What later changes on either side are measured from."""
    fingerprint: str

    @property
    def publishes(self) -> bool:
        return bool(self.changed) or self.based_on is None

    def notices(self) -> list[str]:
        """What the person who edited the files should be told."""
        conflict = (
            "changed both here and in the studio, so it was not published. "
            "`plait pull` shows the difference and how to settle it."
        )
        outdated = (
            "is as it was in an earlier release, so it was not published. To publish it, make any "
            "edit to it (a comment will do); to bring it up to date, run `plait pull`."
        )
        return [f"{path} {conflict}" for path in self.conflicts] + [
            f"{path} {outdated}" for path in self.outdated
        ]


def plan_files(session: Session, files: Sources, previous: Sources | None = None) -> FilePlan:
    """`previous` is what the folder held a moment ago: an edit seen happening is always new."""
    live_id = store.live_release_id(session)
    live_sources = store.read_sources(session, live_id) if live_id else {}
    ours, live = digests_of(files), digests_of(live_sources)
    base = _common_base(session, files, ours)
    edited = set() if previous is None else set(changed_paths(previous, files))
    differing = [path for path in changed_paths(ours, live) if ours.get(path) != base.get(path)]
    old = _released_before(session, ours, live, differing)
    if _superseded(session, fingerprint_of(ours)):
        old |= {path for path in differing if live.get(path) == base.get(path)}
    old -= edited
    new = [path for path in differing if path not in old]
    changed = [path for path in new if live.get(path) == base.get(path)]
    unsettled = sorted(set(differing) - set(changed))
    return FilePlan(
        sources=with_paths_from(live_sources, files, changed),
        based_on=live_id,
        changed=changed,
        conflicts=sorted(set(new) - set(changed)),
        outdated=sorted(old),
        agreed=with_paths_from(ours, base, unsettled),
        fingerprint=fingerprint_of(ours),
    )


def remember(session: Session, plan: FilePlan) -> None:
    """Older files, seen before, must not move the base that newer ones are measured from."""
    latest = store.recent_snapshots(session)[:1]
    caught_up = latest and latest[0].fingerprint == plan.fingerprint and latest[0].pulled
    if plan.publishes or caught_up or not store.snapshot_exists(session, plan.fingerprint):
        session.add(FileSnapshot(fingerprint=plan.fingerprint, digests=dict(plan.agreed)))


def digests_of(sources: Sources) -> dict[str, str]:
    return {path: digest_of(text) for path, text in sources.items()}


def fingerprint_of(digests: Digests) -> str:
    return digest_of(json.dumps(digests, sort_keys=True))


def _released_before(session: Session, ours: Digests, live: Digests, paths: list[str]) -> set[str]:
    old = store.ever_released(session, {path: ours[path] for path in paths if path in ours})
    # A file that gets its former name back would otherwise be removed and not added.
    removed = {live[path] for path in paths if path not in ours}
    return {path for path in old if path in live or ours[path] not in removed}


def _superseded(session: Session, fingerprint: str) -> bool:
    """Whether just these files have been here before, and others have been published since."""
    latest = store.recent_snapshots(session)[-1:]
    current = any(it.fingerprint == fingerprint and not it.pulled for it in latest)
    return not current and store.snapshot_exists(session, fingerprint)


def _common_base(session: Session, files: Sources, ours: Digests) -> Digests:
    """A pull may have gone to another copy of the project, so take the nearest snapshot."""
    snapshots = [snapshot.digests for snapshot in store.recent_snapshots(session)]
    if len(snapshots) < 2:
        return snapshots[0] if snapshots else {}

    def distance(snapshot: Digests) -> int:
        total = 0
        for path in changed_paths(snapshot, ours):
            theirs = store.read_text(session, snapshot[path]) if path in snapshot else ""
            total += len(set(theirs.splitlines()) ^ set(files.get(path, "").splitlines()))
        return total

    # In a tie the oldest wins: a needless conflict costs less than a lost edit.
    return min(reversed(snapshots), key=distance)
