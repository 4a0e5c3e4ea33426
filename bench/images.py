"""Launch, repaint, slides and memory with images, in a pseudo-terminal that answers as kitty or xterm does."""

import time
from pathlib import Path
from statistics import median

from bench.people import played_out
from bench.report import report
from bench.screen import BARE, GAME, HAS_SYNC, PAINTED, previewed_turns, report_keys
from doolhof.engine import Colour, Player, deal
from doolhof.tui.board.motion import SLIDE
from tools.terminal import KITTY, XTERM, Terminal

_WINDOWS = ((120, 30), (200, 50))
_PROTOCOLS = {"kitty's protocol": (KITTY, 25), "sixel": (XTERM, 15)}  # each with its fewest frames a second
_LAUNCH, _KEY, _MEGABYTES = 3, 6, 200


def run() -> None:
    for protocol, (answer, fewest) in _PROTOCOLS.items():
        for size in _WINDOWS:
            name = f"{protocol} at {size[0]}x{size[1]}"
            ours, bare = _launch_times(size, answer)
            report(
                f"launch, {name}",
                f"{ours:.0f} ms, bare {bare:.0f} ms: {ours / bare:.2f}x",
                f"{_LAUNCH}x",
                ours <= _LAUNCH * bare,
            )
            with Terminal(*GAME, size=size, answer=answer) as terminal:
                terminal.expect("quit")
                report_keys(f"key to repaint, {name}", terminal, deal(4, seed=1), _KEY)
            written, frames = previewed_turns(size, answer)
            rates = [each / SLIDE for each in frames]
            figure = f"median {median(rates):.0f}, fewest {min(rates):.0f} frames a second"
            report(f"a slide, {name}", figure, str(fewest), min(rates) >= fewest)
            report(f"a turn with preview, {name}", f"median {median(written):.0f} KB, most {max(written):.0f} KB")
        memory = _memory_after_a_game(_WINDOWS[-1], answer)
        report(f"most memory in a whole game, {name}", f"{memory:.0f} MB", f"{_MEGABYTES} MB", memory < _MEGABYTES)


def _launch_times(size: tuple[int, int], answer: str, rounds: int = 11) -> tuple[float, float]:
    """Median milliseconds until the last image of the first frame is out, and until the bare app shows its text."""
    ours, bare = [], []
    for _ in range(rounds):
        began = time.perf_counter()
        with Terminal(*GAME, size=size, controlling=False, answer=HAS_SYNC.decode() + answer) as terminal:
            terminal.expect("quit")
            while terminal.output.rfind(PAINTED) < terminal.output.find(b"quit"):
                terminal.read(1)
            ours.append(1000 * (time.perf_counter() - began))
        began = time.perf_counter()
        with Terminal(*BARE, size=size, controlling=False) as terminal:
            terminal.expect("quit")
            bare.append(1000 * (time.perf_counter() - began))
    return median(ours), median(bare)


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
