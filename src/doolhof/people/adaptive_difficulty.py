"""Chooses the strength of `match`, the computer player that adapts to people.

The strength follows people's scores, and changes only between games.
A person's skill and the computer's strength are on one scale, from 0 to 1. A level is a strength as it is shown to the
players, from 1 to `MATCH_LEVELS`.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import exp
from statistics import fmean

from doolhof.engine import Board, Game, Level, Player, View
from doolhof.engine.pieces import USUAL_STRENGTH
from doolhof.people.household import Household
from doolhof.session.players import is_little, people_in
from doolhof.session.seating import Seating
from doolhof.storage.scores import Entrant, Score
from doolhof.text.words import MATCH_LEVELS, match_level_of

_START, _START_FOR_A_CHILD = 0.25, 0.05
_WIN_WEIGHT, _MARGIN_WEIGHT = 0.3, 0.4  # how far each moves a game's result from 0.5, which is a draw
_STEEPNESS = 8  # how fast the chance of winning falls as the computer's strength passes the person's skill
_FIRST_RATE, _RATE_DECAY, _LEAST_RATE = 0.45, 0.35, 0.1  # the learning rate, which falls with each game
_FULL_WEIGHT_CARDS = 3  # a game with fewer cards is mostly luck, and counts for less
_RATE_OFFSET = 0.45  # the rate is multiplied by this plus the skill: for a weak player, a small change is a lot


def strength_of(level: int) -> float:
    return round((level - 1) / (MATCH_LEVELS - 1), 3)


def skill_history(history: Sequence[Score], board: Board) -> dict[str, list[float]]:
    """Each person's skill after each of their games against `match` on this board, unless it was evened out."""
    skills: dict[str, list[float]] = {}
    for score in history:
        matches = [entrant for entrant in score.entrants if entrant.player.bot is Level.MATCH]
        for person in score.entrants if matches and score.board is board and not score.even else ():
            if person.person_id is not None:
                earlier = skills.setdefault(person.person_id, [])
                earlier.append(_skill_after(earlier, person, min(matches, key=lambda entrant: entrant.rank)))
    return skills


def _skill_after(earlier: list[float], person: Entrant, computer: Entrant) -> float:
    skill = earlier[-1] if earlier else _starting_skill(person.player)
    ahead = 1 if person.rank < computer.rank else -1 if person.rank > computer.rank else 0
    margin = person.found / max(1, person.cards) - computer.found / max(1, computer.cards)
    result = 0.5 + _WIN_WEIGHT * ahead + _MARGIN_WEIGHT * margin
    expected = 1 / (1 + exp(_STEEPNESS * ((computer.player.strength or 0) - skill)))
    # A win never lowers the skill, and a loss never raises it.
    error = result - expected if (result - expected) * ahead >= 0 else 0
    if person.helped:  # a game with tips or take-backs never raises it
        error = min(0, error)
    rate = max(_LEAST_RATE, _FIRST_RATE / (1 + _RATE_DECAY * len(earlier))) * (_RATE_OFFSET + skill)
    return max(0.0, min(1.0, skill + rate * error * min(1, person.cards / _FULL_WEIGHT_CARDS)))


def _starting_skill(player: Player) -> float:
    return _START_FOR_A_CHILD if is_little(player) else _START


def suitable_level(players: Sequence[Player], board: Board, household: Household) -> int:
    """The level that matches the average skill of these people."""
    known = skill_history(household.races, board)
    people = [player for player in players if not player.bot]
    skills = [known.get(household.id_of(player), [_starting_skill(player)])[-1] for player in people]
    return match_level_of(fmean(skills or [USUAL_STRENGTH]))


def has_match_bot(players: Sequence[Player]) -> bool:
    return any(player.bot is Level.MATCH for player in players)


def follows_results(game: Game) -> bool:
    """Whether `match` plays in this game, and its result moves the level."""
    return has_match_bot(game.players) and not (game.even or game.together)


def current_level(players: Sequence[Player]) -> int:
    """The level of the `match` players among these."""
    return match_level_of(fmean(player.strength for player in players if player.strength is not None))


def lone_persons_level(players: Sequence[Player]) -> int | None:
    """The level, but only for a lone person. A group's average can fall even after a win, so it is not compared."""
    levels = {match_level_of(player.strength) for player in players if player.strength is not None}
    return levels.pop() if len(levels) == len(people_in(players)) == 1 else None


def with_level(seating: Seating, level: int) -> Seating:
    return seating._replace(
        players=tuple(replace(player, strength=strength_of(level)) for player in seating.players), strength_is_set=True
    )


def at_suitable_level(seating: Seating, household: Household) -> Seating:
    """With `match` at the level that suits these people, unless they have chosen its strength."""
    if seating.strength_is_set:
        return seating
    return with_level(seating, suitable_level(seating.players, seating.board, household))


class MatchLevels:
    """How strongly `match` played in this game, and will in the next. The end screen may overwrite `next`."""

    def __init__(self, end: View, household: Household) -> None:
        self.played = lone_persons_level(end.players)
        self.next = suitable_level(end.players, end.board, household)
