"""The maze, the cards and whose turn it is: all that decides how a game can go on."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import NamedTuple

from doolhof.engine.errors import IllegalAction, Reason
from doolhof.engine.maze import Maze, make
from doolhof.engine.pieces import TREASURES, Player, Treasure
from doolhof.engine.squares import Square
from doolhof.engine.tiles import Tile


class Phase(StrEnum):
    SHIFT = auto()
    MOVE = auto()
    OVER = auto()


class Hand(NamedTuple):
    player: Player
    cards: tuple[Treasure, ...]  # still to find, top card first
    found: tuple[Treasure, ...] = ()

    @property
    def wanted(self) -> tuple[Treasure, ...]:
        """The treasures that this player can find now, which are also the cards that they may look at."""
        return self.cards if self.player.open_cards else self.cards[:1]

    def finding(self, treasure: Treasure) -> Hand:
        return Hand(self.player, tuple(card for card in self.cards if card != treasure), (*self.found, treasure))


class Position(NamedTuple):
    maze: Maze
    hands: tuple[Hand, ...]  # in turn order
    mover: int | None = 0  # None when the game is over
    reachable: tuple[Square, ...] = ()  # empty until the mover has shifted
    places: tuple[int, ...] = ()  # the seats that have finished, the winner first

    @property
    def phase(self) -> Phase:
        return Phase.OVER if self.mover is None else Phase.MOVE if self.reachable else Phase.SHIFT

    def shift(self, arrow: Square, tile: Tile) -> Position:
        maze, hands, mover, reachable, places = self
        if mover is None:
            raise IllegalAction(Reason.GAME_OVER)
        if reachable:
            raise IllegalAction(Reason.ALREADY_SHIFTED)
        maze = maze.shift(arrow, tile)
        return make(Position, (maze, hands, mover, maze.reach(maze.pawns[mover]), places))

    def move(self, square: Square) -> Position:
        maze, hands, mover, reachable, places = self
        if mover is None:
            raise IllegalAction(Reason.GAME_OVER)
        if square not in reachable:
            raise IllegalAction(Reason.OUT_OF_REACH, square) if reachable else IllegalAction(Reason.SHIFT_FIRST)
        if square is not reachable[0]:
            maze = maze.with_pawn(mover, square)
        moved = make(Position, (maze, hands, (mover + 1) % len(hands), (), places))
        cards = hands[mover].cards
        if cards and not places:  # most moves end far from any card, and then there is nothing more to settle
            number = maze.treasures.find(square)
            if number < 0 or TREASURES[number] not in cards:
                return moved
        return moved._settled(mover, square)

    def _settled(self, seat: int, square: Square) -> Position:
        """What comes of `seat` ending a move on `square`: a find, a finish, or nothing."""
        maze, hands, _, _, places = self
        hand = hands[seat]
        finished = not hand.cards and square == hand.player.colour.home
        if (treasure := maze.treasure_at(square)) and treasure in hand.wanted:
            hand = hand.finding(treasure)
            hands = (*hands[:seat], hand, *hands[seat + 1 :])
            finished = not hand.cards and not hand.player.return_home
        if finished:
            places = (*places, seat)
        won = finished and len(places) == 1
        return make(Position, (maze, hands, None if won else next_seat(seat, len(hands), places), (), places))

    @property
    def can_play_on(self) -> bool:
        return self.mover is None and len(self.places) < len(self.hands)

    def play_on(self) -> Position:
        """After the win, let the others play for their places, until the last one has finished."""
        if not self.can_play_on:
            raise IllegalAction(Reason.NOBODY_TO_PLAY_ON)
        return self._replace(mover=next_seat(self.places[0], len(self.hands), self.places))


def next_seat(seat: int, seats: int, finished: tuple[int, ...]) -> int | None:
    """Who plays after `seat`: themselves if they are the last one playing, nobody if all have finished."""
    if len(finished) == seats:
        return None
    while (seat := (seat + 1) % seats) in finished:
        pass
    return seat
