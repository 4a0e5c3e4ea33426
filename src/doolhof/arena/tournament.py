"""Plays one game between computer players, and adds up many into win rates and thinking times."""

import math
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from functools import partial
from importlib import import_module
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from doolhof.bots import choose
from doolhof.engine import Board, Game, IllegalAction, Level, NotationError, Phase, Player, Turn, View, deal
from doolhof.engine.deal import usual_colours
from doolhof.engine.pieces import USUAL_STRENGTH
from doolhof.setup.bot_levels import bot_named
from doolhof.text import words
from doolhof.text.language import _

TURN_LIMIT = 1000  # after which a game counts as won by nobody


class BotError(Exception):
    """A bot that cannot be found, fails, or breaks the rules."""


class Match(NamedTuple):
    entrants: tuple[str, ...]  # levels, or module:function
    games: int
    seed: int = 1  # of the first deal
    cards: int | None = None
    open_cards: bool = False
    return_home: bool = True
    board: Board = Board.CLASSIC


class Outcome(NamedTuple):
    winner: int | None  # an entrant's number
    turns: int
    seconds: tuple[list[float], ...]  # each entrant's time for each turn


def load_bot(name: str) -> Callable[[View], Turn | str]:
    level, colon, rest = name.lower().partition(":")
    if not colon and level not in list(Level):
        raise BotError(words.unknown(name, [*Level, "module:function"]))
    if not colon or (level == Level.MATCH and not rest.isidentifier()):  # someone's own module may be called match
        try:
            bot_level, strength = bot_named(name)
        except ValueError as error:
            raise BotError(str(error)) from None
        return partial(choose, level=bot_level, strength=USUAL_STRENGTH if strength is None else strength)
    if "" not in sys.path:
        sys.path.insert(0, "")  # as `python` would, so that a file in the current folder is found
    module, _colon, function = name.removeprefix("./").replace(".py:", ":").partition(":")
    try:
        with redirect_stdout(sys.stderr):
            bot: Callable[[View], Turn | str] = getattr(import_module(module), function)
    except (Exception, SystemExit) as error:
        raise _failure(name, error) from None
    return bot


def describe_place(match: Match, number: int, entrant: int, turn: int) -> str:
    """Which bot, and where in which game. Turn 0 is the import of its module."""
    name, deal = words.printable(match.entrants[entrant]), match.seed + number // len(match.entrants)
    return words.labelled(name, _("deal {deal}, turn {turn}", deal=deal, turn=turn)) if turn else name


def play(match: Match, number: int, on_bot_start: Callable[[int, int], None] = lambda entrant, turn: None) -> Outcome:
    """One game. Each deal is played once from every seat. `on_bot_start` is called before any bot code runs."""
    count = len(match.entrants)
    players = [Player(colour, "", match.open_cards, match.return_home) for colour in usual_colours(count)]
    game = deal(players, seed=match.seed + number // count, cards=match.cards, board=match.board)
    bots = []
    for entrant, name in enumerate(match.entrants):
        on_bot_start(entrant, 0)
        bots.append(load_bot(name))
    seconds: tuple[list[float], ...] = tuple([] for _bot in bots)
    while game.mover is not None and len(game.history) < TURN_LIMIT:
        entrant = (game.mover + number) % count
        on_bot_start(entrant, turn := len(game.history) + 1)
        began = perf_counter()
        try:
            game = _turn(game, bots[entrant])
        except BotError as error:
            raise BotError(words.labelled(describe_place(match, number, entrant, turn), error)) from None
        seconds[entrant].append(perf_counter() - began)
    winner = game.table_view().winner
    return Outcome(None if winner is None else (winner + number) % count, len(game.history), seconds)


def _turn(game: Game, bot: Callable[[View], Turn | str]) -> Game:
    try:
        with redirect_stdout(sys.stderr):  # what a bot prints must not spoil the results
            turn = str(bot(game.view()))
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        raise _failure(f"{Path(frame.filename).name}:{frame.lineno}", error) from None
    try:
        game = game.play(turn)
    except NotationError:
        raise BotError(words.not_a_turn(turn)) from None
    except IllegalAction as error:
        raise BotError(words.labelled(words.quoted(turn), words.refusal(error))) from None
    if game.phase is Phase.MOVE:
        raise BotError(words.not_a_turn(turn))
    return game


def _failure(place: str, error: BaseException) -> BotError:
    return BotError(words.printable(f"{place}: {type(error).__name__}: {error}"))


class Standing(NamedTuple):
    name: str
    wins: int
    rate: float
    low: float
    high: float
    median_ms: float
    p99_ms: float


def standings(match: Match, played: Iterable[Outcome]) -> list[Standing]:
    """Times are rounded to three digits and counted, so that a million games need no more memory than ten."""
    wins: Counter[int | None] = Counter()
    times: list[Counter[float]] = [Counter() for _name in match.entrants]
    for outcome in played:
        wins[outcome.winner] += 1
        for counted, seconds in zip(times, outcome.seconds, strict=True):
            counted.update(float(f"{1000 * each:.3g}") for each in seconds)
    games = wins.total()
    return [
        Standing(
            name,
            wins[n],
            wins[n] / games,
            *wilson(wins[n], games),
            _percentile(times[n], 50),
            _percentile(times[n], 99),
        )
        for n, name in enumerate(match.entrants)
    ]


def _percentile(times: Counter[float], percentile: int) -> float:
    below = times.total() * percentile // 100
    for time in sorted(times):
        if (below := below - times[time]) < 0:
            return time
    return 0.0


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a win rate."""
    z = 1.96
    middle = (wins + z * z / 2) / (games + z * z)
    spread = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, middle - spread), min(1.0, middle + spread)
