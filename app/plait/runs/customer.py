"""What a customer can do to a run. Each function is one transaction."""

from collections.abc import Mapping
from dataclasses import asdict
from datetime import datetime

from pydantic_core import to_jsonable_python
from sqlmodel import Session

from plait.errors import NotFound
from plait.runs import transitions
from plait.runs.admission import check_access
from plait.runs.places import NAMING
from plait.runs.spec import WorkflowSpec
from plait.runs.types import Argument, Asker, Confirmation, RunState
from plait.store.columns import now
from plait.store.conversations import Kind, Source, find_conversation, list_events
from plait.store.runs import ENDED, Run, Status, list_entries, list_runs, record, unreported_runs

HISTORY_KEPT = 20


def create(
    session: Session,
    run_id: str,
    spec: WorkflowSpec,
    arguments: Mapping[str, Argument],
    asker: Asker,
    worker: str,
) -> Run:
    find_conversation(session, asker.conversation_id, lock=True)
    if earlier := find_own(session, run_id, asker):
        return earlier
    context = {
        "verified": asker.verified,
        "claims": dict(asker.claims),
        "variables": dict(asker.variables),
        "history": list(asker.history)[-HISTORY_KEPT:],
    }
    run = Run(
        id=run_id,
        conversation_id=asker.conversation_id,
        customer_id=asker.customer_id,
        workflow=spec.name,
        graph_version=spec.version,
        graph_shape=spec.shape,
        arguments=to_jsonable_python({name: asdict(given) for name, given in arguments.items()}),
        context=to_jsonable_python(context, fallback=str),
    )
    if not spec.needs_consent and (earlier := _begun_before_the_upgrade(session, run)):
        return earlier
    transitions.begin_leg(session, run, worker)
    session.add(run)
    session.flush()
    waived = not spec.needs_consent
    record(session, run, "started", graph_version=spec.version, consent_waived=waived, **NAMING)
    return run


def _begun_before_the_upgrade(session: Session, new: Run) -> Run | None:
    """The same request, from a turn that died under version 0.1.0, which derived other ids."""
    for run in list_runs(session, conversation_id=new.conversation_id, workflow=new.workflow):
        if run.reported_version == 0 and _sources(run) == _sources(new):
            started, *_ = list_entries(session, run.id)
            if "naming" not in started.data:
                return run
    return None


def _sources(run: Run) -> dict[str, int | None]:
    return {name: given["event_offset"] for name, given in run.arguments.items()}


def find_own(session: Session, run_id: str, asker: Asker) -> Run | None:
    run = session.get(Run, run_id)
    return run and _owned(run, asker)


def answer(
    session: Session,
    run_id: str,
    confirmation_id: str,
    accepted: bool,
    asker: Asker,
    *,
    words: str,
    event_offset: int | None,
    workflows: Mapping[str, WorkflowSpec],
    worker: str,
) -> Run:
    run = _owned(transitions.lock_run(session, run_id), asker)
    asked = run.pause if run.status == Status.WAITING_FOR_CUSTOMER else None
    if asked is None or asked["id"] != confirmation_id:
        return run
    if accepted and _has_unread_messages(session, asker):
        return run
    if accepted and run.workflow in workflows:
        check_access(workflows[run.workflow], asker)
    expired = accepted and datetime.fromisoformat(asked["until"]) <= now()
    record(
        session,
        run,
        "expired" if expired else "confirmed" if accepted else "declined",
        by=asker.customer_id,
        verified=asker.verified,
        words=words,
        event_offset=event_offset,
        **{name: asked[name] for name in ("id", "text", "values")},
    )
    if not accepted:
        transitions.end(session, run, worker, Status.FINISHED, outcome="declined")
        return run
    quote_again = not (run.grants or run.wrote or asked["interrupt"])
    if expired:
        run.pause = {**asked, "lapsed": True}
    else:
        transitions.grant_pause(run)
    if quote_again:
        # The price may have been worked out in an earlier node, which a resume would skip.
        transitions.start_from_top(run)
    transitions.begin_leg(session, run, worker)
    return run


def cancel(session: Session, run_id: str, asker: Asker, worker: str) -> Run:
    """A write is stored, under the same lock, before it is sent: so `wrote` cannot be late."""
    run = _owned(transitions.lock_run(session, run_id), asker)
    if run.status in ENDED:
        return run
    record(session, run, "cancel_asked", by=asker.customer_id, too_late=run.wrote)
    if not run.wrote:
        transitions.conclude(session, run, Status.CANCELLED)
    elif run.status == Status.WAITING_FOR_CUSTOMER:
        transitions.end(session, run, worker, Status.FINISHED, outcome="declined")
    return run


def news(session: Session, conversation_id: str) -> list[RunState]:
    return [state_of(run) for run in unreported_runs(session, conversation_id)]


def state_of(run: Run) -> RunState:
    return RunState(
        id=run.id,
        workflow=run.workflow,
        status=Status(run.status),
        outcome=run.outcome,
        arguments={name: Argument(**argument) for name, argument in run.arguments.items()},
        result=run.result,
        message=run.message,
        confirmation=_confirmation(run),
        progress=run.progress,
        reference=run.reference,
        path=tuple(run.path),
        version=run.version,
        wrote=run.wrote,
    )


def _confirmation(run: Run) -> Confirmation | None:
    if run.status != Status.WAITING_FOR_CUSTOMER or run.pause is None:
        return None
    asked = run.pause
    values = tuple((label, shown) for label, shown in asked["values"])
    expires_at = datetime.fromisoformat(asked["until"])
    return Confirmation(asked["id"], asked["text"], values, expires_at, asked["renewed"])


def _has_unread_messages(session: Session, asker: Asker) -> bool:
    """Messages are stored under the same lock, so none can slip in between this and the yes."""
    if asker.read_to is None:
        return False
    later = list_events(
        session,
        asker.conversation_id,
        min_offset=asker.read_to + 1,
        kinds=[Kind.MESSAGE],
        source=Source.CUSTOMER,
        limit=1,
    )
    return bool(later)


def _owned(run: Run, asker: Asker) -> Run:
    same_customer = run.customer_id in (None, asker.customer_id)
    if not same_customer or run.conversation_id != asker.conversation_id:
        raise NotFound(f"There is no run {run.id}.")
    return run
