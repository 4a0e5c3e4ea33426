"""The maze, the cards and whose turn it is: all that decides how a game can go on."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import NamedTuple

from doolhof.engine.errors import IllegalAction, Reason
from doolhof.engine.maze import Maze, make
from doolhof.engine.pieces import HOMES, Player, Treasure
from doolhof.engine.squares import SQUARES, Square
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
        return make(Position, (maze, hands, mover, maze.reach(SQUARES[maze.pawns[mover]]), places))

    def move(self, square: Square) -> Position:
        maze, hands, mover, reachable, places = self
        if mover is None:
            raise IllegalAction(Reason.GAME_OVER)
        if square not in reachable:
            raise IllegalAction(Reason.OUT_OF_REACH, square) if reachable else IllegalAction(Reason.SHIFT_FIRST)
        maze = maze.with_pawn(mover, square)
        hand = hands[mover]
        if not hand.cards:
            finished = square == HOMES[hand.player.colour]
        elif (treasure := maze.treasure_at(square)) and treasure in hand.wanted:
            hand = hand.finding(treasure)
            hands = (*hands[:mover], hand, *hands[mover + 1 :])
            finished = not hand.cards and not hand.player.return_home
        else:
            finished = False
        if finished and not places:
            return Position(maze, hands, None, (), (mover,))
        if finished:  # playing on after the win
            places = (*places, mover)
        return make(Position, (maze, hands, next_seat(mover, len(hands), places), (), places))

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
