"""Downloads a model from the Hugging Face hub, in a process that can be stopped if it stalls.

It writes a line of JSON for each sign of life, and last of all `folder` or `error`.
"""

import json
import logging
import signal
import sys
from pathlib import Path
from typing import Any

from huggingface_hub import constants, hf_hub_download
from huggingface_hub.errors import RemoteEntryNotFoundError
from tqdm import tqdm

from plait.models.layout import CONFIG, POOLING, TOKENIZER, outside_data, usable_weights

CHUNK_BYTES = 64 * 1024
"""With the client's own 10 MB, a slow line would pass for a stalled one."""


class _Missing(Exception):
    pass


class _Bar(tqdm):  # type: ignore[misc]  # The library ships no types.
    def __init__(self, *, total: int | None = None, initial: int = 0, **_: Any) -> None:
        super().__init__(total=total, initial=initial, disable=True)

    def update(self, n: int = 1) -> None:
        self.n += n
        self.update_transfer(n)

    def update_transfer(self, n: int = 1) -> None:
        """Xet reports bytes that have arrived apart from those that it has written."""
        if n:
            _say(done=self.n, total=self.total or self.n)

    def set_transfer_postfix_str(self, *_: object, **__: object) -> None:
        """Xet calls this on any bar that has `update_transfer`."""


def download(name: str, revision: str | None) -> Path:
    config = _fetch(name, CONFIG, revision)
    if config is None:
        raise _Missing(f"the hub has no such model or revision, or it has no {CONFIG}")
    # The snapshot is named after its commit, so a push meanwhile cannot mix two versions.
    folder, commit = config.parent, config.parent.name
    if not _fetch(name, TOKENIZER, commit):
        raise _Missing(f"it has no {TOKENIZER}")
    _fetch(name, POOLING, commit)
    # The weights come last, because having them is what marks a download as complete.
    for weights in usable_weights(folder):
        if weights.endswith("model.onnx"):
            _fetch(name, outside_data(weights), commit)
        if _fetch(name, weights, commit):
            return folder
    raise _Missing("it has no ONNX file, and only BERT models in safetensors are converted")


def _fetch(name: str, file: str, revision: str | None) -> Path | None:
    """Return None only if the hub says that there is no such file. Any other failure is raised."""
    _say(done=0, total=0)
    try:
        return Path(hf_hub_download(name, file, revision=revision, tqdm_class=_Bar))
    except Exception as error:
        # A mirror's 404 lacks the hub's headers, and the client then takes it for an outage.
        if isinstance(error, RemoteEntryNotFoundError) or _status(error) == 404:
            return None
        status = _status(error)
        cause = f"HTTP {status}" if status else type(error.__cause__ or error).__name__
        raise _Missing(f"fetching {file} failed ({cause})") from None


def _status(error: BaseException) -> int | None:
    response = getattr(error, "response", None) or getattr(error.__cause__, "response", None)
    return getattr(response, "status_code", None)


def _say(**fields: object) -> None:
    sys.stdout.write(json.dumps(fields) + "\n")
    sys.stdout.flush()


if __name__ == "__main__":
    logging.disable()
    # Leaving by an exception lets the client delete its partial file.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    constants.DOWNLOAD_CHUNK_SIZE = CHUNK_BYTES
    try:
        _say(folder=str(download(sys.argv[1], sys.argv[2] or None)))
    except _Missing as missing:
        _say(error=str(missing))
