"""Measures whether `match` gives everyone a close game. It takes about twenty minutes on two cores."""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from statistics import fmean

from bench.people import household_after, played_out
from bench.report import report
from doolhof.engine import Game
from doolhof.household.adaptive_difficulty import strength_of, suitable_level
from doolhof.household.household import Household
from doolhof.setup.choices import NAMELESS, SeatChoice, Setup, Size
from doolhof.setup.dealing import deal

LEARNERS, GAMES, SETTLED = 30, 30, 5
SMALL_CHILD = 0.15
PEOPLE = (SMALL_CHILD, 0.3, 0.6, 0.9, "normal", "hard")
USUAL = Setup((NAMELESS,), cards=6)
KIDS = Setup((SeatChoice(little=True),), size=Size.SMALL)


def run() -> None:
    with ProcessPoolExecutor() as pool:
        for name, setup in (("six cards", USUAL), ("--kids", KIDS)):
            rate = fmean(pool.map(partial(_wins, setup, SMALL_CHILD, 1), range(200)))
            report(f"a small child against level 1, {name}", f"{rate:.0%}", "75%", rate >= 0.75)
        rates = [fmean(pool.map(partial(_wins, USUAL, 0.6, level), range(60))) for level in (1, 4, 8, 12, 16, 20)]
        report("p = 0.6 against levels 1, 4, 8, 12, 16, 20", ", ".join(f"{rate:.0%}" for rate in rates))
        for who in PEOPLE:
            rates, levels = zip(*pool.map(partial(_learner, who), range(LEARNERS)), strict=True)
            figure = f"wins {fmean(rates):.1%}, at level {fmean(levels):.0f}"
            report(f"games {SETTLED + 1} to {GAMES}, {who}", figure, "40% to 60%", 0.4 <= fmean(rates) <= 0.6)


def _game(setup: Setup, who: float | str, household: Household, seed: int) -> Game:
    return played_out(deal(replace(setup.with_first(seed % 2), seed=seed), household), who, seed)


def _won(game: Game) -> bool:
    return not game.players[game.view().winner].bot


def _wins(setup: Setup, who: float, level: int, seed: int) -> bool:
    return _won(_game(setup.with_every_seat(strength=strength_of(level)), who, household_after([]), seed))


def _learner(who: float | str, number: int) -> tuple[float, int]:
    """The share of their settled games that one person wins, and the level that they end on."""
    games: list[Game] = []
    for seed in range(number * GAMES, (number + 1) * GAMES):
        games.append(_game(USUAL, who, household_after(games), seed))
    return fmean(map(_won, games[SETTLED:])), suitable_level(games[0].players, games[0].board, household_after(games))
