"""What any screen shows of Together: what a push does for the next player, whom a find thanks, and the smoke."""

from typing import NamedTuple

from doolhof.bots.helping import opened_by_push, seat_to_thank, team_mate
from doolhof.engine.maze import Maze
from doolhof.engine.pieces import Player, Treasure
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


def help_to_show(view: View, previewed: Maze | None = None) -> WayForNext | Thanks | None:
    """`previewed` is the maze after a push that is only being tried."""
    pushed = previewed or (view.maze if view.phase is Phase.MOVE else None)
    mate = team_mate(view)
    if pushed and mate is not None:
        own_cards, reach = view.seats[view.to_play].cards, pushed.reach(pushed.pawn(view.to_play))
        if view.cards_in_all - view.finds == 1 and pushed.square_of(own_cards[0]) in reach:
            return None  # the mover can win
        opened = opened_by_push(view, pushed)
        return WayForNext(view.players[mate], (*opened, *view.seats[mate].cards)[0], is_open=bool(opened))
    thanked = seat_to_thank(view)
    return None if thanked is None else Thanks(view.players[thanked])


def candle_smokes(view: View) -> bool:
    """From a turn without a find until the next push."""
    last = view.history.last
    return last is not None and not last.found and view.phase is not Phase.MOVE
