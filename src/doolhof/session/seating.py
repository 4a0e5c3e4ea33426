"""The set-up of a game before the deal: who plays, with how many cards, and by which rules."""

from __future__ import annotations

import os
from dataclasses import replace
from typing import Any, NamedTuple

from doolhof.engine import Board, Colour, Game, Level, Player, deal
from doolhof.engine.deal import even_share, usual_colours
from doolhof.engine.together import USUAL_STACK
from doolhof.session.players import with_little_rules

NEXT_LEVEL: dict[Level | None, Level] = {Level.EASY: Level.NORMAL, Level.NORMAL: Level.HARD, Level.HARD: Level.EXPERT}
LITTLE_CARDS = 3


def opposite(colour: Colour) -> Colour:
    return list(Colour)[list(Colour).index(colour) - 2]


class Seating(NamedTuple):
    players: tuple[Player, ...]
    cards: tuple[int, ...]
    first: int = 0
    seed: int | None = None
    board: Board = Board.CLASSIC
    strength_is_set: bool = False  # whether the players chose the strength of `match`; if not, the scores decide
    fair: bool = False
    even: int | None = None  # the largest stack, if the stacks follow the players' results
    stack: int | None = None  # the one stack of a Together game, which has no use for `cards`. None for a race
    candles: int | None = None  # for Together. None until the players or their results have chosen a number

    @property
    def together(self) -> bool:
        return self.stack is not None

    @staticmethod
    def default(count: int, names: tuple[str, ...] = (), board: Board = Board.CLASSIC) -> Seating:
        named = zip(usual_colours(count), (*names, *[""] * count), strict=False)
        return Seating(
            tuple(Player(colour, name) for colour, name in named), (even_share(count, board),) * count, board=board
        )

    @staticmethod
    def of(game: Game) -> Seating:
        """The seating with which a game was played."""
        if game.together:
            usual = Seating.default(len(game.players), board=game.board)
            return usual._replace(players=game.players, fair=game.fair, stack=len(game.start.cards_to_find))
        cards = [max(1, len(hand.cards)) for hand in game.start.hands]
        while sum(cards) > len(game.board.treasures):  # a record may give one player every card and the others none
            cards[cards.index(max(cards))] -= 1
        return Seating(game.players, tuple(cards), board=game.board, fair=game.fair, even=game.even)

    def deal(self) -> Game:
        """Play goes clockwise from whoever begins."""
        colours = list(Colour)
        start = colours.index(self.players[self.first].colour)
        seats = sorted(
            zip(self.players, self.cards, strict=True), key=lambda s: (colours.index(s[0].colour) - start) % 4
        )
        seed = int.from_bytes(os.urandom(16)) if self.seed is None else self.seed
        game = deal(
            [player for player, _ in seats],
            cards=self.stack or [count for _, count in seats],
            seed=seed,
            board=self.board,
            fair=self.fair,
            candles=self.candles if self.together else None,
        )
        return replace(game, even=self.even)

    def rematch(self) -> Seating:
        return self._replace(first=(self.first + 1) % len(self.players), seed=None)

    def with_player(self, seat: int, **changes: Any) -> Seating:
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return self._replace(players=tuple(players))

    def with_little_one(self, seat: int, little: bool) -> Seating:
        players = list(self.players)
        players[seat] = with_little_rules(players[seat], little)
        return self._replace(players=tuple(players))

    def with_colour(self, seat: int, colour: Colour) -> Seating:
        """Any player who had that colour takes this seat's old one."""
        holders = [other for other, player in enumerate(self.players) if player.colour == colour]
        swapped = self.with_player(holders[0], colour=self.players[seat].colour) if holders else self
        return swapped.with_player(seat, colour=colour)

    def most_cards(self, seat: int) -> int:
        return len(self.board.treasures) - sum(self.cards) + self.cards[seat]

    def with_cards(self, seat: int, count: int) -> Seating:
        return self._replace(cards=(*self.cards[:seat], count, *self.cards[seat + 1 :]))

    def with_cards_each(self, count: int) -> Seating:
        return self._replace(cards=(count,) * len(self.players), even=self.even and count)

    def with_board(self, board: Board) -> Seating:
        """The same on another board. If all cards were dealt, they are again; other counts stay if they fit."""
        count = len(self.players)
        share, all_dealt = even_share(count, board), set(self.cards) == {even_share(count, self.board)}
        fitting = self.cards if sum(self.cards) <= len(board.treasures) else tuple(min(n, share) for n in self.cards)
        cards = (share,) * count if all_dealt else fitting
        stack = self.stack if board is self.board else self.stack and USUAL_STACK[board]
        return self._replace(board=board, cards=cards, even=self.even and min(self.even, share), stack=stack)

    def harder(self) -> Seating:
        """With each computer player one level higher. `expert` and `match` stay as they are."""
        return self._replace(
            players=tuple(replace(player, bot=NEXT_LEVEL.get(player.bot, player.bot)) for player in self.players)
        )

    def for_little_ones(self) -> Seating:
        """Three open cards each, and no walk home."""
        players = tuple(with_little_rules(player, little=True) for player in self.players)
        return self._replace(players=players, cards=(LITTLE_CARDS,) * len(players))

    def resized(self, count: int, names: tuple[str, ...] = ()) -> Seating:
        """With more or fewer players. Choices are kept where possible, and defaults follow the new count."""
        usual, was_usual = (
            Seating.default(count, names, self.board),
            Seating.default(len(self.players), board=self.board),
        )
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
            cards = tuple(
                min(n, even_share(count, self.board)) for n in (*self.cards, *[self.cards[-1]] * count)[:count]
            )
        even = self.even and min(self.even, even_share(count, self.board))
        first, stack = self.first if self.first < count else 0, self.stack and max(self.stack, count)
        return self._replace(players=players, cards=cards, first=first, even=even, stack=stack)
