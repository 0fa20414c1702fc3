"""The playbook's variables, as they stand for one customer."""

import time
from dataclasses import replace
from datetime import timedelta
from typing import Any

from plait.conversation.tracing import trace_run
from plait.conversation.turn import Turn
from plait.dialogue.state import Remembered
from plait.playbook.model import Variable
from plait.runs.types import BadArgument
from plait.store.columns import new_id, now


async def load_variables(turn: Turn) -> None:
    """Fixed values and claims first, because a variable's workflow may take them as context."""
    variables = turn.topics.playbook.variables.values()
    values = {variable.name: _at_hand(turn, variable) for variable in variables}
    turn.asker = replace(turn.asker, variables=values)
    for variable in variables:
        if variable.workflow and turn.facts().allows(
            turn.topics.workflows[variable.workflow].access
        ):
            values[variable.name] = await _refreshed(turn, variable, variable.workflow)
    turn.trace.variables, turn.trace.verified = values, turn.asker.verified


def _at_hand(turn: Turn, variable: Variable) -> Any:
    if variable.claim:
        return turn.asker.claims.get(variable.claim, variable.default)
    return variable.default if variable.workflow else variable.value


async def _refreshed(turn: Turn, variable: Variable, workflow: str) -> Any:
    key = f"{turn.asker.customer_id}:{variable.name}"
    kept = turn.state.variables.get(key)
    if kept is None or now() - kept.at >= timedelta(seconds=variable.refresh):
        started = time.perf_counter()
        try:
            run = await turn.runner.start(new_id(), workflow, {}, turn.caller())
        except BadArgument:
            return variable.default
        trace_run(turn, "variable", run, started)
        kept = turn.state.variables[key] = Remembered(value=variable.pick(run.result), at=now())
    return kept.value
