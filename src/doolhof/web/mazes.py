"""Builds the parts of a page's messages that describe a maze, and the turns that were played on it."""

from functools import lru_cache
from typing import Any

from doolhof.engine.history import Played
from doolhof.engine.maze import Maze
from doolhof.engine.pieces import Player
from doolhof.engine.squares import SPARE, SQUARES
from doolhof.text import words

Message = dict[str, Any]


@lru_cache(maxsize=32)  # every page is sent the same mazes, and the last turns several times
def maze(shown: Maze, players: tuple[Player, ...], walker: int | None = None) -> Message:
    """`walks` has the path to each square that the `walker`'s seat can reach."""
    walks = [] if walker is None else [shown.path(shown.pawn(walker), end) for end in shown.reach(shown.pawn(walker))]
    return {
        "tiles": {_place_name(place): str(shown.tile_at(place)) for place in (*shown.board.squares, SPARE)},
        "treasures": {_place_name(shown.place_of(each)): each for each in shown.board.treasures},
        "pawns": {player.colour: str(square) for player, square in zip(players, shown.pawns, strict=True)},
        "walks": {str(walk[-1]): list(map(str, walk)) for walk in walks},
    }


def turn(played: Played, players: tuple[Player, ...]) -> Message:
    """Its `walk` is null while only the push has been played."""
    return {
        "colour": players[played.seat].colour,
        "arrow": str(played.turn.arrow),
        "walk": played.turn.square and list(map(str, played.walk)),
        "text": words.turn_summary(played),
    }


def turn_to_replay(played: Played, players: tuple[Player, ...]) -> Message:
    """With the maze as that turn left it."""
    assert played.turn.square is not None
    return turn(played, players) | {"maze": maze(played.shifted.with_pawn(played.seat, played.turn.square), players)}


def _place_name(place: int) -> str:
    return "spare" if place == SPARE else str(SQUARES[place])
