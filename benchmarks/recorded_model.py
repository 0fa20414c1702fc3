"""A model endpoint on loopback whose answers come from a folder.

Each new request is written to FOLDER/HASH.request.json, and waits for FOLDER/HASH.answer.txt. A
large model that sees only the request writes that file, with these two commands:

    python -m benchmarks.recorded_model FOLDER              # print the next request
    python -m benchmarks.recorded_model FOLDER HASH < FILE  # answer it, and print the next
"""

import argparse
import json
import os
import sys
import time
from hashlib import sha256
from pathlib import Path

from tests.support.model_server import ModelServer

POLL_SECONDS = 0.1
IDLE_SECONDS = 90


def recorded_model(folder):
    folder.mkdir(parents=True, exist_ok=True)
    os.environ["LANGCHAIN_OPENAI_STREAM_CHUNK_TIMEOUT_S"] = "0"  # An answer may take minutes.

    def answer(request):
        asked = {key: request.body.get(key) for key in ("messages", "response_format")}
        text = json.dumps(asked, ensure_ascii=False)
        name = sha256(text.encode()).hexdigest()[:12]
        recorded = folder / f"{name}.answer.txt"
        _write(folder / f"{name}.request.json", text)
        while not recorded.exists() and not server.stopping.wait(POLL_SECONDS):
            pass
        return recorded.read_text("utf-8")

    server = ModelServer(answer)
    return server


def _write(path, text):
    draft = path.with_suffix(".tmp")
    draft.write_text(text, "utf-8")
    draft.replace(path)


def _take_next(folder):
    """Several models may answer at once, so each marks the request that it takes."""
    for path in sorted(folder.glob("*.request.json"), key=lambda path: path.stat().st_mtime):
        name = path.name.partition(".")[0]
        if not (folder / f"{name}.answer.txt").exists():
            try:
                (folder / f"{name}.taken").touch(exist_ok=False)
            except FileExistsError:
                continue
            return name, json.loads(path.read_text("utf-8"))
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("answering", nargs="?", help="the hash of the request that stdin answers")
    options = parser.parse_args()
    if options.answering:
        _write(options.folder / f"{options.answering}.answer.txt", sys.stdin.read().strip())
    deadline = time.monotonic() + IDLE_SECONDS
    while not (found := _take_next(options.folder)):
        if time.monotonic() > deadline:
            sys.exit("No request is waiting.")
        time.sleep(POLL_SECONDS)
    name, request = found
    print(f"REQUEST {name}")
    for message in request["messages"]:
        print(f"--- {message['role']}\n{message['content']}")
    if request["response_format"]:
        print("--- answer as JSON of this schema")
        print(json.dumps(request["response_format"]["json_schema"]["schema"]))


if __name__ == "__main__":
    main()
