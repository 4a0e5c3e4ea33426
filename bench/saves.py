"""Long games and many saves."""

import json
import os
import subprocess
import tempfile
from datetime import date
from pathlib import Path
from time import perf_counter, strftime
from unittest.mock import patch

from bench.games import wander
from bench.people import played_out
from bench.report import report
from bench.screen import launch_times, report_repaint
from doolhof import record
from doolhof.engine import Colour, Level, Player, deal
from doolhof.household import scoring
from doolhof.storage import scores
from tools.terminal import DOOLHOF, Terminal

_MANY = 10_000


def run() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for turns in (20, 2000):
            game, path = wander(turns), folder / "game.toml"
            path.write_text(record.dumps(game), encoding="utf-8")
            report_repaint(f"key to repaint, saving, at turn {turns}", (DOOLHOF, "play", str(path)), game, (80, 24))
        _loading()
        _many(folder)


def _loading() -> None:
    texts = [record.dumps(wander(turns)) for turns in (2000, 20000)]
    times: list[list[float]] = [[], []]
    for _ in range(7):
        for samples, text in zip(times, texts, strict=True):
            began = perf_counter()
            record.loads(text)
            samples.append(perf_counter() - began)
    short, long = map(min, times)
    figure = f"{long:.2f} s, 2,000 turns {short:.3f} s: {long / short:.1f}x"
    report("load 20,000 turns", figure, "2 s and 13x", long <= 2 and long / short <= 13)


def _many(folder: Path) -> None:
    """Ten thousand finished games, each with its score."""
    home, game = (
        folder / "many",
        played_out(deal([Player(Colour.RED, "Anna"), Player(Colour.BLUE, bot=Level.MATCH)], seed=1, cards=6), 0.6, 1),
    )
    (home / "games").mkdir(parents=True)
    text = record.dumps(game)
    for number in range(_MANY):
        (home / "games" / f"game-{number:04}.toml").write_text(text, encoding="utf-8")
    with patch.dict(os.environ, DOOLHOF_HOME=os.fspath(home)):
        scoring.store(game, "first", date.today(), may_add=True)
        stored = json.loads(scores.path().read_bytes())
        stored["scores"] = [stored["scores"][0] | {"game": str(number)} for number in range(_MANY)]
        scores.path().write_text(json.dumps(stored), encoding="utf-8")
        bare = _seconds("--version")
        report("games, with 10,000 saves it has never seen", f"{_seconds('games'):.1f} s")
        for command in ("games", "games --json", "scores"):
            seconds = _seconds(*command.split())
            report(f"{command}, with 10,000", f"{seconds:.2f} s, --version {bare:.2f} s", "2 s", seconds < 2)
        for name, buttons in (("games", ("Scores", "Saved games")), ("scores", ("Scores",))):
            seconds = _seconds_to_open(buttons)
            report(f"the {name} screen, with 10,000", f"{seconds:.2f} s", "2 s", seconds < 2)
    none, many = launch_times([((DOOLHOF,), {"DOOLHOF_HOME": os.fspath(folder / name)}) for name in ("none", "many")])
    figure = f"{many:.0f} ms, with none {none:.0f} ms: {many / none:.2f}x"
    report("start screen with 10,000 saves", figure)


def _seconds_to_open(buttons: tuple[str, ...]) -> float:
    """Clicks each button in turn, from the start screen. The time is from the last click until its list is shown."""
    with Terminal(DOOLHOF) as terminal:
        terminal.expect("quit")
        for button in buttons:
            terminal.drain(1)
            y, row = next((y, row) for y, row in enumerate(terminal.text().splitlines()) if button in row)
            began = perf_counter()
            terminal.click(row.index(button), y)
            terminal.expect("Anna" if button == "Scores" else strftime("%Y-%m-"))
        return perf_counter() - began


def _seconds(*argv: str) -> float:
    began = perf_counter()
    subprocess.run([DOOLHOF, *argv], check=True, capture_output=True)
    return perf_counter() - began
