"""Encoders as the hub publishes them. The networks are tiny stand-ins, so this is not quality."""

import json
import logging

import numpy as np
import onnx
import pytest
from huggingface_hub import constants

from plait.errors import PlaitError
from plait.models import files
from plait.models.encoder import Encoder
from plait.settings import Settings
from tests.support.hub import LATEST, STALLS, Hub, tiny_model, write_files

POOLING = "1_Pooling/config.json"
KNOWN = "Xenova/all-MiniLM-L6-v2"


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with Hub() as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
        monkeypatch.setenv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1")
        monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
        yield hub


def cache(folder, name, model):
    """As a download of the latest revision leaves it."""
    layout = {f"snapshots/{LATEST}/{file}": content for file, content in model.items()}
    write_files(
        folder / f"models--{name.replace('/', '--')}", layout | {"refs/main": LATEST.encode()}
    )


def direction(encoder):
    """Of the tokens a, b, b, c, with its largest part as 1."""
    (vector,) = encoder.encode(["b b c"])
    return list(vector / vector.max())


@pytest.mark.parametrize(
    ("pooling", "expected"),
    [
        ({}, [0.5, 1, 0.5]),
        ({"pooling_mode_mean_tokens": True}, [0.5, 1, 0.5]),
        ({"pooling_mode_cls_token": True, "pooling_mode_mean_tokens": False}, [1, 0, 0]),
        ({"pooling_mode": "cls"}, [1, 0, 0]),
        ({"pooling_mode_lasttoken": True}, [0, 0, 1]),
        ({"pooling_mode": "lasttoken"}, [0, 0, 1]),
        ({"pooling_mode_max_tokens": True}, [1, 1, 1]),
        ({"pooling_mode": "weightedmean"}, [0.2, 1, 0.8]),
        ({"pooling_mode": ["cls", "mean_sqrt_len_tokens"]}, [1, 0, 0, 0.5, 1, 0.5]),
    ],
)
def test_tokens_are_pooled_as_the_model_says(tmp_path, pooling, expected):
    write_files(tmp_path, tiny_model() | {POOLING: json.dumps(pooling).encode()})
    encoder = Encoder(str(tmp_path))
    assert direction(encoder) == pytest.approx(expected)
    # Vectors that were stored with mean pooling are used again, and no others.
    assert encoder.fingerprint.endswith(" False ") == (expected == [0.5, 1, 0.5])


@pytest.mark.parametrize(
    ("changes", "explanation"),
    [
        ({POOLING: b'{"pooling_mode": "median"}'}, "`median` pooling"),
        ({POOLING: b"<html>"}, "not a JSON object"),
        (tiny_model(inputs=("input_ids", "past")), "wants the input `past`"),
    ],
)
def test_a_model_that_cannot_be_run_as_published_is_refused(tmp_path, changes, explanation):
    with pytest.raises(PlaitError, match=explanation):
        Encoder(str(write_files(tmp_path, tiny_model() | changes)))


def test_an_architecture_that_is_not_converted_runs_from_its_onnx_files(hub, tmp_path):
    network = onnx.load_from_string(hub.files["onnx/model.onnx"])
    apart = {"save_as_external_data": True, "location": "model.onnx_data", "size_threshold": 0}
    onnx.save(network, tmp_path / "model.onnx", **apart)
    hub.files |= {f"onnx/{file.name}": file.read_bytes() for file in tmp_path.glob("model.*")}
    hub.files["model.safetensors"] = b"weights"
    # An earlier attempt fetched the safetensors, and failed.
    earlier = ("config.json", "tokenizer.json", "model.safetensors")
    cache(tmp_path, "team/mpnet", {name: hub.files[name] for name in earlier})
    assert direction(Encoder("team/mpnet")) == pytest.approx([0.5, 1, 0.5])
    assert "model.safetensors" not in [name for _, name in hub.asked]


def test_a_pooling_file_that_fails_to_arrive_fails_the_download(hub):
    hub.files[POOLING] = 403
    with pytest.raises(PlaitError, match=r"1_Pooling/config.json failed \(HTTP 403\)"):
        Encoder("team/model")
    hub.files[POOLING] = b'{"pooling_mode": "cls"}'
    assert direction(Encoder("team/model")) == [1, 0, 0]


def test_a_known_model_is_fetched_at_its_tested_revision_and_any_model_at_one_that_is_named(hub):
    for name, revision in [(KNOWN, files.REVISIONS[KNOWN]), (f"team/x@{'b' * 40}", "b" * 40)]:
        assert files.find_model(name, "PLAIT_ENCODER").name == revision
        assert {asked for asked, _ in hub.asked} == {revision}
        hub.asked.clear()
        files.find_model(name, "PLAIT_ENCODER")
        assert not hub.asked
    assert Settings.model_fields["reranker"].default in files.REVISIONS


def test_a_known_model_that_is_cached_at_another_revision_still_needs_no_network(
    hub, tmp_path, caplog
):
    cache(tmp_path, KNOWN, tiny_model())
    assert np.isfinite(Encoder(KNOWN).encode(["b"])).all()
    assert not hub.asked
    assert f"PLAIT_ENCODER={KNOWN}@{files.REVISIONS[KNOWN]}" in caplog.text


def test_a_download_shows_its_progress_and_is_given_up_when_it_stalls(
    hub, tmp_path, monkeypatch, caplog
):
    hub.files["onnx/model.onnx"] = STALLS
    monkeypatch.setattr(files, "STALL_SECONDS", 4)
    monkeypatch.setattr(constants, "HF_HUB_DOWNLOAD_TIMEOUT", 1)
    monkeypatch.setattr("plait.telemetry.progress.EVERY_SECONDS", 0)
    caplog.set_level(logging.INFO, "plait")
    with pytest.raises(PlaitError, match=r"nothing arrived for 4 seconds.*PLAIT_ENCODER to a"):
        Encoder("team/model")
    assert "131 of 300" in caplog.text
    assert not list(tmp_path.rglob("*.incomplete"))
