"""Help, which is tips and take-backs: who may have it in a fair game, and whom it marks in any game."""

from collections.abc import Iterable

from doolhof.engine.view import View


def may_have_tips(view: View, seat: int) -> bool:
    return not view.fair or view.players[seat].little


def is_one_little_one(view: View, seats: Iterable[int]) -> bool:
    """In a fair game, play may be taken back only if all of it since then has been one little one's."""
    different = set(seats)
    return len(different) == 1 and view.players[different.pop()].little


def whose_help_counts(view: View, seats: Iterable[int]) -> frozenset[int]:
    """Those of these seats whose help counts: not a little one's, nor the computer's."""
    return frozenset(seat for seat in seats if not (view.players[seat].bot or view.players[seat].little))
