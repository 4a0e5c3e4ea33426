"""Long games and many saves."""

import os
import tempfile
from pathlib import Path
from time import perf_counter

from bench.games import wander
from bench.report import report
from bench.screen import launch_times, report_repaint
from doolhof import record
from tools.terminal import DOOLHOF


def run() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for turns in (20, 2000):
            game, path = wander(turns), folder / "game.toml"
            path.write_text(record.dumps(game), encoding="utf-8")
            report_repaint(f"key to repaint, saving, at turn {turns}", (DOOLHOF, "play", str(path)), game, (80, 24))
        _loading()
        _start_screen(folder)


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


def _start_screen(folder: Path) -> None:
    games = folder / "many" / "games"
    games.mkdir(parents=True)
    text = record.dumps(wander(60))
    for number in range(1000):
        (games / f"game-{number:04}.toml").write_text(text, encoding="utf-8")
    none, many = launch_times([((DOOLHOF,), {"DOOLHOF_HOME": os.fspath(folder / home)}) for home in ("none", "many")])
    figure = f"{many:.0f} ms, with none {none:.0f} ms: {many / none:.2f}x"
    report("start screen with 1,000 saves", figure, "1.2x", many <= 1.2 * none)
