"""Launch, repaint, slides and memory with images, in a pseudo-terminal that answers as kitty or xterm does."""

import os
import select
import time
from pathlib import Path
from statistics import median

from bench.people import played_out
from bench.report import report
from bench.screen import BARE, GAME, ROUNDS, TURNS, launch_time, previewed_turns, report_keys
from doolhof.engine import Colour, Player, deal
from doolhof.tui.board.motion import SLIDE
from tools.terminal import KITTY, XTERM, Terminal

WINDOWS = ((120, 30), (200, 50))
PROTOCOLS = {"kitty's protocol": (KITTY, 25), "sixel": (XTERM, 15)}  # each with its fewest frames a second
_SLOW_LINK, _SLOW_QUIT = 100_000, 3  # bytes a second, and seconds
_LAUNCH, _KEY, _MEGABYTES = 3, 6, 200


def run() -> None:
    for protocol, (answer, fewest) in PROTOCOLS.items():
        for size in WINDOWS:
            name = _name(protocol, size)
            report_launch(protocol, size)
            report_repaint(protocol, size)
            written, frames = previewed_turns(size, answer)
            rates = [each / SLIDE for each in frames]
            figure = f"median {median(rates):.0f}, fewest {min(rates):.0f} frames a second"
            report(f"a slide, {name}", figure, str(fewest), min(rates) >= fewest)
            report(f"a turn with preview, {name}", f"median {median(written):.0f} KB, most {max(written):.0f} KB")
        seconds = max(_quit_over_a_slow_link(answer, share * SLIDE) for share in (0.25, 0.5, 0.95))
        report(f"q during a push at 100 kB/s, {protocol}", f"{seconds:.1f} s", f"{_SLOW_QUIT} s", seconds <= _SLOW_QUIT)
        memory = _memory_after_a_game(WINDOWS[-1], answer)
        report(f"most memory in a whole game, {name}", f"{memory:.0f} MB", f"{_MEGABYTES} MB", memory < _MEGABYTES)


def _name(protocol: str, size: tuple[int, int]) -> str:
    return f"{protocol} at {size[0]}x{size[1]}"


def report_launch(protocol: str, size: tuple[int, int], rounds: int = ROUNDS) -> None:
    answer, _fewest = PROTOCOLS[protocol]
    pairs = [(launch_time(GAME, answer, size=size), launch_time(BARE, size=size)) for _ in range(rounds)]
    ours, bare = map(median, zip(*pairs, strict=True))
    figure = f"{ours:.0f} ms, bare {bare:.0f} ms: {ours / bare:.2f}x"
    report(f"launch, {_name(protocol, size)}", figure, f"{_LAUNCH}x", ours <= _LAUNCH * bare)


def report_repaint(protocol: str, size: tuple[int, int], turns: int = TURNS) -> None:
    answer, _fewest = PROTOCOLS[protocol]
    with Terminal(*GAME, size=size, answer=answer) as terminal:
        terminal.expect("quit")
        report_keys(f"key to repaint, {_name(protocol, size)}", terminal, deal(4, seed=1), _KEY, turns)


def _quit_over_a_slow_link(answer: str, after: float) -> float:
    """Seconds from a `q`, typed that long into a push, until its question has come through."""
    with Terminal(*GAME, size=WINDOWS[0], answer=answer) as terminal:
        terminal.expect("quit")
        terminal.type("b1")
        terminal.drain(1)
        terminal.type("\r")
        received, began, asked_at = b"", time.perf_counter(), 0.0
        while b"Quit, leave or join?" not in received:
            if not asked_at and time.perf_counter() > began + after:
                asked_at = time.perf_counter()
                terminal.type("q")
            if select.select([terminal.master], [], [], 0.01)[0]:
                received += (arrived := os.read(terminal.master, 1000))
                time.sleep(len(arrived) / _SLOW_LINK)
        return time.perf_counter() - asked_at


def _memory_after_a_game(size: tuple[int, int], answer: str) -> float:
    """The peak, in megabytes, of a game for four with open cards and every animation."""
    game = played_out(deal([Player(colour, open_cards=True) for colour in Colour], seed=1), 0.9, 1)
    with Terminal(*GAME, "--open-cards", size=size, answer=answer) as terminal:
        terminal.expect("quit")
        for played in game.history:
            arrow, tile, square = played.turn
            for keys in (f"{arrow}{'r' * played.before.spare.rotations.index(tile)}\r", f"{square}\r"):
                terminal.output.clear()
                terminal.type(keys)
                terminal.drain(0.15)
        if b"Rematch" not in terminal.output:
            terminal.expect("Rematch")
        status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1000
