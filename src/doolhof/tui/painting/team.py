"""What the players share in Together: the candles and the stack, and a line about who helps whom."""

from typing import NamedTuple

from doolhof.engine.pieces import Player, Treasure
from doolhof.engine.turn import Phase
from doolhof.engine.view import View
from doolhof.text import together, words
from doolhof.text.language import _, ngettext
from doolhof.tui.painting import drawings
from doolhof.tui.painting.candles import Candles, candles_height, draw_candles
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.image import draw_image
from doolhof.tui.painting.look import Look
from doolhof.tui.painting.pieces import draw_pawn, draw_symbol

_LINES_OF_TEXT = 2  # the one about help, and the counts


class WayForNext(NamedTuple):
    """What the push on the board does for the next player."""

    player: Player
    card: Treasure
    is_open: bool


class Thanks(NamedTuple):
    """To the player whose push made the last find possible."""

    player: Player


def candles_of(view: View) -> Candles:
    """A candle smokes until the next push."""
    assert view.candles is not None and view.candles_at_start is not None
    last = view.history.last
    smoking = last is not None and not last.found and view.phase is not Phase.MOVE
    return Candles(view.candles, view.candles_at_start, smoking)


def team_height(view: View, area: Rect, look: Look) -> int:
    """The rows that it takes of this area; none in a race. It leaves two for each player if it can."""
    if view.candles_at_start is None:
        return 0
    room = area.height - _LINES_OF_TEXT
    heights = (
        candles_height(view.candles_at_start, area._replace(height=room - kept), look)
        for kept in (2 * len(view.seats), len(view.seats), 1)
    )
    return _LINES_OF_TEXT + max(heights, key=lambda height: min(height, 2))


def draw_team(canvas: Canvas, area: Rect, view: View, help_: WayForNext | Thanks | None) -> None:
    if area.height > canvas.area.height:  # a long warning has taken the room
        return
    if help_:
        _draw_help(canvas, area._replace(height=1), help_)
    draw_candles(canvas, Rect(area.x, area.y + 1, area.width, area.height - _LINES_OF_TEXT), candles_of(view))
    y = area.bottom - 1
    end = canvas.write(area.x, y, together.candle_count(view.candles or 0), "accent", bold=True)
    count, backs = ngettext("{count} card", "{count} cards", view.stack), "▮" * view.stack
    texts = (f"{backs} {count}", f"{backs} {view.stack}", f"▮ {view.stack}")
    stack = next(text for text in texts if end + 1 + canvas.look.measure(text) < area.right)
    if view.stack:
        canvas.write(area.right - 1 - canvas.look.measure(stack), y, stack, "card-text")


def _draw_help(canvas: Canvas, line: Rect, help_: WayForNext | Thanks) -> None:
    """Its pictures say it all, for a child who cannot read."""
    look, is_good = canvas.look, isinstance(help_, Thanks) or help_.is_open
    fg, bg = ("on-found", "found") if is_good else ("text", "box")
    canvas.fill(line, bg)
    x = draw_pawn(canvas, line.x, line.y, help_.player.colour) + 1
    if isinstance(help_, WayForNext):
        x = canvas.write(x, line.y, "→ " if help_.is_open else "✕ ", fg if help_.is_open else "alert", bold=True)
        x = draw_symbol(canvas, x, line.y, help_.card, "on-white", "day-badge" if look.has_shades else "white") + 1
        text = _("✓ open for {name}") if help_.is_open else _("not yet for {name}")
    elif look.images:
        draw_image(canvas, Rect(x, line.y, 2), drawings.piece("heart"))
        x, text = x + 3, together.thanks("{name}")
    else:
        text = f"♥ {together.thanks('{name}')}"
    canvas.write(x, line.y, look.with_name(text, words.name(help_.player), line.right - x), fg, bold=is_good)
