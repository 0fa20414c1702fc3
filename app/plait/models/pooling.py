"""How an encoder's token vectors become one, as sentence-transformers' pooling file says."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from plait.errors import PlaitError
from plait.models.layout import POOLING, read_settings

Vectors = NDArray[np.float32]

_MODES: dict[str, tuple[str, Callable[[Vectors], Vectors]]] = {
    "cls": ("cls_token", lambda tokens: tokens[0]),
    "max": ("max_tokens", lambda tokens: tokens.max(axis=0)),
    "mean": ("mean_tokens", lambda tokens: tokens.mean(axis=0)),
    "mean_sqrt_len_tokens": (
        "mean_sqrt_len_tokens",
        lambda tokens: tokens.sum(axis=0) / len(tokens) ** 0.5,
    ),
    "weightedmean": (
        "weightedmean_tokens",
        lambda tokens: np.average(tokens, axis=0, weights=np.arange(1, len(tokens) + 1)),
    ),
    "lasttoken": ("lasttoken", lambda tokens: tokens[-1]),
}
"""Each with the flag that older files have in place of its name."""


def read_modes(folder: Path) -> tuple[str, ...]:
    settings = read_settings(folder / POOLING)
    flagged = [mode for mode, (flag, _) in _MODES.items() if settings.get(f"pooling_mode_{flag}")]
    named = settings.get("pooling_mode") or flagged or "mean"
    modes = tuple(str(mode).lower() for mode in (named if isinstance(named, list) else [named]))
    if unknown := set(modes) - _MODES.keys():
        raise PlaitError(
            f"PLAIT_ENCODER: {folder / POOLING} asks for `{min(unknown)}` pooling. "
            f"Plait has {', '.join(_MODES)}."
        )
    return modes


def pool(tokens: Vectors, modes: tuple[str, ...]) -> Vectors:
    """Return each mode's vector, end to end."""
    return np.concatenate([_MODES[mode][1](tokens) for mode in modes], dtype=np.float32)
