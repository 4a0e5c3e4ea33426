"""Chooses the number of candles for a Together game, so that its team wins about two games in three.

It keeps a running average of the candles that the team uses for each find, and gives them a little more than that for
each card. The constants were tuned on the modelled people of `bench/together.py`.
"""

from collections.abc import Sequence

from doolhof.engine import Board, Player
from doolhof.engine.kinds import MOST_CANDLES, USUAL_STACK
from doolhof.household.household import Household
from doolhof.household.teams import TeamGame, stats_by_team, team_key

_FOR_NEWCOMERS = {Board.CLASSIC: 20, Board.SMALL: 12}  # with the usual stack
_WITH_A_LITTLE_ONE = {Board.CLASSIC: 30, Board.SMALL: 20}
_MARGIN = 1.15  # the candles that a team gets, for each that it usually needs
_FIRST_WEIGHT, _MOST_WEIGHT = 8, 36  # in finds: how much the average so far counts against a new game
_LARGEST_RISE = 2  # one game can at most double the number


def suitable_candles(players: Sequence[Player], board: Board, stack: int, household: Household) -> int:
    first = (_WITH_A_LITTLE_ONE if any(player.little for player in players) else _FOR_NEWCOMERS)[board]
    team = stats_by_team(each for each in household.results if not each.changed_hands).get(team_key(players, board))
    per_card = _candles_per_card(first / USUAL_STACK[board], team.games if team else ())
    return max(1, min(MOST_CANDLES, round(per_card * stack)))


def _candles_per_card(per_card: float, games: Sequence[TeamGame]) -> float:
    """A win never raises it, and a loss never lowers it."""
    weight = _FIRST_WEIGHT
    for game in games:
        needed = game.candles_used + 1  # to win, one must still burn
        average = (per_card * weight + _MARGIN * needed) / (weight + game.finds)
        per_card = min(per_card, average) if game.won else min(max(per_card, average), _LARGEST_RISE * per_card)
        weight = min(weight + game.finds, _MOST_WEIGHT)
    return per_card
