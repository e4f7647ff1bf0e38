"""One WebSocket that asks one thing at a time."""

import json
from typing import Any

from .libraries import library

Message = dict[str, Any]
PATIENCE_SECONDS = 60
# Enough of a message to hold its type.
HEAD = 40


class Connection:
    def __init__(self, port: int) -> None:
        address = f"ws://127.0.0.1:{port}/ws"
        self.socket = library("websocket").create_connection(
            address, PATIENCE_SECONDS, suppress_origin=True, skip_utf8_validation=True, http_no_proxy=["*"]
        )
        self.alias = self.token = ""

    def send(self, request: Message) -> None:
        self.socket.send(json.dumps(request))

    def hear(self, mark: str) -> Message:
        """The next message that holds `mark`. The others are not parsed, which would outweigh the server's work."""
        while True:
            text = self.socket.recv()
            if not text or '"type":"error"' in text[:HEAD]:
                raise RuntimeError(text or "the server hung up")
            if mark in text:
                return json.loads(text)

    def ask(self, type: str, **fields: object) -> Message:
        self.send({"type": type, "id": 1, **fields})
        return self.hear('"id":1')

    def sign_in(self, type: str, **fields: object) -> "Connection":
        welcome = self.ask(type, **fields)
        self.alias, self.token = welcome["alias"], welcome.get("token") or fields["token"]
        return self
