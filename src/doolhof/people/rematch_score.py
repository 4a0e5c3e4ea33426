"""From one game to the next at the same table."""

from collections import Counter

from doolhof.engine import Colour, Level, View
from doolhof.session.seating import NEXT_LEVEL

RematchScore = Counter[Colour]  # the wins so far


def with_this_game(evening: RematchScore, view: View) -> RematchScore:
    return evening + Counter([] if view.winner is None else [view.players[view.winner].colour])


def next_level(view: View) -> Level | None:
    """After a person's clear win, which left every computer player a third of its cards, the level to try next."""
    computers = [seat for seat in view.seats if seat.player.bot]
    if (
        view.winner is None
        or view.players[view.winner].bot
        or any(2 * seat.left < max(1, len(seat.found)) for seat in computers)
    ):
        return None
    higher = [NEXT_LEVEL[seat.player.bot] for seat in computers if seat.player.bot in NEXT_LEVEL]
    return max(higher, key=list(Level).index, default=None)
