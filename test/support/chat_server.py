"""An OpenAI-compatible server on loopback that gives scripted replies.

with ChatServer(says(query(thing("mug", where=[trait("red")])))) as server:
    settings = ReasonerSettings(chat_url=server.url)
"""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


def query(*targets, intent="find", count=None, standpoint=None):
    targets = [{"several": False} | target for target in targets]
    return {"intent": intent, "targets": targets, "count": count, "standpoint": standpoint}


def thing(*nouns, looks="", where=(), **more):
    return {"nouns": list(nouns), "looks": looks, "where": list(where), **more}


def trait(name, rank=0, negated=False):
    return {"is": name, "rank": rank, "not": negated}


def relation(name, *landmarks, reverse=False, **more):
    return trait(name, **more) | {"of": list(landmarks), "reverse": reverse}


def says(content, finish_reason="stop"):
    """A completion. Content that is not text is sent as JSON."""
    text = content if isinstance(content, str) else json.dumps(content)
    message = {"role": "assistant", "content": text, "refusal": None}
    return responds(200, {"choices": [{"message": message, "finish_reason": finish_reason}]})


def responds(status, body=b"", headers=None):
    data = body if isinstance(body, bytes) else json.dumps(body).encode()

    def reply(handler):
        handler.send_response(status)
        for name, value in ({"Content-Length": len(data)} | (headers or {})).items():
            handler.send_header(name, value)
        handler.end_headers()
        handler.wfile.write(data)

    return reply


def sends(data):
    """Just these bytes, whether or not they are HTTP."""
    return lambda handler: handler.wfile.write(data)


def stalls(start=b"", drip=b""):
    """Sends `start`, then `drip` over and over, and never finishes."""

    def reply(handler):
        handler.wfile.write(start)
        while not handler.server.closing.wait(0.02):
            handler.wfile.write(drip)

    return reply


class ChatServer(ThreadingHTTPServer):
    """Gives `replies` in turn and repeats the last. `requests` records what it was sent."""

    def __init__(self, *replies, models=("first", "second")):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.replies = list(replies)
        self.models = models
        self.requests = []
        self.closing = threading.Event()
        self.client_left = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._serve(None, responds(200, {"data": [{"id": name} for name in self.server.models]}))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        replies = self.server.replies
        self._serve(body, replies.pop(0) if len(replies) > 1 else replies[0])

    def _serve(self, body, reply):
        request = SimpleNamespace(path=self.path, headers=self.headers, body=body)
        self.server.requests.append(request)
        try:
            reply(self)
        except ConnectionError:
            self.server.client_left.set()

    def log_message(self, *_):
        pass
