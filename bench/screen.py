"""Launch, repaint and idle, in a real terminal, beside a bare Textual app. Idle reads /proc, so it needs Linux."""

import os
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from bench.report import percentile, report
from doolhof.engine import Game, deal
from doolhof.engine.chance import Chance
from tools.terminal import DOOLHOF, Terminal

BARE = (sys.executable, "-m", "bench.bare")
GAME = (DOOLHOF, "play", "--players", "4", "--seed", "1")
_PAINTED = b"\x1b[0m\x1b[1;1H"  # Textual ends each repaint by parking the cursor


def run() -> None:
    bare, game, start = launch_times([(BARE, {}), (GAME, {}), ((DOOLHOF,), {})])
    for name, ours in (("the board", game), ("the start screen", start)):
        figure = f"{ours:.0f} ms, bare {bare:.0f} ms: {ours / bare:.2f}x"
        report(f"launch to {name}", figure, "1.3x", ours <= 1.3 * bare)
    for size in ((80, 24), (160, 50)):
        report_repaint(f"key to repaint at {size[0]}x{size[1]}", GAME, deal(4, seed=1), size)
    (cpu, memory), (bare_cpu, bare_memory) = _idle(GAME), _idle(BARE)
    report("idle CPU", f"{cpu:.1%}, bare {bare_cpu:.1%}", "1%", cpu < 0.01)
    report("idle memory", f"{memory:.0f} MB, bare {bare_memory:.0f} MB", "60 MB", memory < 60)


def launch_times(commands: Sequence[tuple[Sequence[str], dict[str, str]]], rounds: int = 11) -> list[float]:
    """Median milliseconds until the footer is on the screen. The commands take turns, so they share any noise."""
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(rounds):
        for samples, (argv, variables) in zip(times, commands, strict=True):
            began = time.perf_counter()
            with Terminal(*argv, controlling=False, **variables) as terminal:
                terminal.expect("quit")
                samples.append(1000 * (time.perf_counter() - began))
    return [median(samples) for samples in times]


def report_repaint(name: str, argv: Sequence[str], game: Game, size: tuple[int, int]) -> None:
    ours = percentile(_repaints(argv, list(_keys(game)), size), 0.95)
    bare = percentile(_repaints(BARE, ["x"] * 40, size), 0.95)
    report(name, f"p95 {ours:.1f} ms, bare {bare:.1f} ms", "16 ms", ours <= 16)


def _keys(game: Game) -> Iterator[str]:
    """Twenty turns as someone would type them. Every key changes the screen."""
    chance = Chance("keys")
    for _ in range(20):
        while True:
            arrow, tile = chance.choice(game.position.maze.shifts())
            shifted = game.shift(arrow, tile)
            moved = shifted.move(square := chance.choice(shifted.position.reachable))
            if moved.position.hands == game.position.hands:
                break
        turns = game.position.maze.spare.rotations.index(tile)
        yield from (*str(arrow), *"r" * turns, "\r", *str(square), "\r")
        game = moved


def _repaints(argv: Sequence[str], keys: list[str], size: tuple[int, int]) -> list[float]:
    times = []
    with Terminal(*argv, size=size) as terminal:
        terminal.expect("quit")
        for key in keys:
            terminal.drain(0.15)  # let any animation end, so that its frames are not taken for the answer
            began = time.perf_counter()
            terminal.type(key)
            terminal.expect(_PAINTED)
            times.append(1000 * (time.perf_counter() - began))
    return times


def _idle(argv: Sequence[str], seconds: float = 5) -> tuple[float, float]:
    with Terminal(*argv) as terminal:
        terminal.expect("quit")
        terminal.drain(0.5)
        proc = Path(f"/proc/{terminal.process.pid}")

        def used() -> float:
            return sum(map(int, (proc / "stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")

        before = used()
        time.sleep(seconds)
        pages = int((proc / "statm").read_text().split()[1])
        return (used() - before) / seconds, pages * os.sysconf("SC_PAGE_SIZE") / 1e6
