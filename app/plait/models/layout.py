"""The files that make up a model, and which of its weights Plait can run."""

import json
from pathlib import Path
from typing import Any

from plait.errors import PlaitError

TOKENIZER = "tokenizer.json"
CONFIG = "config.json"
POOLING = "1_Pooling/config.json"
SAFETENSORS = "model.safetensors"
WEIGHTS = ("onnx/model_quantized.onnx", SAFETENSORS, "onnx/model.onnx", "model.onnx")
"""In order of preference."""


def read_settings(file: Path) -> dict[str, Any]:
    """Return one of a model's JSON files, or nothing if it has none."""
    try:
        return dict(json.loads(file.read_bytes())) if file.is_file() else {}
    except (ValueError, TypeError):
        raise PlaitError(f"The model's file {file} is not a JSON object.") from None


def is_convertible(config: dict[str, Any]) -> bool:
    positions = config.get("position_embedding_type", "absolute")
    kind = (config.get("model_type"), config.get("hidden_act"), positions)
    return kind == ("bert", "gelu", "absolute")


def usable_weights(folder: Path) -> list[str]:
    """Return the names of the weights that would do for this architecture, best first."""
    convertible = is_convertible(read_settings(folder / CONFIG))
    return [name for name in WEIGHTS if convertible or name != SAFETENSORS]


def outside_data(network: str) -> str:
    """Return the name of the file beside it in which a network of over 2 GB keeps its weights."""
    return f"{network}_data"
