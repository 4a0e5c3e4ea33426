"""Measures whether `match` gives everyone a close game. It takes about twenty minutes on two cores."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from bench.people import played_out
from bench.report import report
from doolhof.engine import Board, Colour, Level, Player
from doolhof.people import adaptive_difficulty
from doolhof.people.household import Household
from doolhof.session.saving import score_of
from doolhof.session.seating import Seating
from doolhof.storage.scores import Score

LEARNERS, GAMES, SETTLED = 30, 30, 5
SMALL_CHILD = 0.15
PEOPLE = (SMALL_CHILD, 0.3, 0.6, 0.9, "normal", "hard")
USUAL = Seating((Player(Colour.RED), Player(Colour.BLUE, bot=Level.MATCH)), (6, 6))
KIDS = USUAL._replace(board=Board.SMALL).for_little_ones()


def run() -> None:
    with ProcessPoolExecutor() as pool:
        for name, seating in (("six cards", USUAL), ("--kids", KIDS)):
            rate = fmean(pool.map(partial(_wins, seating, SMALL_CHILD, 1), range(200)))
            report(f"a small child against level 1, {name}", f"{rate:.0%}", "75%", rate >= 0.75)
        rates = [fmean(pool.map(partial(_wins, USUAL, 0.6, level), range(60))) for level in (1, 4, 8, 12, 16, 20)]
        report("p = 0.6 against levels 1, 4, 8, 12, 16, 20", ", ".join(f"{rate:.0%}" for rate in rates))
        for who in PEOPLE:
            rates, levels = zip(*pool.map(partial(_learner, who), range(LEARNERS)), strict=True)
            figure = f"wins {fmean(rates):.1%}, at level {fmean(levels):.0f}"
            report(f"games {SETTLED + 1} to {GAMES}, {who}", figure, "40% to 60%", 0.4 <= fmean(rates) <= 0.6)


def _game(seating: Seating, who: float | str, level: int, seed: int) -> Score:
    game = played_out(
        adaptive_difficulty.with_level(seating, level)._replace(first=seed % 2, seed=seed).deal(), who, seed
    )
    return score_of(game)


def _won(score: Score) -> int:
    return len([entrant for entrant in score.entrants if entrant.rank == 1 and not entrant.player.bot])


def _wins(seating: Seating, who: float, level: int, seed: int) -> int:
    return _won(_game(seating, who, level, seed))


def _learner(who: float | str, number: int) -> tuple[float, int]:
    """The share of their settled games that one person wins, and the level that they end on."""
    scores: list[Score] = []
    for game in range(GAMES):
        scores.append(
            _game(
                USUAL,
                who,
                adaptive_difficulty.suitable_level(USUAL.players, USUAL.board, Household(scores)),
                number * GAMES + game,
            )
        )
    return fmean(map(_won, scores[SETTLED:])), adaptive_difficulty.suitable_level(
        USUAL.players, USUAL.board, Household(scores)
    )
