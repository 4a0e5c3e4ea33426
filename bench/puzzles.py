"""Times making a puzzle and reviewing a game, compared with one full three-turn search."""

from collections.abc import Callable
from functools import partial
from time import perf_counter

from bench.games import wander
from bench.report import percentile, report
from doolhof.analysis.review import review
from doolhof.bots import solver
from doolhof.engine import Treasure
from doolhof.training.puzzles import making


def run() -> None:
    maze = wander(0).start.maze
    search = min(_seconds(lambda: list(solver.too_far(maze, [Treasure.OWL], 3))) for _ in range(5))
    jobs = {f"{level} puzzle": [partial(making.make, level, seed) for seed in range(100)] for level in making.PARS}
    jobs["review of 100 turns"] = [partial(review, wander(100, seed), reveal_secrets=True) for seed in range(20)]
    for name, works in jobs.items():
        slow = percentile([_seconds(work) for work in works], 0.95)
        report(
            name,
            f"p95 {1000 * slow:.0f} ms, or {slow / search:.0f} searches of {1000 * search:.0f} ms",
            "1 s",
            slow <= 1,
        )


def _seconds(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began
