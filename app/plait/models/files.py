"""Finds a model's files: in a folder, in the user's cache, or on the Hugging Face hub."""

import hashlib
import logging
import subprocess
import sys
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from plait.errors import PlaitError

TOKENIZER = "tokenizer.json"
CONFIG = "config.json"
POOLING = "1_Pooling/config.json"
SAFETENSORS = "model.safetensors"
WEIGHTS = ("onnx/model_quantized.onnx", SAFETENSORS, "onnx/model.onnx", "model.onnx")
"""In order of preference."""

CONVERSION_VERSION = 1


def find_model(name: str, setting: str) -> Path:
    """The model's folder. The network is used only if the model has never been downloaded."""
    folder = Path(name).expanduser()
    if _is_complete(folder):
        return folder
    if folder.exists() or folder.is_absolute() or name.startswith("."):
        raise PlaitError(f"{setting}: {name} is not a folder that holds {_NEEDED}.")
    found = _find_cached(name) or _download(name)
    if found is None:
        raise PlaitError(
            f"The model {name} could not be downloaded. Check the name and the network, "
            f"or set {setting} to a folder that holds its {_NEEDED}."
        )
    return found


def find_network(folder: Path) -> Path:
    """The model as an ONNX file, converted once for this user if it ships none."""
    weights = next(folder / name for name in WEIGHTS if (folder / name).is_file())
    if weights.suffix == ".onnx":
        return weights
    status = weights.stat()
    identity = f"{weights.resolve()} {status.st_size} {status.st_mtime_ns} {CONVERSION_VERSION}"
    cache = user_cache_path("plait") / "models"
    target = cache / f"{hashlib.sha256(identity.encode()).hexdigest()[:24]}.onnx"
    if not target.exists():
        try:
            cache.mkdir(parents=True, exist_ok=True)
            with FileLock(target.with_suffix(".lock")):
                if not target.exists():
                    _convert(folder, target)
        except OSError as error:
            raise PlaitError(
                f"The converted model cannot be kept in {cache}: {error.strerror}."
            ) from error
    return target


_NEEDED = f"{TOKENIZER} and either {WEIGHTS[0]}, or {SAFETENSORS} with {CONFIG}"


def _is_complete(folder: Path) -> bool:
    return (folder / TOKENIZER).is_file() and any((folder / name).is_file() for name in WEIGHTS)


def _find_cached(name: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    try:
        tokenizer = try_to_load_from_cache(name, TOKENIZER)
    except ValueError:
        return None
    if isinstance(tokenizer, str) and _is_complete(Path(tokenizer).parent):
        return Path(tokenizer).parent
    return None


def _download(name: str) -> Path | None:
    print(f"Downloading the model {name} (once for this user)", file=sys.stderr, flush=True)
    if not (_fetch(name, CONFIG) and _fetch(name, TOKENIZER)):
        return None
    _fetch(name, POOLING)
    # The weights come last, because having them is what marks a download as complete.
    return _find_cached(name) if any(_fetch(name, weights) for weights in WEIGHTS) else None


def _fetch(name: str, file: str) -> bool:
    from huggingface_hub import hf_hub_download

    # Its retries and advice would bury the one line that says what to do.
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        hf_hub_download(name, file)
    except Exception:  # The hub's client lets through the errors of each of its transports.
        return False
    return True


def _convert(folder: Path, target: Path) -> None:
    print("Converting a model to ONNX (once for this user)", file=sys.stderr, flush=True)
    partial = target.with_suffix(".partial")
    # Another process, so that the service never holds the memory that converting takes.
    converter = subprocess.run(
        [sys.executable, "-P", "-m", "plait.models.conversion", folder, partial],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    if converter.returncode:
        cause = converter.stderr.strip().rpartition("\n")[2] or "the converter was stopped"
        raise PlaitError(f"The model in {folder} could not be converted: {cause}")
    partial.replace(target)
