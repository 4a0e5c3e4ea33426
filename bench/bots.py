"""Measures the computer's thinking time, and checks that its games against itself always end."""

from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from bench.report import report
from bench.strength import BLOCKER
from doolhof.arena import tournament, workers

# 1,000 games in all. A deadlock comes at a game's end, so the slow level plays short ones.
SELF_PLAY = (
    tournament.Match(("easy",) * 2, 200),
    tournament.Match(("normal",) * 2, 200),
    tournament.Match(("normal",) * 4, 100, open_cards=True),
    tournament.Match(("hard",) * 2, 200),
    tournament.Match(("hard",) * 3, 100, return_home=False),
    tournament.Match(("expert",) * 2, 100, cards=2),
    tournament.Match(("expert",) * 2, 60, cards=2, open_cards=True),
    tournament.Match(("expert",) * 3, 40, cards=1),
)


def run() -> None:
    for seats in (2, 4):
        match = tournament.Match(("expert", *[BLOCKER] * (seats - 1)), 12)
        expert, blocker, *_ = tournament.standings(match, workers.outcomes(match))
        figure = f"median {expert.median_ms:.0f} ms, p99 {expert.p99_ms:.0f} ms, Blocker {blocker.median_ms:.0f} ms"
        holds = expert.median_ms <= 100 and expert.p99_ms <= 500
        report(f"expert's thinking, {seats} players", figure, "100 and 500 ms", holds)
    # Each game gets a deal of its own: with equal players, swapping seats would only repeat it.
    deals = [match._replace(seed=number) for match in SELF_PLAY for number in range(match.games)]
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(tournament.play, deals, repeat(0)))
    ended = sum(game.winner is not None for game in games)
    figure = f"{ended} of {len(games)}, the longest after {max(game.turns for game in games)} turns"
    report("self-play games that end", figure, "all", ended == len(games))
