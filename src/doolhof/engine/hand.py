"""One player's cards."""

from __future__ import annotations

from typing import NamedTuple

from doolhof.engine.pieces import Player, Treasure

Cards = tuple[Treasure, ...]  # top card first


class Hand(NamedTuple):
    player: Player
    cards: Cards  # still to find
    found: Cards = ()

    def without(self, treasure: Treasure) -> Hand:
        return self._replace(cards=tuple(card for card in self.cards if card != treasure))
