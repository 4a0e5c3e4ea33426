"""The rules of Doolhof, as immutable values. The names in `__all__` are public; the modules behind them are not."""

from doolhof.engine.board import ARROWS, Board
from doolhof.engine.deal import deal
from doolhof.engine.errors import IllegalAction, NotationError, Reason
from doolhof.engine.game import Game
from doolhof.engine.history import History, Played
from doolhof.engine.maze import Maze
from doolhof.engine.outcome import Ending, Outcome
from doolhof.engine.pieces import Colour, Level, Player, Treasure
from doolhof.engine.squares import SQUARES, Square
from doolhof.engine.tiles import Tile
from doolhof.engine.turn import Phase, Turn
from doolhof.engine.view import Seat, View

__all__ = [
    "ARROWS",
    "SQUARES",
    "Board",
    "Colour",
    "Ending",
    "Game",
    "History",
    "IllegalAction",
    "Level",
    "Maze",
    "NotationError",
    "Outcome",
    "Phase",
    "Played",
    "Player",
    "Reason",
    "Seat",
    "Square",
    "Tile",
    "Treasure",
    "Turn",
    "View",
    "deal",
]
