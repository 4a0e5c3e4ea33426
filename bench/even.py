"""Measures whether evened stacks give everyone a fair chance. It takes about ten minutes on two cores."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations
from statistics import fmean

from bench.people import household_after, person
from bench.report import report
from doolhof.engine import Colour
from doolhof.setup.choices import SeatChoice, Setup
from doolhof.setup.dealing import deal

GAMES, SETTLED, MOST_CARDS = 30, 5, 6
LITTLE_ONE = 0.15
FAMILY = (LITTLE_ONE, 0.4, 0.7, 0.95)


def run() -> None:
    with ProcessPoolExecutor() as pool:
        equal = _mean(pool.map(partial(shares_of_wins, FAMILY, even=False), range(20)))
        report("a family, with equal stacks", _percentages(equal))
        for people in (FAMILY, *combinations(FAMILY, 2)):
            least, most = (0.18, 0.32) if people == FAMILY else (0.42, 0.58)
            shares = _mean(pool.map(partial(shares_of_wins, people), range(30)))
            holds = all(least <= share <= most for share in shares)
            report(f"evened out, p = {people}", _percentages(shares), f"{least:.0%} to {most:.0%}", holds)


def shares_of_wins(people: tuple[float, ...], number: int, *, even: bool = True) -> list[float]:
    """Each one's share of their settled games. They take turns to begin, and are named after their p."""
    seats = tuple(
        SeatChoice(str(p), str(p), colour=colour, little=p == LITTLE_ONE)
        for p, colour in zip(people, Colour, strict=False)
    )
    games, winners = [], []
    for seed in range(number * GAMES, (number + 1) * GAMES):
        setup = Setup(seats, even=even, cards=MOST_CARDS, seed=seed).with_first(seed % len(people))
        game = deal(setup, household_after(games))
        while game.mover is not None:
            game = game.play(person(game.view(), float(game.players[game.mover].name), seed))
        games.append(game)
        winners.append(float(game.players[game.view().winner].name))
    return [fmean(winner == p for winner in winners[SETTLED:]) for p in people]


def _mean(tables) -> list[float]:
    return [fmean(column) for column in zip(*tables, strict=True)]


def _percentages(shares: list[float]) -> str:
    return ", ".join(f"{share:.0%}" for share in shares)
