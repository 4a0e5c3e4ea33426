"""A game: where it began, where it stands, and the turns between."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from doolhof.engine.board import Board
from doolhof.engine.history import History, Played
from doolhof.engine.kinds import Kind
from doolhof.engine.pieces import Player
from doolhof.engine.position import Position
from doolhof.engine.secrets import Audience, view_of
from doolhof.engine.squares import Square
from doolhof.engine.tiles import Tile
from doolhof.engine.turn import Phase, Turn, checked_seat, to_play
from doolhof.engine.view import View


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    """Each action returns a new game, or raises `IllegalAction`. A game holds the secret cards: hand out views."""

    start: Position
    position: Position
    history: History
    fair: bool = False  # whether the table has agreed to play without tips and take-backs
    helped: frozenset[int] = frozenset()  # the seats that have had either

    @staticmethod
    def begin(position: Position) -> Game:
        return Game(position, position, History())

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(hand.player for hand in self.start.hands)

    @property
    def board(self) -> Board:
        return self.start.maze.board

    @property
    def mover(self) -> int | None:
        return self.position.mover

    @property
    def phase(self) -> Phase:
        return self.position.phase

    @property
    def kind(self) -> Kind:
        return self.position.kind

    @property
    def played_on(self) -> bool:
        """Whether the table went on after the win."""
        places = self.position.places
        return len(places) > 1 or (len(places) == 1 and self.phase is not Phase.OVER)

    def shift(self, arrow: Square | str, tile: Tile | str) -> Game:
        arrow, tile = _square(arrow), tile if isinstance(tile, Tile) else Tile.parse(str(tile))
        position = self.position.shift(arrow, tile)
        played = Played(to_play(self.mover), Turn(arrow, tile), self.position.maze)
        return self._at(position, self.history.adding(played))

    def move(self, square: Square | str) -> Game:
        square = _square(square)
        position = self.position.move(square)
        assert self.history.last is not None
        seat, (arrow, tile, _), before, _ = self.history.last
        found = position.hands[seat].found[len(self.position.hands[seat].found) :]
        played = Played(seat, Turn(arrow, tile, square), before, found[0] if found else None)
        return self._at(position, self.history.amending(played))

    def play(self, turn: Turn | str) -> Game:
        """Play a turn. Between shift and move, a turn that repeats the shift already played finishes it."""
        arrow, tile, square = (
            turn if isinstance(turn, tuple | list) and len(turn) == len(Turn._fields) else Turn.parse(str(turn))
        )
        last = self.history.last
        game = self if last is not None and last.turn == (arrow, tile, None) and square else self.shift(arrow, tile)
        return game.move(square) if square else game

    def from_the_start(self) -> Game:
        """The same deal, before its first turn and before any help."""
        return Game(self.start, self.start, History(), self.fair)

    def with_players(self, players: Sequence[Player]) -> Game:
        """The same game with other names or ids. The pawns and the rules must be the same."""

        def seated(position: Position) -> Position:
            hands = (hand._replace(player=player) for hand, player in zip(position.hands, players, strict=True))
            return position.with_hands(hands)

        return replace(self, start=seated(self.start), position=seated(self.position))

    def play_on(self) -> Game:
        return self._at(self.position.play_on(), self.history)

    def view(self, seat: int | None = None) -> View:
        """What `seat` may see; by default the mover, or the table once the game is over."""
        return self.view_for(Audience(self.mover if seat is None else checked_seat(seat, len(self.start.hands))))

    def table_view(self) -> View:
        """What everyone may see."""
        return self.view_for(Audience())

    def view_for(self, audience: Audience) -> View:
        return view_of(self.position, self.history, audience, fair=self.fair, helped=self.helped)

    def steps(self) -> Iterator[Game]:
        """The game at its start and after each action, ending with this one."""
        yield (game := self._at(self.start, History()))
        for played in self.history:
            arrow, tile, square = played.turn
            yield (game := game.shift(arrow, tile))
            if square:
                yield (game := game.move(square))
            if self.played_on and game.position.can_play_on:
                yield (game := game.play_on())

    def _at(self, position: Position, history: History) -> Game:
        return Game(self.start, position, history, self.fair, self.helped)

    def __repr__(self) -> str:
        return f"<Game after {len(self.history)} turns>"  # no cards: a traceback or a log may show this


def _square(square: Square | str) -> Square:
    return square if isinstance(square, Square) else Square.parse(str(square))
