"""The whole of a board screen: the maze, the panel and the footer, and whatever moves across them."""

from collections.abc import Sequence

from doolhof.tui.kit.controls import draw_footer
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.painting.buttons import draw_hand, fingertip
from doolhof.tui.painting.canvas import Canvas
from doolhof.tui.painting.layout import lay_out
from doolhof.tui.painting.motion import Motion, draw_cheer, draw_motion
from doolhof.tui.painting.panel import Panel, Places, draw_panel
from doolhof.tui.painting.scene import Scene, draw_board

_FIRST = 9


def draw_tabletop(
    canvas: Canvas, scene: Scene, panel: Panel, offers: Sequence[KeyHint], moving: tuple[Motion, float] | None
) -> Places:
    """`moving` is a motion with the seconds since it began. It takes the scene's place on the board."""
    layout = lay_out(canvas.area.width, canvas.area.height, scene.maze.board)
    if moving is None:
        draw_board(canvas, layout, scene)
    elif moving[0].in_the_air(moving[1]):
        panel = panel._replace(awaiting=moving[0].played.seat)
    places = draw_panel(canvas, layout, panel, scene)
    # What has a button of its own is the first to leave a footer that is short of room.
    offers = [offer._replace(spare_me=_FIRST) if canvas.area_of(offer.command) else offer for offer in offers]
    draw_footer(canvas, offers, layout.footer)
    if moving:
        draw_motion(canvas, layout, *moving)
        draw_cheer(canvas, layout, *moving, places.finds[moving[0].played.seat])
    elif scene.pointer and (area := canvas.area_of(scene.pointer)):
        draw_hand(canvas, *fingertip(area))
    return places
