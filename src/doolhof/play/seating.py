"""Who will play, and by which rules: the choices made before the deal."""

from __future__ import annotations

import os
from dataclasses import replace
from typing import Any, NamedTuple

from doolhof.engine import Colour, Game, Player, Treasure, deal
from doolhof.engine.deal import even_share, usual_colours


class Seating(NamedTuple):
    players: tuple[Player, ...]
    cards: tuple[int, ...]
    first: int = 0
    seed: int | None = None

    @staticmethod
    def usual(count: int, names: tuple[str, ...] = ()) -> Seating:
        named = zip(usual_colours(count), (*names, *[""] * count), strict=False)
        return Seating(tuple(Player(colour, name) for colour, name in named), (even_share(count),) * count)

    @staticmethod
    def of(game: Game) -> Seating:
        """The table at which a game was played."""
        cards = [max(1, len(hand.cards)) for hand in game.start.hands]
        while sum(cards) > len(Treasure):  # a record may give one player every card and the others none
            cards[cards.index(max(cards))] -= 1
        return Seating(game.players, tuple(cards))

    def deal(self) -> Game:
        """Play goes clockwise from whoever begins."""
        colours = list(Colour)
        start = colours.index(self.players[self.first].colour)
        seats = sorted(
            zip(self.players, self.cards, strict=True), key=lambda s: (colours.index(s[0].colour) - start) % 4
        )
        seed = int.from_bytes(os.urandom(16)) if self.seed is None else self.seed
        return deal([player for player, _ in seats], cards=[count for _, count in seats], seed=seed)

    def rematch(self) -> Seating:
        return self._replace(first=(self.first + 1) % len(self.players), seed=None)

    def changing(self, seat: int, **changes: Any) -> Seating:
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return self._replace(players=tuple(players))

    def with_colour(self, seat: int, colour: Colour) -> Seating:
        """Whoever had that colour takes this seat's old one."""
        holders = [other for other, player in enumerate(self.players) if player.colour == colour]
        swapped = self.changing(holders[0], colour=self.players[seat].colour) if holders else self
        return swapped.changing(seat, colour=colour)

    def most_cards(self, seat: int) -> int:
        return len(Treasure) - sum(self.cards) + self.cards[seat]

    def with_cards(self, seat: int, count: int) -> Seating:
        return self._replace(cards=(*self.cards[:seat], count, *self.cards[seat + 1 :]))

    def resized(self, count: int, names: tuple[str, ...] = ()) -> Seating:
        """More or fewer players. What was chosen stays, as far as it can; what was usual is usual again."""
        usual, was_usual = Seating.usual(count, names), Seating.usual(len(self.players))
        kept = self.players[:count]
        colours = [player.colour for player in usual.players]
        if [player.colour for player in self.players] != [player.colour for player in was_usual.players]:
            colours = list(dict.fromkeys([*(player.colour for player in kept), *Colour]))
        joining = (
            replace(player, open_cards=kept[-1].open_cards, return_home=kept[-1].return_home)
            for player in usual.players[len(kept) :]
        )
        players = tuple(
            replace(player, colour=colour) for player, colour in zip((*kept, *joining), colours, strict=False)
        )
        cards = usual.cards
        if self.cards != was_usual.cards:
            cards = tuple(min(n, even_share(count)) for n in (*self.cards, *[self.cards[-1]] * count)[:count])
        return Seating(players, cards, self.first if self.first < count else 0, self.seed)
