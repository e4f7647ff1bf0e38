"""Times the terminal client through a pseudo-terminal, a pipe and the command line. Needs Linux.

python3 benches/terminal.py target/release/replicado
"""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import tempfile
import termios
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

ROUNDS = 9
IDLE_SECONDS = 20
# Four moves that lead back to the start, so that a game can be as long as wanted.
CYCLE = ["1 A1 S 1 A1", "1 E5 N 1 E5", "1 B1 N 1 B1", "1 D5 S 1 D5"]


def game_script(moves: int) -> str:
    """Two players at one keyboard, and the first `moves` of the longest game that the rules allow."""
    setup = [
        "1",
        "Ana",
        "20",
        "ana",
        "1",
        "Beto",
        "20",
        "beto",
        "2",
        "2",
        "1",
        "ana",
        "y",
        "beto",
        "5",
        "2",
        "500",
        "0",
    ]
    return "\n".join(setup + (CYCLE * 250)[:moves]) + "\n"


class Window:
    def __init__(self, command: list[str], columns: int, rows: int) -> None:
        self.pty, other_end = pty.openpty()
        fcntl.ioctl(other_end, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
        self.process = subprocess.Popen(
            command, stdin=other_end, stdout=other_end, start_new_session=True, env={"TERM": "xterm"}
        )
        os.close(other_end)

    def wait_for(self, text: bytes) -> None:
        seen = b""
        while text not in seen:
            if not select.select([self.pty], [], [], 30)[0]:
                raise TimeoutError(text)
            seen += os.read(self.pty, 1 << 16)

    def settle(self) -> None:
        while select.select([self.pty], [], [], 0.03)[0]:
            os.read(self.pty, 1 << 16)

    def time_key(self, key: bytes) -> float:
        self.settle()
        # Each frame ends by showing the cursor.
        return timed(lambda: (os.write(self.pty, key), self.wait_for(b"\x1b[?25h")))

    def cpu_seconds(self) -> float:
        ticks = Path(f"/proc/{self.process.pid}/stat").read_text().split()[13:15]
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        return int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6

    def report_idle(self, where: str) -> None:
        self.settle()
        before = self.cpu_seconds()
        sleep(IDLE_SECONDS)
        share = 100 * (self.cpu_seconds() - before) / IDLE_SECONDS
        print(f"idle {where}: {share:.2f}% of a core, {self.megabytes():.1f} MB")

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()
        os.close(self.pty)


def timed(action: Callable[[], object]) -> float:
    start = perf_counter()
    action()
    return 1000 * (perf_counter() - start)


def time_start(command: list[str]) -> float:
    """Until the menu is drawn and the embedded server has answered."""
    start, window = perf_counter(), Window(command, 80, 24)
    window.wait_for("●".encode())
    elapsed = 1000 * (perf_counter() - start)
    window.close()
    return elapsed


def main(binary: str, scratch: Path) -> None:
    def on(folder: str, *arguments: str) -> list[str]:
        return [binary, "--lang", "en", "--data-dir", str(scratch / folder), *arguments]

    def run(command: list[str], script: str = "") -> str:
        return subprocess.run(command, input=script, capture_output=True, text=True, check=True).stdout

    print(f"first start ever: {median(time_start(on(f'new{n}')) for n in range(ROUNDS)):.1f} ms")
    for moves in (40, 996):
        folder, start = f"game{moves}", perf_counter()
        room = run(on(folder), game_script(moves)).split("Room ")[1][:6]
        print(f"{moves} moves piped in: {1000 * (perf_counter() - start):.0f} ms")
        print(f"  start: {median(time_start(on(folder)) for _ in range(ROUNDS)):.1f} ms")
        record = scratch / f"{folder}.txt"
        record.write_text(run(on(folder, "export", room)))
        for arguments in (["export", room], ["replay", str(record)], ["ranking"]):
            command = partial(run, on(folder, *arguments))
            print(f"  {arguments[0]}: {median(timed(command) for _ in range(ROUNDS)):.1f} ms")
        for size in ((80, 24), (200, 60)):
            window = Window(on(folder), *size)
            window.wait_for(b"turn:")
            os.write(window.pty, b"\r")
            window.wait_for(b"Columns")
            keys = [bytes([key]) for key in (b"1 a2 se 2 a3" + b"\x7f" * 12) * 4]
            print(f"  a key at {size[0]}x{size[1]}: {median(map(window.time_key, keys)):.2f} ms")
            window.close()

    window = Window(on("game40"), 80, 24)
    window.wait_for(b"turn:")
    window.report_idle("at the menu")
    os.write(window.pty, b"2\r1\r5\r1 a1 s 1 a1\r")
    window.wait_for(b"played")
    window.wait_for(b"Type")
    window.report_idle("in a game against level 5")
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(os.path.abspath(sys.argv[1]), Path(scratch))
