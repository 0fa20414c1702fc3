"""What tests need from the machine that they run on."""

import os
import socket
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).parents[2]


def missing(what):
    """A laptop may lack a program; CI may not."""
    if os.environ.get("CI"):
        pytest.fail(f"{what} is required in CI")
    pytest.skip(f"{what} is not installed")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
