"""Counts the wins over a series of rematches."""

from collections import Counter

from doolhof.engine import Colour, View

RematchScore = Counter[Colour]  # the wins so far


def with_this_game(score: RematchScore, view: View) -> RematchScore:
    return score + Counter([] if view.winner is None else [view.players[view.winner].colour])
