"""Chooses the number of candles for a Together game, so that its team wins about two games in three.

It keeps a running average of the candles that the team uses for each find, and gives them a little more than that for
each card. The constants were tuned on the modelled people of `bench/together.py`.
"""

from collections.abc import Sequence

from doolhof.engine import Board, Game
from doolhof.engine.together import MOST_CANDLES
from doolhof.people.household import Household
from doolhof.people.teams import TeamGame, stats_by_team, team_key
from doolhof.session.players import is_little
from doolhof.session.saving import score_of
from doolhof.session.seating import Seating
from doolhof.storage.scores import is_a_later_attempt
from doolhof.text import together
from doolhof.text.language import _

_FOR_NEWCOMERS = {Board.CLASSIC: 20, Board.SMALL: 12}
_WITH_A_LITTLE_ONE = {Board.CLASSIC: 30, Board.SMALL: 20}
_MARGIN = 1.15  # the candles that a team gets, for each that it usually needs
_FIRST_WEIGHT, _MOST_WEIGHT = 8, 36  # in finds: how much the average so far counts against a new game
_LARGEST_RISE = 2  # one game can at most double the number


def suitable_candles(seating: Seating, household: Household) -> int:
    assert seating.stack is not None
    first = (_WITH_A_LITTLE_ONE if any(map(is_little, seating.players)) else _FOR_NEWCOMERS)[seating.board]
    key = team_key(map(household.with_current_name, seating.players), seating.board)
    team = stats_by_team(household.results).get(key)
    if team is None:
        return first
    per_card = _candles_per_card(first / team.games[0].result.cards, team.games)
    return max(1, min(MOST_CANDLES, round(per_card * seating.stack)))


def _candles_per_card(per_card: float, games: Sequence[TeamGame]) -> float:
    """A win never raises it, and a loss never lowers it. A win with tips or take-backs changes nothing."""
    weight = _FIRST_WEIGHT
    for result, finds, helped in games:
        if result.won and helped:
            continue
        needed = result.candles_used + 1  # to win, one must still burn
        average = (per_card * weight + _MARGIN * needed) / (weight + finds)
        per_card = min(per_card, average) if result.won else min(max(per_card, average), _LARGEST_RISE * per_card)
        weight = min(weight + finds, _MOST_WEIGHT)
    return per_card


def candles_after(game: Game, household: Household) -> list[str]:
    """Sentences about the next game's candles. There are none after a race."""
    score = score_of(game) if game.together else None
    if not (score and score.team):
        return []
    if is_a_later_attempt(score, household.results):
        return [_("Only the first try at a maze counts for the scores.")]
    if score.team.won and game.helped:
        return [_("After a win with help, the number of candles stays the same.")]
    new = together.candle_count(suitable_candles(Seating.of(game), household))
    if score.team.won:
        return [_("A new maze will have {candles}.", candles=new)]
    return [
        _("The same maze has {same}, and a new one {new}.", same=together.candle_count(score.team.candles), new=new)
    ]
