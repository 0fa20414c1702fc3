"""Tells which of a question's branches or choices a reply means."""

from collections.abc import Sequence

import numpy as np

from plait.models.encoder import Encoder
from plait.playbook.model import Branch
from plait.understanding.calibration import measure
from plait.understanding.contexts import ANSWER
from plait.understanding.hearing import CLEAR
from plait.understanding.reader.layout import Act, Context
from plait.understanding.reader.reading import Reader, Reading
from plait.understanding.reader.signals import plainly

REPLIES = (Act.YES, Act.NO, Act.VALUE, Act.REMARK)

_PICKED = 0.6
_NEAR = 0.35
_LEAD = 0.08
_WORDINGS_READ = 3


def named_branch(text: str, branches: Sequence[Branch]) -> int | None:
    """Return the one branch that lists these very words, or None."""
    wordings = (map(plainly, (branch.when, *branch.examples)) for branch in branches)
    named = [at for at, each in enumerate(wordings) if plainly(text) in each]
    return named[0] if len(named) == 1 else None


def branch_meant(
    reader: Reader, encoder: Encoder, question: str, branches: Sequence[Branch], reading: Reading
) -> int | None:
    """Return the branch that a reading of the reply points to, or None."""
    replies = [it for it in reading.stretches if it.act in (*REPLIES, Act.REQUEST)]
    answers = [it.act for it in replies if it.act in (Act.YES, Act.NO)]
    stances = [_stance(reader, question, branch) for branch in branches] if answers else []
    wordings = [(branch.when, *branch.examples) for branch in branches]
    near = nearest_option(encoder, " ".join(it.text for it in replies), wordings)
    clear = near is None or any(it.score >= CLEAR for it in replies if it.act in answers[-1:])
    if len(branches) == 2 and set(stances) == {Act.YES, Act.NO} and clear:
        return stances.index(answers[-1])  # In "yes I did, and no change", the news comes last.
    found = reading.values.get(ANSWER)
    picked = found.option if found and found.option_score >= _PICKED else None
    if near is not None and (picked is not None or any(it.act in REPLIES for it in replies)):
        return near
    if {Act.YES, Act.NO} <= set(stances) and stances.count(answers[-1]) == 1:
        return stances.index(answers[-1])
    return picked if any(it.act in (Act.VALUE, Act.REMARK) for it in replies) else None


def nearest_option(encoder: Encoder, text: str, options: Sequence[Sequence[str]]) -> int | None:
    """Return the option whose wordings are clearly the nearest in meaning, or None."""
    if not (text and options):
        return None
    vector = encoder.encode([text])[0]
    cosines = np.array([(encoder.encode(wordings) @ vector).max() for wordings in options])
    scores = measure(encoder).likeness(cosines).tolist()
    second, best = sorted([0.0, *scores])[-2:]
    return scores.index(best) if best >= _NEAR and best - second >= _LEAD else None


def _stance(reader: Reader, question: str, branch: Branch) -> Act | None:
    """Return whether the branch stands for a yes or a no to the question."""
    for wording in (*sorted(branch.examples, key=len), branch.when)[:_WORDINGS_READ]:
        acts = reader.read(Context("answer", question), wording).acts & {Act.YES, Act.NO}
        if len(acts) == 1:
            return acts.pop()
    return None
