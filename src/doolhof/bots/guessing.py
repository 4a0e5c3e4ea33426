"""Estimates what a player's hidden card is, from the turns that everyone has seen them play."""

from functools import lru_cache
from itertools import islice, takewhile
from math import fsum, prod

from doolhof.bots.outlook import Goal, Outlook, Replies
from doolhof.engine.history import Played
from doolhof.engine.pieces import Treasure
from doolhof.engine.view import View

_MEMORY = 4  # how many of their turns since their last find are weighed
_CARELESS = 0.01  # the likelihood of a turn that does nothing for their card, since people make mistakes
_OVERLOOKED = 0.0002  # and of a turn that could have found their card
_CARE_FOR_SQUARE, _CARE_FOR_SHIFT = 48, 4  # exponents: how sharply a player prefers the better one
_POOR_SHIFT, _GOOD_SHIFT = 0.1, 0.9  # a shift's appeal: this much anyway, and up to this much more for its prospects


def guess(view: View, seat: int) -> dict[Goal, float]:
    """The chance of each unseen treasure being this seat's top card."""
    theirs = (played for played in reversed(view.history) if played.seat == seat)
    searching = [_evidence(played) for played in islice(takewhile(lambda played: not played.found, theirs), _MEMORY)]
    weights = {card: prod(turn.likelihood(card) for turn in searching) for card in view.unseen}
    total = fsum(weights.values())
    return {card: weight / total for card, weight in weights.items()}


def power(base: float, exponent: int) -> float:
    """Not `**`, whose last digit differs from one machine to the next."""
    return prod([base] * exponent)


class _Evidence:
    """One turn that found nothing."""

    def __init__(self, played: Played) -> None:
        maze = played.shifted
        self._reach = maze.reach(maze.pawn(played.seat))
        self._chosen = self._reach.index(played.turn.square)
        self._passed_up = Outlook([played.before]).opened(played.seat, Treasure)
        self._replies = Replies([maze])
        self._known: dict[Treasure, float] = {}

    def likelihood(self, card: Treasure) -> float:
        if card not in self._known:
            self._known[card] = _OVERLOOKED if self._passed_up[card][0] else _CARELESS + self._fit(card)
        return self._known[card]

    def _fit(self, card: Treasure) -> float:
        """How good the chosen square is for this card, in itself and beside the others within reach."""
        near = self._replies.outlook.near([card])
        shares = [self._replies.share(near, 0, square) for square in self._reach]
        appeal = [power(1 - max(shares) + share, _CARE_FOR_SQUARE) for share in shares]
        shift = power(_POOR_SHIFT + _GOOD_SHIFT * shares[self._chosen], _CARE_FOR_SHIFT)
        return appeal[self._chosen] / fsum(appeal) * shift


_evidence = lru_cache(maxsize=32)(_Evidence)  # the same turns are weighed again on each of the next ones
