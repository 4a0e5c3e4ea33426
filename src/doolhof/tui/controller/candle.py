"""What the panel shows while a candle goes out."""

from doolhof.engine.view import View
from doolhof.text.kinds import wording
from doolhof.text.language import _
from doolhof.tui.controller.animation import Animation
from doolhof.tui.painting.candles import Candles
from doolhof.tui.painting.motion import FLAME
from doolhof.tui.painting.panel import PanelContent


def while_a_candle_goes_out(walk: Animation, after: View) -> PanelContent:
    """The candle burns for a moment more, so that the players see it go out."""
    is_out = walk.elapsed >= walk.motion.arrival + FLAME
    return PanelContent(
        after if is_out else walk.before,
        walk.motion.played.seat,
        _("{name}'s turn"),
        " ".join(wording(after.kind).after_a_miss(after)),
        candle=Candles(0 if is_out else 1, 1, smoking=is_out),
    )
