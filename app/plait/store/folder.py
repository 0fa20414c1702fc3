"""Keeps a SQLite data folder to one serving process."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from plait.errors import PlaitError


@contextmanager
def only_process(data_dir: Path) -> Iterator[None]:
    data_dir.mkdir(parents=True, exist_ok=True, mode=0o700)
    lock = FileLock(data_dir / "serving.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise PlaitError(
            f"Another Plait is already serving from {data_dir}. Stop it first. Several can serve "
            "at once only from different PLAIT_DATA_DIR folders, or on PostgreSQL."
        ) from None
    try:
        yield
    finally:
        lock.release()
