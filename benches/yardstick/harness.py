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
from typing import Any

HERE = Path(__file__).resolve().parent
CACHE = Path(os.environ.get("YARDSTICK_CACHE") or Path(tempfile.gettempdir(), f"yardstick-{os.getuid()}")).resolve()
SERVER_CORE, GENERATOR_CORE = min(os.sched_getaffinity(0)), max(os.sched_getaffinity(0))
ENVIRONMENT = {**os.environ, "NODE_ENV": "production", "REPLICADO_LOG": "warn", "REPLICADO_NO_NEARBY": "true"}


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


def peers() -> Path:
    install = "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"
    return prepared("peers", ["*.js", "*.json"], *install)


def bun() -> Path:
    """The `bun` package needs an install script, so the peers depend on the packages that hold the program."""
    return next(peers().glob("node_modules/@oven/bun-*/bin/bun"))


def pinned(core):
    return lambda: os.sched_setaffinity(0, {core})


def generate(*words: object, stdin: object = None) -> Any:
    """Runs the generator, and returns what it prints."""
    command = [str(word) for word in (binary("load"), *words)]
    done = subprocess.run(
        command, input=json.dumps(stdin), stdout=subprocess.PIPE, text=True, preexec_fn=pinned(GENERATOR_CORE)
    )
    if done.returncode:
        sys.exit(f"failed: {' '.join(command)}")
    return json.loads(done.stdout)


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

    def load(self, experiment, stdin=None, speaking=None, **options):
        """The figures of one experiment. `options` are the generator's, and `speaking` its SERVER."""
        options = {"port": self.port, "pid": self.process.pid, **options}
        flags = [part for name, value in options.items() for part in (f"--{name.replace('_', '-')}", value)]
        return generate(experiment, speaking or self.name, *flags, stdin=stdin)

    def cpu_seconds(self) -> float:
        # Linux's clock for a process. Python has no clock_getcpuclockid to ask for it.
        return time.clock_gettime(~self.process.pid << 3 | 2)

    def stop(self):
        """Lets the server close its database, which being killed does not."""
        self.process.terminate()
        self.process.wait()


@contextlib.contextmanager
def running(name, command):
    """Starts a server, and kills it afterwards."""
    started = time.monotonic()
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=ENVIRONMENT, preexec_fn=pinned(SERVER_CORE)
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
