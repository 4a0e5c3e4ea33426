"""Each level against the one below it in Chase, and whether games between two experts end."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from statistics import median

from bench.report import report
from doolhof.bots import choose
from doolhof.engine import Level, deal

_LEVELS = (Level.EASY, Level.NORMAL, Level.HARD, Level.EXPERT)
_CARDS, _DEALS, _EXPERT_GAMES, _MOST_TURNS = 4, 300, 1000, 80


def run() -> None:
    with ProcessPoolExecutor() as pool:
        for weaker, stronger in pairwise(_LEVELS):
            orders = (stronger, weaker), (weaker, stronger)  # each deal is played both ways round
            games = [(order, game) for order in orders for game in pool.map(partial(_play, order), range(_DEALS))]
            rate = sum(order[winner] is stronger for order, (winner, _turns) in games) / len(games)
            report(f"{stronger} against {weaker}", f"{rate:.1%} of {len(games)} games", "over 50%", rate > 0.5)
        turns = [turns for _winner, turns in pool.map(partial(_play, (Level.EXPERT,) * 2), range(_EXPERT_GAMES))]
    figure = f"median {median(turns):.0f}, most {max(turns)}"
    report(f"turns in {len(turns)} games between experts", figure, str(_MOST_TURNS), max(turns) <= _MOST_TURNS)


def _play(levels: tuple[Level, ...], seed: int) -> tuple[int, int]:
    """The winner's seat, and the number of turns."""
    game = deal(len(levels), seed=seed, cards=_CARDS, kind="chase")
    while game.mover is not None:
        game = game.play(choose(game.view(), levels[game.mover]))
    return game.position.places[0], len(game.history)
