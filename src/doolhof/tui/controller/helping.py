"""Works out what the panel shows of Together: whom a push helps, who is thanked, and a candle that goes out."""

from doolhof.bots.helping import opened_by_push, seat_to_thank, team_mate
from doolhof.engine.maze import Maze
from doolhof.engine.view import View
from doolhof.text import together
from doolhof.text.language import _
from doolhof.tui.controller.animation import Animation
from doolhof.tui.painting.candles import Candles
from doolhof.tui.painting.motion import FLAME
from doolhof.tui.painting.panel import PanelContent
from doolhof.tui.painting.team import Thanks, WayForNext


def help_to_show(view: View, pushed: Maze | None) -> WayForNext | Thanks | None:
    """`pushed` is the maze after the mover's push, once that is played or previewed."""
    mate = team_mate(view)
    if pushed and mate is not None:
        own_cards, reach = view.seats[view.to_play].cards, pushed.reach(pushed.pawn(view.to_play))
        if view.cards_in_all - view.finds == 1 and pushed.square_of(own_cards[0]) in reach:
            return None  # the mover can win
        opened = opened_by_push(view, pushed)
        return WayForNext(view.players[mate], (*opened, *view.seats[mate].cards)[0], is_open=bool(opened))
    thanked = seat_to_thank(view)
    return None if thanked is None else Thanks(view.players[thanked])


def while_a_candle_goes_out(walk: Animation, after: View) -> PanelContent:
    """The candle burns for a moment more, so that the players see it go out."""
    is_out = walk.elapsed >= walk.motion.arrival + FLAME
    return PanelContent(
        after if is_out else walk.before,
        walk.motion.played.seat,
        _("{name}'s turn"),
        together.candle_goes_out(after.candles or 0),
        candle=Candles(0 if is_out else 1, 1, smoking=is_out),
    )
