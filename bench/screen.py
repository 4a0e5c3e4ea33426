"""Launch, repaint and idle, in a real terminal, beside a bare Textual app. Idle reads /proc, so it needs Linux."""

import os
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import Any

from bench.report import percentile, report
from doolhof.engine import Colour, Game, Maze, Player, Turn, deal
from doolhof.engine.chance import Chance
from doolhof.tui.board.motion import SLIDE
from tools.terminal import DOOLHOF, WITHOUT_IMAGES, Terminal

BARE = (sys.executable, "-m", "bench.bare")
GAME = (DOOLHOF, "play", "--players", "4", "--seed", "1")
# Told that the terminal has synchronised output, Textual marks the end of each repaint.
HAS_SYNC, PAINTED = b"\x1b[?2026;2$y", b"\x1b[?2026l"
_ASKS_ABOUT_SYNC = b"\x1b[?2026$p"
# For each window: how many times as long as in the bare app a key may take to show.
WINDOWS = {(80, 24): 6, (120, 30): 6, (170, 45): 6, (200, 50): 6, (240, 67): 9}
ROUNDS, TURNS = 11, 20  # launches of each kind; turns whose keys are timed
_LAUNCH = 1.8
_FEWEST_FRAMES = 11


def run() -> None:
    report_launch()
    for size, limit in WINDOWS.items():
        window = f"{size[0]}x{size[1]}"
        report_repaint(f"key to repaint at {window}", GAME, deal(4, seed=1), size, limit)
        written, frames = previewed_turns(size)
        figure = f"median {median(written):.0f} KB, most {max(written):.0f} KB"
        report(f"a turn with preview at {window}", figure)
        figure = f"median {median(frames):.0f}, fewest {min(frames)}"
        report(f"frames of a slide at {window}", figure, str(_FEWEST_FRAMES), min(frames) >= _FEWEST_FRAMES)
    (cpu, memory), (bare_cpu, bare_memory) = _idle(GAME), _idle(BARE)
    report("idle CPU", f"{cpu:.1%}, bare {bare_cpu:.1%}", "1%", cpu < 0.01)
    report("idle memory", f"{memory:.0f} MB, bare {bare_memory:.0f} MB")


def report_launch(rounds: int = ROUNDS) -> None:
    bare, game, start = launch_times([(BARE, {}), (GAME, {}), ((DOOLHOF,), {})], rounds)
    for name, ours in (("the board", game), ("the start screen", start)):
        figure = f"{ours:.0f} ms, bare {bare:.0f} ms: {ours / bare:.2f}x"
        report(f"launch to {name}", figure, f"{_LAUNCH}x", ours <= _LAUNCH * bare)


def launch_times(commands: Sequence[tuple[Sequence[str], dict[str, str]]], rounds: int = ROUNDS) -> list[float]:
    """Median milliseconds to the first frame. The commands take turns, so they share any noise."""
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(rounds):
        for samples, (argv, variables) in zip(times, commands, strict=True):
            samples.append(launch_time(argv, **variables))
    return [median(samples) for samples in times]


def launch_time(argv: Sequence[str], answer: str = WITHOUT_IMAGES, **options: Any) -> float:
    """Milliseconds until the end of the first frame that has the footer in it."""
    began = time.perf_counter()
    with Terminal(*argv, controlling=False, answer=answer, **options) as terminal:
        terminal.expect(_ASKS_ABOUT_SYNC)
        terminal.type(HAS_SYNC)
        terminal.expect("quit", since=0)
        terminal.expect(PAINTED, since=terminal.output.index(b"quit"))
        return 1000 * (time.perf_counter() - began)


def report_repaint(
    name: str, argv: Sequence[str], game: Game, size: tuple[int, int], limit: int = 6, turns: int = TURNS
) -> None:
    with Terminal(*argv, size=size) as terminal:
        terminal.expect("quit")
        report_keys(name, terminal, game, limit, turns)


def report_keys(name: str, terminal: Terminal, game: Game, limit: int, turns: int = TURNS) -> None:
    """Type that many turns. The bare app gets a key after each of the game's, so the two share any noise."""
    with Terminal(*BARE, size=terminal.size) as bare_app:
        bare_app.expect("quit")
        terminal.type(HAS_SYNC)
        bare_app.type(HAS_SYNC)
        keys = [key for push, walk in typed_turns(game, turns) for key in push + walk]
        times = [(_key_to_repaint(terminal, key, bare_app), _key_to_repaint(bare_app, "x", terminal)) for key in keys]
    ours, bare = (percentile(each, 0.95) for each in zip(*times, strict=True))
    report(name, f"p95 {ours:.1f} ms, bare {bare:.1f} ms: {ours / bare:.1f}x", f"{limit}x", ours <= limit * bare)


def quiet_turns(game: Game, count: int) -> Iterator[tuple[Maze, Turn]]:
    """Random turns that find nothing, each with the maze before it."""
    chance = Chance("keys")
    for _ in range(count):
        while True:
            arrow, tile = chance.choice(game.position.maze.shifts())
            shifted = game.shift(arrow, tile)
            moved = shifted.move(square := chance.choice(shifted.position.reachable))
            if moved.position.hands == game.position.hands:
                break
        yield game.position.maze, Turn(arrow, tile, square)
        game = moved


def typed_turns(game: Game, count: int) -> Iterator[tuple[str, str]]:
    """Each push and walk as someone would type it. Every key changes the screen."""
    for maze, (arrow, tile, square) in quiet_turns(game, count):
        yield f"{arrow}{'r' * maze.spare.rotations.index(tile)}\r", f"{square}\r"


def previewed_turns(size: tuple[int, int], answer: str = WITHOUT_IMAGES) -> tuple[list[float], list[int]]:
    """The kilobytes of each turn, played with open cards and every animation to its end, and each slide's frames."""
    written, frames = [], []
    with Terminal(*GAME, "--open-cards", size=size, answer=answer) as terminal:
        terminal.expect("quit")
        terminal.type(HAS_SYNC)
        terminal.drain(0.5)
        for push, walk in typed_turns(deal([Player(colour, open_cards=True) for colour in Colour], seed=1), 8):
            began = len(terminal.output)
            for key in push[:-1]:
                terminal.type(key)
                terminal.drain(0.15)
            pushed, until = len(terminal.output), time.perf_counter() + SLIDE
            terminal.type(push[-1])
            while (left := until - time.perf_counter()) > 0:
                terminal.read(left)
            frames.append(terminal.output.count(PAINTED, pushed))
            for key in walk:
                terminal.drain(0.15)
                terminal.type(key)
            terminal.drain(0.5)
            written.append((len(terminal.output) - began) / 1000)
    return written, frames


def _key_to_repaint(terminal: Terminal, key: str, other: Terminal) -> float:
    other.drain(0.25)  # let any animation end, so that its frames neither pass for the answer nor take the processor
    terminal.drain(0.01)
    began = time.perf_counter()
    terminal.type(key)
    terminal.expect(PAINTED)
    return 1000 * (time.perf_counter() - began)


def _idle(argv: Sequence[str]) -> tuple[float, float]:
    with Terminal(*argv, size=max(WINDOWS)) as terminal:
        terminal.expect("quit")
        return idle(terminal)


def idle(terminal: Terminal, seconds: float = 5) -> tuple[float, float]:
    """The share of a core and the megabytes, after some turns have filled the caches."""
    for push, walk in typed_turns(deal(4, seed=1), 20):
        terminal.type(push + walk)
        terminal.drain(0.1)
    terminal.drain(0.5)
    proc = Path(f"/proc/{terminal.process.pid}")

    def used() -> float:
        return sum(map(int, (proc / "stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")

    before = used()
    time.sleep(seconds)
    pages = int((proc / "statm").read_text().split()[1])
    return (used() - before) / seconds, pages * os.sysconf("SC_PAGE_SIZE") / 1e6
