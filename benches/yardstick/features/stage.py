"""A server of one size, the three ways to reach it, and a stopwatch."""

import contextlib
import dataclasses
import functools
import http.client
import json
import random
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlencode, urlsplit

import archive
from harness import ENVIRONMENT, Server, data_folder, generate, replicado
from report import Figures

from .connection import PATIENCE_SECONDS, Connection, Message

T = TypeVar("T")
# A request of the protocol, the path of a web page, or the arguments of a command.
Way = Message | str | list[object]
REPEATS = 5
FIRST_NAMES = ["María", "José", "Sofía", "Mateo", "Lucía", "Martín", "Valentina", "Íñigo", "Emma", "Juan Pablo"]
SURNAMES = ["García", "Núñez", "Pérez", "Rodríguez", "de la Peña", "O'Neill", "Silva", "Ibáñez", "Sosa", "Müller"]


@dataclasses.dataclass
class Stage:
    executable: str
    server: Server
    folder: Path
    seed: int
    scale: int

    def __post_init__(self) -> None:
        self.rng = random.Random(self.seed)
        self.connections: list[Connection] = []
        self.samples: dict[str, list[tuple[float, float]]] = {}

    def time(self, feature: str, action: Callable[[], T]) -> T:
        cpu, started = self.server.cpu_seconds(), time.perf_counter()
        result = action()
        sample = 1e3 * (time.perf_counter() - started), 1e3 * (self.server.cpu_seconds() - cpu)
        self.samples.setdefault(feature, []).append(sample)
        return result

    def time_table(self, user: Connection, table: dict[str, list[Way]], repeats: int = REPEATS) -> None:
        """Times each feature in each of its ways."""
        for feature, ways in table.items():
            for way in ways:
                match way:
                    case dict():
                        interface, action = "protocol", functools.partial(user.ask, **way)
                    case str():
                        interface, action = "web", functools.partial(self.fetch, way, user)
                    case list():
                        interface, action = "command", functools.partial(self.command, *way)
                for _ in range(repeats):
                    self.time(f"{feature}, {interface}", action)

    def figures(self) -> dict[str, Figures]:
        def summary(times: tuple[float, ...], cpu: tuple[float, ...]) -> Figures:
            return {"ms": statistics.median(times), "slowest_ms": max(times), "cpu_ms": statistics.median(cpu)}

        return {feature: summary(*zip(*samples, strict=True)) for feature, samples in self.samples.items()}

    def connect(self) -> Connection:
        self.connections.append(Connection(self.server.port))
        return self.connections[-1]

    def new_name(self) -> str:
        return " ".join([self.rng.choice(FIRST_NAMES), *self.rng.choices(SURNAMES, k=2)])

    def new_account(self) -> Message:
        return {"alias": f"p{self.rng.getrandbits(40):x}", "name": self.new_name(), "age": self.rng.randint(8, 70)}

    def player(self, **fields: object) -> Connection:
        return self.connect().sign_in("register", **self.new_account(), **fields)

    def players(self, usual: int, **fields: object) -> list[Connection]:
        return [self.player(**fields) for _ in range(usual * self.scale)]

    def host(self) -> Connection:
        """A new player who may use the host's pages."""
        host = self.player()
        self.fetch(urlsplit(host.ask(**self.admin("link"))["url"]).path, host, form={})
        return host

    def admin(self, action: str, **fields: object) -> Message:
        key = json.loads((self.folder / "server.json").read_text())["admin_key"]
        return {"type": "admin", "key": key, "command": {"action": action, **fields}}

    def script(self, turns: int) -> Message:
        """The `options` and `moves` of a new random game that lasts all of its turns."""
        return generate("game", turns, self.rng.getrandbits(32))

    @functools.cached_property
    def cookie_name(self) -> str:
        response = self.fetch("/register", form={**self.new_account(), "remember": "on"})
        return response.headers["set-cookie"].split("=")[0]

    def fetch(
        self, path: str, user: Connection | None = None, form: Message | None = None, file: bytes | None = None
    ) -> http.client.HTTPResponse:
        """Reads a page to its end, or submits a `form` or a `file`."""
        headers, body = {"Cookie": f"{self.cookie_name}={user.token}"} if user else {}, None
        if form is not None:
            headers["Content-Type"], body = "application/x-www-form-urlencoded", urlencode(form)
        if file is not None:
            headers["Content-Type"] = "multipart/form-data; boundary=yardstick"
            part = b'--yardstick\r\nContent-Disposition: form-data; name="file"; filename="list"\r\n\r\n'
            body = part + file + b"\r\n--yardstick--\r\n"
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.server.port, PATIENCE_SECONDS)) as web:
            web.request("GET" if body is None else "POST", path, body, headers)
            response = web.getresponse()
            page = response.read()
        if response.status != (200 if body is None else 303):
            raise RuntimeError(f"{path} was answered with {response.status}: {page.decode()}")
        return response

    def command(self, *arguments: object, folder: Path | None = None) -> bytes:
        words = [str(word) for word in (self.executable, "--data-dir", folder or self.folder, *arguments)]
        return subprocess.check_output(words, stdin=subprocess.DEVNULL, env=ENVIRONMENT)


@contextlib.contextmanager
def staged(executable: str, seed: int, scale: int, stored_games: int) -> Iterator[Stage]:
    data = archive.copied(executable, stored_games) if stored_games else data_folder()
    with data as folder, replicado(executable, folder) as server:
        stage = Stage(executable, server, folder, seed, scale)
        yield stage
        for connection in stage.connections:
            connection.socket.shutdown()
