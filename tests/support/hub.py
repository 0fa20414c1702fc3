"""A stand-in for the Hugging Face hub on a loopback port, and tiny models to put on it."""

import hashlib
import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
from onnx import TensorProto, helper, numpy_helper

LATEST = "a" * 40
STALLS = object()
"""In place of a file: it begins to arrive, and never ends."""
WORDS = ("a", "b", "c")


def tiny_model(model_type="mpnet", inputs=("input_ids",)):
    """Files by name. Each of the three words has its own axis, so pooling can be read off."""
    table = numpy_helper.from_array(np.eye(4, 3, dtype=np.float32), "table")
    graph = helper.make_graph(
        [helper.make_node("Gather", ["table", "input_ids"], ["tokens"])],
        "tiny",
        [helper.make_tensor_value_info(name, TensorProto.INT64, [1, "n"]) for name in inputs],
        [helper.make_tensor_value_info("tokens", TensorProto.FLOAT, None)],
        [table],
    )
    network = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    start = {"SpecialToken": {"id": "a", "type_id": 0}}
    first, second = ({"Sequence": {"id": name, "type_id": 0}} for name in "AB")
    tokenizer = {
        "version": "1.0",
        "added_tokens": [],
        "pre_tokenizer": {"type": "Whitespace"},
        "post_processor": {
            "type": "TemplateProcessing",
            "single": [start, first],
            "pair": [start, first, second],
            "special_tokens": {"a": {"id": "a", "ids": [0], "tokens": ["a"]}},
        },
        "model": {
            "type": "WordPiece",
            "vocab": {word: number for number, word in enumerate((*WORDS, "?"))},
            "unk_token": "?",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
        },
    }
    return {
        "config.json": json.dumps({"model_type": model_type}).encode(),
        "tokenizer.json": json.dumps(tokenizer).encode(),
        "onnx/model.onnx": network.SerializeToString(),
    }


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


class Hub(ThreadingHTTPServer):
    """Serves `files` under any name and revision. A number in place of a file is a status."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.asked, self.stopping = tiny_model(), [], threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.stopping.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def do_HEAD(self):
        revision, _, name = self.path.partition("/resolve/")[2].partition("/")
        if name:
            self.server.asked.append((revision, name))
        content = self.server.files.get(name, 404)
        self.send_response(content if isinstance(content, int) else 200)
        body = content if isinstance(content, bytes) else b"x" * 300_000 * (content is STALLS)
        self.send_header("X-Repo-Commit", LATEST if revision == "main" else revision)
        self.send_header("ETag", hashlib.sha256(body).hexdigest())
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return content, body

    def do_GET(self):
        content, body = self.do_HEAD()
        with suppress(ConnectionError):
            self.wfile.write(body[:200_000] if content is STALLS else body)
        if content is STALLS:
            self.server.stopping.wait(60)
