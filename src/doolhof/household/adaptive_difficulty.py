"""Chooses the strength of `match`, the computer player that adapts to people.

The strength follows people's scores, and changes only between games.
A person's skill and the computer's strength are on one scale, from 0 to 1. A level is a strength as it is shown to the
players, from 1 to `MATCH_LEVELS`.
"""

from collections.abc import Sequence
from math import exp
from statistics import fmean

from doolhof.engine import Board, Level, Player
from doolhof.engine.pieces import USUAL_STRENGTH
from doolhof.household.household import Household
from doolhof.storage.scores import Entrant, Score, identity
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
        counts = matches and score.board is board and not (score.kind.even or score.changed_hands)
        for person in score.entrants if counts else ():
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
    if person.helped or person.had_tip or not ahead:  # only a win without tips and take-backs raises it
        error = min(0, error)
    rate = max(_LEAST_RATE, _FIRST_RATE / (1 + _RATE_DECAY * len(earlier))) * (_RATE_OFFSET + skill)
    return max(0.0, min(1.0, skill + rate * error * min(1, person.cards / _FULL_WEIGHT_CARDS)))


def _starting_skill(player: Player) -> float:
    return _START_FOR_A_CHILD if player.little else _START


def suitable_level(players: Sequence[Player], board: Board, household: Household) -> int:
    """The level that matches the average skill of these people."""
    known = skill_history(household.races, board)
    people = [player for player in players if not player.bot]
    skills = [known.get(identity(player), [_starting_skill(player)])[-1] for player in people]
    return match_level_of(fmean(skills or [USUAL_STRENGTH]))
