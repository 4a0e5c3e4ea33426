"""How strongly `match` plays against these people. It follows from the scores alone, and so only between games."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from math import exp
from statistics import fmean

from doolhof.engine import Board, Game, Level, Player
from doolhof.engine.pieces import USUAL_STRENGTH
from doolhof.session.players import is_little, people_in
from doolhof.session.seating import Seating
from doolhof.storage import scores
from doolhof.storage.json_store import StoreError
from doolhof.storage.scores import Entrant, Score, identity
from doolhof.text.words import MATCH_LEVELS, match_level_of

_FIRST, _FIRST_FOR_A_CHILD = 0.25, 0.05
_FOR_WINNING, _FOR_THE_MARGIN = 0.3, 0.4  # how much each says about a game, either way from an even one
_STEEPNESS = 8  # of the chance of winning, against a strength above or below one's own level
_FIRST_STRIDE, _SETTLING, _LEAST_STRIDE = 0.45, 0.35, 0.1  # a first game says much, and each later one less
_TELLING = 3  # cards: a game with fewer is mostly luck, and says that much less
_CAUTION = 0.45  # added to a level, it scales the stride: near the bottom of the scale a little strength is a lot


def strength_of(step: int) -> float:
    return round((step - 1) / (MATCH_LEVELS - 1), 3)


def learned(played: Sequence[Score], board: Board) -> dict[str, list[float]]:
    """Each person's level after each of their games against `match` on this board."""
    levels: dict[str, list[float]] = {}
    for score in played:
        matches = [entrant for entrant in score.entrants if entrant.player.bot is Level.MATCH]
        for person in score.entrants if matches and score.board is board else ():
            if person.who is not None:
                earlier = levels.setdefault(person.who, [])
                earlier.append(_after(earlier, person, min(matches, key=lambda entrant: entrant.rank)))
    return levels


def _after(earlier: list[float], person: Entrant, computer: Entrant) -> float:
    level = earlier[-1] if earlier else _first(person.player)
    ahead = 1 if person.rank < computer.rank else -1 if person.rank > computer.rank else 0
    margin = person.found / max(1, person.cards) - computer.found / max(1, computer.cards)
    result = 0.5 + _FOR_WINNING * ahead + _FOR_THE_MARGIN * margin
    expected = 1 / (1 + exp(_STEEPNESS * ((computer.player.strength or 0) - level)))
    # No win lowers a level, and no loss raises it.
    surprise = result - expected if (result - expected) * ahead >= 0 else 0
    stride = max(_LEAST_STRIDE, _FIRST_STRIDE / (1 + _SETTLING * len(earlier))) * (_CAUTION + level)
    return max(0.0, min(1.0, level + stride * surprise * min(1, person.cards / _TELLING)))


def _first(player: Player) -> float:
    return _FIRST_FOR_A_CHILD if is_little(player) else _FIRST


def suitable_level(players: Sequence[Player], board: Board, played: Sequence[Score]) -> int:
    """At the mean of the people's levels."""
    known = learned(played, board)
    levels = [known.get(identity(player), [_first(player)])[-1] for player in players if not player.bot]
    return match_level_of(fmean(levels or [USUAL_STRENGTH]))


def readable_scores() -> tuple[Score, ...]:
    """None if they cannot be read: play goes on, and the end of the game says what is wrong."""
    with suppress(StoreError):
        return scores.load()
    return ()


def has_match(players: Sequence[Player]) -> bool:
    return any(player.bot is Level.MATCH for player in players)


def level_at_table(players: Sequence[Player]) -> int:
    """The step that `match` has at this table."""
    return match_level_of(fmean(player.strength for player in players if player.strength is not None))


def lone_persons_level(players: Sequence[Player]) -> int | None:
    """That step, if it is one person's own: a mean can fall when someone wins."""
    steps = {match_level_of(player.strength) for player in players if player.strength is not None}
    return steps.pop() if len(steps) == len(people_in(players)) == 1 else None


def with_level(seating: Seating, step: int) -> Seating:
    return seating._replace(
        players=tuple(replace(player, strength=strength_of(step)) for player in seating.players), strength_is_set=True
    )


def deal(seating: Seating) -> Game:
    """With `match` at these people's level, unless the table has set its strength."""
    if has_match(seating.players) and not seating.strength_is_set:
        seating = with_level(seating, suitable_level(seating.players, seating.board, readable_scores()))
    return seating.deal()
