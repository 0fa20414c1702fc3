import numpy as np
import pytest

from plait.models import vector_cache
from plait.models.vector_cache import encode_examples


class CountingEncoder:
    dimensions = 2

    def __init__(self, fingerprint="first"):
        self.fingerprint, self.encoded = fingerprint, []

    def encode(self, texts):
        self.encoded += texts
        return np.array([[len(text), 1] for text in texts], np.float32)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(vector_cache, "user_cache_path", lambda *_, **__: tmp_path)
    return tmp_path


def test_only_new_texts_are_encoded():
    encode_examples(CountingEncoder(), ["a", "bb"])
    encoder = CountingEncoder()
    assert encode_examples(encoder, ["bb", "ccc", "a"])[:, 0].tolist() == [2, 3, 1]
    assert encoder.encoded == ["ccc"]


def test_another_encoder_does_not_get_these_vectors():
    encode_examples(CountingEncoder(), ["a"])
    encode_examples(other := CountingEncoder("second"), ["a"])
    assert other.encoded == ["a"]


def test_the_oldest_vectors_make_room(monkeypatch):
    monkeypatch.setattr(vector_cache, "MAX_KEPT", 2)
    encode_examples(CountingEncoder(), ["a", "bb", "ccc"])
    encode_examples(encoder := CountingEncoder(), ["a", "bb", "ccc"])
    assert encoder.encoded == ["a"]


def test_a_damaged_cache_costs_only_time(folder, caplog):
    (folder / "examples.sqlite").write_bytes(b"not a database" * 100)
    assert encode_examples(CountingEncoder(), ["bb"]).tolist() == [[2, 1]]
    assert "examples.sqlite" in caplog.text
