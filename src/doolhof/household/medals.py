"""The ten medals for beating `match`. They are worked out from the scores, and not stored."""

from collections.abc import Iterable
from typing import NamedTuple

from doolhof.engine import Board, Level, Treasure
from doolhof.engine.kinds import Race
from doolhof.storage.scores import Entrant, Score
from doolhof.text import words

_FEWEST_CARDS = 3
_ANIMALS = "snail ladybird butterfly rat bat owl scorpion ghost unicorn dragon"


class Medal(NamedTuple):
    treasure: Treasure  # that is drawn on it
    level: int


MEDALS = tuple(Medal(Treasure(name), 2 * number) for number, name in enumerate(_ANIMALS.split(), 1))


def medals_of(person_id: str, scores: Iterable[Score]) -> tuple[Medal, ...]:
    """A win earns every medal up to its level."""
    best = max((level for winner, level in filter(None, map(_win, scores)) if winner.person_id == person_id), default=0)
    return tuple(medal for medal in MEDALS if medal.level <= best)


def new_medals(game_id: str, scores: Iterable[Score]) -> tuple[Medal, ...]:
    """Those that this game has earned its winner, and no earlier game had."""
    earlier: list[Score] = []
    for score in scores:
        if score.game == game_id and (win := _win(score)) and (person_id := win[0].person_id):
            return medals_of(person_id, [score])[len(medals_of(person_id, earlier)) :]
        earlier.append(score)
    return ()


def _win(score: Score) -> tuple[Entrant, int] | None:
    """The winner and the computer's level, if this game counts for medals."""
    if score.kind.name != Race.name or score.board is not Board.CLASSIC or len(score.entrants) != 2:
        return None
    winner, loser = sorted(score.entrants, key=lambda each: each.rank)
    counts = (
        winner.played_unaided
        and loser.player.bot is Level.MATCH
        and not (score.changed_hands or loser.replaced)
        and _terms(winner) == _terms(loser)
        and winner.cards >= _FEWEST_CARDS
    )
    return (winner, words.match_level_of(loser.player.strength or 0)) if counts else None


def _terms(entrant: Entrant) -> tuple[int, bool, bool]:
    return entrant.cards, entrant.player.open_cards, entrant.player.return_home
