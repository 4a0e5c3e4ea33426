"""Counts the wins over a series of rematches, and suggests a harder level after a clear win."""

from collections import Counter

from doolhof.engine import Colour, Level, View
from doolhof.session.seating import NEXT_LEVEL

RematchScore = Counter[Colour]  # the wins so far


def with_this_game(score: RematchScore, view: View) -> RematchScore:
    return score + Counter([] if view.winner is None else [view.players[view.winner].colour])


def next_level(view: View) -> Level | None:
    """The level to suggest after a person's clear win: every computer player still had a third of its cards."""
    computers = [seat for seat in view.seats if seat.player.bot]
    if (
        view.winner is None
        or view.players[view.winner].bot
        or any(2 * seat.left < max(1, len(seat.found)) for seat in computers)
    ):
        return None
    higher = [NEXT_LEVEL[seat.player.bot] for seat in computers if seat.player.bot in NEXT_LEVEL]
    return max(higher, key=list(Level).index, default=None)
