"""Builds the generator, starts servers and runs experiments against them."""

import contextlib
import dataclasses
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
CACHE = Path(os.environ.get("YARDSTICK_CACHE") or Path(tempfile.gettempdir(), f"yardstick-{os.getuid()}")).resolve()
SERVER_CORE, GENERATOR_CORE = min(os.sched_getaffinity(0)), max(os.sched_getaffinity(0))


def log(text):
    print(text, file=sys.stderr, flush=True)


def prepared(name, sources, *command):
    """A copy of one source folder in the cache, in which `command` has succeeded."""
    files = sorted(path for pattern in sources for path in (HERE / name).glob(pattern))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
    copy, stamp = CACHE / name, CACHE / f"{name}.stamp"
    if not stamp.exists() or stamp.read_text() != digest:
        log(f"preparing {name} in {copy}")
        for path in files:
            target = CACHE / path.relative_to(HERE)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target)
        subprocess.run(command, cwd=copy, check=True, stdout=sys.stderr)
        stamp.write_text(digest)
    return copy


def binary(name):
    build = "cargo", "build", "--release", "--target-dir", "target"
    return prepared("load", ["Cargo.toml", "src/**/*.rs"], *build) / "target/release" / name


def peer(name):
    install = "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"
    return prepared("peers", ["*.js", "*.json"], *install) / f"{name}.js"


def pinned(core):
    return lambda: os.sched_setaffinity(0, {core})


@contextlib.contextmanager
def data_folder():
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        yield Path(folder)


@dataclasses.dataclass
class Server:
    name: str
    process: subprocess.Popen
    port: int
    start_ms: float

    def load(self, experiment, stdin=None, **options):
        """The figures of one experiment. `options` are the generator's."""
        options = {"port": self.port, "pid": self.process.pid, **options}
        flags = [part for name, value in options.items() for part in (f"--{name}", value)]
        return self.figures([binary("load"), experiment, self.name, *flags], stdin)

    def browsers(self, experiment, seed):
        """The figures of one experiment of browsers.js."""
        return self.figures(["node", HERE / "browsers.js", experiment, self.port, self.process.pid, seed])

    @staticmethod
    def figures(words, stdin=None):
        command = [str(word) for word in words]
        done = subprocess.run(
            command, input=json.dumps(stdin), stdout=subprocess.PIPE, text=True, preexec_fn=pinned(GENERATOR_CORE)
        )
        if done.returncode:
            sys.exit(f"failed: {' '.join(command)}")
        return json.loads(done.stdout)

    def stop(self):
        """Lets the server close its database, which being killed does not."""
        self.process.terminate()
        self.process.wait()


@contextlib.contextmanager
def running(name, command):
    """Starts a server, and kills it afterwards."""
    environment = {**os.environ, "NODE_ENV": "production", "REPLICADO_LOG": "warn"}
    started = time.monotonic()
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=environment, preexec_fn=pinned(SERVER_CORE)
    ) as process:
        try:
            announced = (re.search(r"listening on 127\.0\.0\.1:(\d+)", line) for line in process.stdout)
            ready = next(filter(None, announced), None) or sys.exit(f"{name} did not start")
            yield Server(name, process, int(ready[1]), (time.monotonic() - started) * 1e3)
        finally:
            process.kill()


@contextlib.contextmanager
def replicado(executable, folder=None, limited=False):
    """A Replicado server on `folder`, or else on a new one."""
    with data_folder() as new:
        command = [executable, "serve", "--listen", "127.0.0.1:0", "--data-dir", folder or new]
        with running("replicado", command if limited else [*command, "--no-rate-limit"]) as server:
            yield server
