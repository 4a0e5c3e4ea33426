"""What any screen shows of Together: what a push does for the next player, whom a find thanks, and the smoke."""

from typing import NamedTuple

from doolhof.bots.helping import find_after, opened_by_push, seat_to_thank, team_mate
from doolhof.engine.maze import Maze
from doolhof.engine.pieces import Player, Treasure
from doolhof.engine.squares import Square
from doolhof.engine.turn import Phase
from doolhof.engine.view import View


class WayForNext(NamedTuple):
    """What the push on the board does for the next player."""

    player: Player
    card: Treasure
    is_open: bool


class Thanks(NamedTuple):
    """To the player whose push made the last find possible."""

    player: Player


def help_to_show(view: View, previewed: Maze | None = None, square: Square | None = None) -> WayForNext | Thanks | None:
    """`previewed` is the maze after a push that is only being tried, and `square` is where the mover means to go."""
    pushed = previewed or (view.maze if view.phase is Phase.MOVE else None)
    mate = team_mate(view)
    if pushed and mate is not None:
        found = find_after(view, pushed, square)
        cards, opened = view.cards_after(found, mate), opened_by_push(view, pushed, square)
        if not cards or (view.candles == 1 and not found):
            return None  # the game ends with this turn, or the next player's card is not known yet
        return WayForNext(view.players[mate], (*opened, *cards)[0], is_open=bool(opened))
    thanked = seat_to_thank(view)
    return None if thanked is None else Thanks(view.players[thanked])


def candle_smokes(view: View) -> bool:
    """From a turn without a find until the next push."""
    last = view.history.last
    return last is not None and not last.found and view.phase is not Phase.MOVE
