"""A mock model on loopback. It keeps every request, and answers from scripts."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.hosts.rig.wire import BY_PATH_ENDING, Reply


class MockModel(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.scripts = {}
        """The replies still to give in each conversation, under a text that it holds. The first that fits counts."""
        self.requests = []
        """The text that names the conversation, and the body, of each request that offered tools."""
        self.only_reply = None
        """If set, the answer to every request, in place of the scripts."""
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def reply_to(self, body):
        if self.only_reply:
            self.requests.append(("", body))
            return self.only_reply
        if not tools_of(body):  # the host wants a title or a summary
            return Reply()
        text = text_of(body)
        name = next((name for name in self.scripts if name in text), "")
        self.requests.append((name, body))
        script = self.scripts.get(name)
        return script.pop(0) if script else Reply()

    def received(self, name):
        """Give all the text of each request in one conversation."""
        return [text_of(body) for each, body in self.requests if each == name]


def tools_of(body):
    """OpenAI's Responses API also takes tools among the input, and in named groups."""
    offered = [tool for holder in [body, *body.get("input", [])] for tool in holder.get("tools") or []]
    return [each for tool in offered for each in tool.get("tools", [tool])]


def text_of(value):
    if isinstance(value, dict):
        return text_of(list(value.values()))
    return "\n".join(map(text_of, value)) if isinstance(value, list) else str(value)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        path = self.path.partition("?")[0]
        encode = next((each for ending, each in BY_PATH_ENDING.items() if path.endswith(ending)), None)
        if encode is None:
            self.send_error(404)
            return
        events = encode(self.server.reply_to(body))
        if path.endswith(":generateContent"):
            self._send("application/json", json.dumps(events[0]))
        else:
            self._send("text/event-stream", "".join(map(_server_sent, events)))

    def _send(self, content_type, text):
        self.send_response(200)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


def _server_sent(event):
    name = f"event: {event['type']}\n" if "type" in event else ""
    return f"{name}data: {json.dumps(event)}\n\n"
