"""A scripted stand-in for an OpenAI-compatible server, on a loopback port.

It proves wiring, and says nothing about the quality of any model.

    with ModelServer() as model:
        model.script(decision(), Say("Hello."))
        ...  # PLAIT_MODEL=openai:stand-in, PLAIT_MODEL_URL=model.url
"""

import json
import re
import threading
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

NAME = "stand-in"


def count_tokens(text):
    """Four characters a token, the usual estimate for English."""
    return len(text) // 4


@dataclass
class Say:
    text: str = ""
    delay: float = 0.0
    """Seconds before the first word."""
    pace: float = 0.0
    """Seconds for each word."""
    finish: str | None = "stop"
    """None ends a stream with no finish reason, as a dropped connection would."""
    refusal: str | None = None


@dataclass
class Fail:
    status: int
    headers: dict = field(default_factory=dict)
    code: str | None = None
    error: dict = field(default_factory=dict)
    """Fields of the error, as some provider words it."""


@dataclass
class Request:
    body: dict
    key: str
    at: float = field(default_factory=time.monotonic)

    @property
    def prompt(self):
        return "\n".join(message["content"] for message in self.body["messages"])

    @property
    def schema(self):
        """The name of the structured answer that is wanted, if one is."""
        return self.body.get("response_format", {}).get("json_schema", {}).get("name")

    def number_of(self, words):
        """The number under which the prompt lists a guideline or a branch, or None."""
        found = re.search(rf"^(\d+)\. [^\n]*{re.escape(words)}", self.prompt, re.MULTILINE)
        return found and int(found[1])


def decision(guidelines=None, *others, **extra):
    """An answer to the structured call. `guidelines` maps words of a `when` to the customer's.

    Each of `others` is made by `command`.
    """

    def answer(request):
        starts = [command("start", words, when) for when, words in (guidelines or {}).items()]
        commands = [
            each | {"target": str(request.number_of(target) or 0) if len(target) > 1 else target}
            for each in (*starts, *others)
            for target in [each["target"]]
        ]
        return {"commands": commands, **extra}

    return answer


def command(do, words="", target="", name="", value=""):
    """`target` is a request's letter, or words of a topic's `when`."""
    return {"do": do, "target": target, "name": name, "value": value, "words": words}


def teaching(request):
    """An answer to `plait teach`: one message for each item, made of the item's last line."""
    items = re.findall(r"^(\d+)\. (.*)$", request.prompt, re.MULTILINE)
    words = {int(number): json.loads(text).splitlines()[-1] for number, text in items}
    return {
        "items": [
            {
                "number": number,
                "messages": [f"about: {text}"],
                "near_misses": [],
                "reply": "A draft.",
            }
            for number, text in words.items()
        ]
    }


class ModelServer:
    """Each request takes the next step: a Say, a Fail, text, JSON, or a function of the Request.

    With no step left it asks `otherwise`; without that, the request is noted in `unexpected`.
    """

    def __init__(self, otherwise=None, *, models=(NAME,), key=None):
        self.otherwise, self.models, self.key = otherwise, models, key
        self.requests, self.unexpected, self.steps = [], [], deque()
        self.unlisted = ()
        self.stopping = threading.Event()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.owner = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.stopping.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def settings(self):
        address = {"model_url": self.url, "model_key": self.key or "none"}
        return {"model": f"openai:{NAME}", "model_streaming": True, **address}

    def script(self, *steps):
        self.steps.extend(steps)

    def answer(self, request):
        self.requests.append(request)
        step = self.steps.popleft() if self.steps else self.otherwise
        if step is None:
            self.unexpected.append(request)
            return Fail(400)
        step = step(request) if callable(step) else step
        if isinstance(step, dict):
            step = json.dumps(step)
        return Say(step) if isinstance(step, str) else step


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def log_message(self, *arguments):
        pass

    def do_GET(self):
        if self._admitted("/v1/models"):
            models = [{"id": name, "object": "model"} for name in self.server.owner.models]
            self._send(200, {"object": "list", "data": models})

    def do_POST(self):
        owner = self.server.owner
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if not self._admitted("/v1/chat/completions"):
            return
        request = Request(body, self.headers.get("Authorization", "").removeprefix("Bearer "))
        known = body["model"] in (*owner.models, *owner.unlisted)
        step = owner.answer(request) if known else Fail(404, code="model_not_found")
        with suppress(ConnectionError):
            if isinstance(step, Fail):
                self._fail(step)
            elif not owner.stopping.wait(step.delay):
                (self._stream if body.get("stream") else self._complete)(request, step)

    def _admitted(self, path):
        key = self.server.owner.key
        if self.path != path:
            self._fail(Fail(404))
        elif key and self.headers.get("Authorization") != f"Bearer {key}":
            self._fail(Fail(401, code="invalid_api_key"))
        else:
            return True
        return False

    def _fail(self, step):
        error = {"message": "Scripted failure", "type": step.code, "code": step.code} | step.error
        self._send(step.status, {"error": error}, step.headers)

    def _send(self, status, body, headers=None):
        content = json.dumps(body).encode()
        self.send_response(status)
        sized = {"Content-Type": "application/json", "Content-Length": len(content)}
        for name, value in (sized | (headers or {})).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def _complete(self, request, step):
        time.sleep(step.pace * len(step.text.split()))
        message = {"role": "assistant", "content": step.text or None, "refusal": step.refusal}
        choice = {"index": 0, "message": message, "finish_reason": step.finish}
        self._send(200, _envelope(request, "chat.completion", [choice], _usage(request, step)))

    def _stream(self, request, step):
        def send(choices, usage=None):
            chunk = _envelope(request, "chat.completion.chunk", choices, usage)
            self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())

        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        send([{"index": 0, "delta": {"role": "assistant", "refusal": step.refusal}}])
        # Numbers arrive in pieces, as they do from a real tokenizer.
        for piece in re.findall(r"\s*(?:\d{1,2}|[^\W\d]+|\S)", step.text):
            time.sleep(step.pace if piece[0].isspace() else 0)
            send([{"index": 0, "delta": {"content": piece}}])
        if step.finish:
            send([{"index": 0, "delta": {}, "finish_reason": step.finish}])
            if request.body.get("stream_options", {}).get("include_usage"):
                send([], _usage(request, step))
            self.wfile.write(b"data: [DONE]\n\n")


def _envelope(request, kind, choices, usage):
    about = {"id": "scripted", "object": kind, "created": 0, "model": request.body["model"]}
    return {**about, "choices": choices, "usage": usage}


def _usage(request, step):
    schema = request.body.get("response_format", {}).get("json_schema")
    sent = count_tokens(request.prompt + (json.dumps(schema) if schema else ""))
    written = count_tokens(step.text)
    return {"prompt_tokens": sent, "completion_tokens": written, "total_tokens": sent + written}
