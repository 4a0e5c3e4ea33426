"""Measures whether the candles follow the table, and how well the computer helps. It takes about five minutes."""

import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from statistics import fmean, median

from bench.people import household_after, person
from bench.report import percentile, report
from doolhof import bots
from doolhof.engine import Board, Level, deal
from doolhof.engine.deal import usual_colours
from doolhof.engine.kinds import MOST_CANDLES, Together
from doolhof.setup import dealing
from doolhof.setup.choices import SeatChoice, Setup, Size

GAMES, SETTLED, TABLES = 30, 5, 12
LITTLE_ONE = 0.15
PEOPLE = ((0.6, False, Board.CLASSIC), (0.6, True, Board.CLASSIC), (1, True, Board.CLASSIC), (0.15, False, Board.SMALL))


def run() -> None:
    with ProcessPoolExecutor() as pool:
        for level in (Level.EASY, Level.NORMAL, Level.HARD, Level.EXPERT):
            misses, thinking = zip(*pool.map(partial(computers, level), range(100)), strict=True)
            times = [each for game in thinking for each in game]
            figure = (
                f"{median(misses):g} turns missed, median {median(times):.0f} ms, p99 {percentile(times, 0.99):.0f} ms"
            )
            holds = median(misses) <= 4 and median(times) <= 100 and percentile(times, 0.99) <= 500
            limit = ("4 turns, 100 and 500 ms", holds) if level is Level.EXPERT else ()
            report(f"two of level {level}", figure, *limit)
        for noticing, helping, board in PEOPLE:
            for players in (2, 4):
                tables = pool.map(partial(settled_games, players, noticing, helping, board), range(TABLES))
                won, candles = zip(*(game for table in tables for game in table), strict=True)
                name = f"{players} people, p = {noticing}{', helping' * helping}, {board}"
                figure = f"{fmean(won):.0%} won, with a median of {median(candles):g} candles"
                report(name, figure, "55% to 80%", 0.55 <= fmean(won) <= 0.8)


def computers(level: Level, seed: int) -> tuple[int, list[float]]:
    """The turns without a find in one game, and the milliseconds that each turn took."""
    game, times = deal(2, seed=seed, candles=MOST_CANDLES), []
    while game.mover is not None:
        began = time.perf_counter()
        turn = bots.choose(game.view(), level, seed)
        times.append(1000 * (time.perf_counter() - began))
        game = game.play(turn)
    return MOST_CANDLES - game.view().candles, times


def settled_games(players: int, noticing: float, helping: bool, board: Board, number: int) -> list[tuple[bool, int]]:
    """For each of one table's games after the first few: whether it was won, and its candles."""
    seat = SeatChoice(little=noticing == LITTLE_ONE)
    games = []
    for seed in range(number * GAMES, (number + 1) * GAMES):
        seats = tuple(replace(seat, colour=colour) for colour in usual_colours(players))
        game = dealing.deal(Setup(seats, kind=Together, size=Size.of(board), seed=seed), household_after(games))
        while game.mover is not None:
            game = game.play(person(game.view(), noticing, seed, helping=helping))
        games.append(game)
    return [(game.view().won_together, game.kind.candles_at_start) for game in games[SETTLED:]]
