"""Finds a model's files: in a folder, in the user's cache, or on the Hugging Face hub."""

import hashlib
import json
import logging
import selectors
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from filelock import FileLock
from platformdirs import user_cache_path

from plait.errors import PlaitError
from plait.models.layout import CONFIG, SAFETENSORS, WEIGHTS, usable_weights
from plait.models.layout import TOKENIZER as TOKENIZER
from plait.settings import OWN_ENCODER
from plait.telemetry.progress import progress, tell

logger = logging.getLogger(__name__)

REVISIONS = {
    "Xenova/all-MiniLM-L6-v2": "751bff37182d3f1213fa05d7196b954e230abad9",
    "cross-encoder/ms-marco-MiniLM-L6-v2": "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": (
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
    ),
}
"""Of the models that the manual names, so that every install runs what was tested."""
OWN_WEIGHTS = Path(__file__).with_name("weights")
STALL_SECONDS = 60.0
CONVERSION_VERSION = 1


def find_model(name: str, setting: str) -> Path:
    """Return the model's folder. The network is used only if it has never been downloaded."""
    folder = OWN_WEIGHTS if name == OWN_ENCODER else Path(name).expanduser()
    if (folder / TOKENIZER).is_file() and any((folder / each).is_file() for each in WEIGHTS):
        return folder
    if folder.exists() or folder.is_absolute() or name.startswith("."):
        raise PlaitError(f"{setting}: {name} is not a folder that holds {_NEEDED}.")
    name, _, asked = name.partition("@")
    revision = asked or REVISIONS.get(name)
    if found := _find_cached(name, revision):
        return found
    # An install that has its model must go on starting with no network.
    if not asked and (found := _find_cached(name, None)):
        logger.warning(
            "%s is cached at another revision than the tested one. To fetch that, set %s=%s@%s",
            *(name, setting, name, revision),
        )
        return found
    return _download(name, revision, setting)


def find_network(folder: Path) -> Path:
    """The model as an ONNX file, converted once for this user if it ships none."""
    weights = _find_weights(folder) or folder / SAFETENSORS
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


def _find_weights(folder: Path) -> Path | None:
    return next(filter(Path.is_file, (folder / name for name in usable_weights(folder))), None)


def _find_cached(name: str, revision: str | None) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    try:
        tokenizer = try_to_load_from_cache(name, TOKENIZER, revision=revision)
    except ValueError:
        return None
    if isinstance(tokenizer, str) and _find_weights(Path(tokenizer).parent):
        return Path(tokenizer).parent
    return None


def _download(name: str, revision: str | None, setting: str) -> Path:
    news: dict[str, Any] = {}
    with progress(f"Downloading the model {name} (once for this user)", "KB") as report:
        for news in _run_downloader(name, revision):
            if news.get("total"):
                report(news["done"] // 1000, news["total"] // 1000)
    if "folder" in news:
        return Path(news["folder"])
    raise PlaitError(
        f"The model {name} could not be downloaded: {news.get('error', 'the download crashed')}. "
        f"Check the name and the network, or set {setting} to a folder that holds its {_NEEDED}."
    )


def _run_downloader(name: str, revision: str | None) -> Iterator[dict[str, Any]]:
    """Yield its news until it ends or stalls. The hub's client retries for many minutes."""
    from huggingface_hub.constants import HF_HUB_DOWNLOAD_TIMEOUT

    patience = max(STALL_SECONDS, HF_HUB_DOWNLOAD_TIMEOUT)
    command = [sys.executable, "-P", "-m", "plait.models.download", name, revision or ""]
    pipes: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with (
        subprocess.Popen(command, bufsize=0, stdin=subprocess.DEVNULL, **pipes) as downloader,
        selectors.DefaultSelector() as selector,
    ):
        assert downloader.stdout
        selector.register(downloader.stdout, selectors.EVENT_READ)
        try:
            while selector.select(patience):
                if not (line := downloader.stdout.readline()):
                    return
                yield json.loads(line)
            yield {"error": f"nothing arrived for {patience:.0f} seconds"}
        finally:
            downloader.terminate()
            with suppress(subprocess.TimeoutExpired):
                downloader.wait(1)
            downloader.kill()


def _convert(folder: Path, target: Path) -> None:
    tell("Converting a model to ONNX (once for this user)")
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
