"""One player's cards, and all the cards of a game."""

from __future__ import annotations

from typing import NamedTuple

from doolhof.engine.pieces import Player, Treasure

Cards = tuple[Treasure, ...]  # top card first


class Hand(NamedTuple):
    player: Player
    cards: Cards  # still to find
    found: Cards = ()
    finds: int = 0  # in Chase, where a player holds no cards: how many they must take

    def without(self, treasure: Treasure) -> Hand:
        return self._replace(cards=tuple(card for card in self.cards if card != treasure))

    def finding(self, treasure: Treasure) -> Hand:
        return self.without(treasure)._replace(found=(*self.found, treasure))


class AllCards(NamedTuple):
    hands: tuple[Hand, ...]  # in turn order
    stack: Cards = ()  # face down, to draw from
    face_up: Cards = ()  # in Chase, for anyone to take. The oldest comes first

    @property
    def to_find(self) -> Cards:
        """Every hand's cards in turn order, those that are face up, and then the stack."""
        return (*(card for hand in self.hands for card in hand.cards), *self.face_up, *self.stack)

    def with_hand(self, seat: int, hand: Hand) -> AllCards:
        return self._replace(hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))
