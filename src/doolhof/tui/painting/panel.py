"""Beside the board: whose turn it is, what to do next, the spare, the card and the players."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from doolhof.engine.board import Board
from doolhof.engine.pieces import Colour, Treasure
from doolhof.engine.view import View
from doolhof.session.players import is_little
from doolhof.text import commands, words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.kit.controls import draw_button, offer_width
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.painting import pixel_art, symbols
from doolhof.tui.painting.buttons import ALWAYS, Tool, draw_picture_button, draw_tools
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.cards import CardBox, draw_card, draw_treasure
from doolhof.tui.painting.face import Face
from doolhof.tui.painting.layout import Layout
from doolhof.tui.painting.log import draw_log, draw_names, names_height
from doolhof.tui.painting.look import Look
from doolhof.tui.painting.pieces import portrait
from doolhof.tui.painting.players import WIDE, draw_players, shelf_for
from doolhof.tui.painting.scene import Scene, falling_face, spare_face
from doolhof.tui.painting.tile import sprite


class Panel(NamedTuple):
    view: View
    mover: int
    banner: str  # with {name} for the mover's name, which is shortened to fit
    prompt: str
    alarmed: bool = False
    card: CardBox | None = None
    found: Treasure | None = None  # the card just turned up, shown in place of the spare
    main_button: KeyHint | None = None
    buttons: tuple[KeyHint, ...] = ()  # as many as fit
    urged: bool = False  # whether the main button is the thing to press next
    prompt_rows: int = 3
    task: str = ""  # of a lesson or puzzle
    warning: str = ""  # stays in view in place of the log
    tools: tuple[Tool, ...] = ()  # with pictures; where there is room they take the place of `buttons`
    step: str = ""  # the icon of what the mover is to do
    evening: Mapping[Colour, int] | None = None  # each one's wins at this table, from the second game on
    awaiting: int | None = None  # the seat whose find has yet to fly to its place


class Places(NamedTuple):
    """Where the panel has put what others draw on."""

    prompt: Rect
    finds: tuple[Rect, ...]  # each seat's last


class _Scale(NamedTuple):
    """How large the panel draws things, in a room of at least this width and height."""

    width: int
    height: int
    portrait: int  # in pixels; 0 for a sign
    picture: int  # on the card
    tile: int  # the spare's height


_SCALES = (
    _Scale(96, 61, pixel_art.HUGE, pixel_art.HUGE, 16),
    _Scale(62, 40, pixel_art.LARGE, pixel_art.LARGE, 9),
    _Scale(44, 33, pixel_art.SMALL, pixel_art.SMALL, 6),
    _Scale(44, 27, pixel_art.SMALL, pixel_art.SMALL, 5),
    _Scale(0, 33, 0, pixel_art.SMALL, 6),
    _Scale(0, 0, 0, pixel_art.SMALL, 5),
    _Scale(44, 26, pixel_art.SMALL, 0, 5),
    _Scale(0, 0, 0, 0, 3),
)


def _scale(layout: Layout, look: Look) -> _Scale:
    """The grandest that fits, in the style of the board."""
    drawn, (_x, _y, width, height) = pixel_art.size_on(layout.height, look) > 0, layout.panel
    scale = next(
        each for each in _SCALES if each.width <= width and each.height <= height and (each.picture > 0) == drawn
    )
    return scale if look.draws else scale._replace(portrait=0)


def draw_panel(canvas: Canvas, layout: Layout, panel: Panel, scene: Scene) -> Places:
    area, scale = layout.panel, _scale(layout, canvas.look)
    gap = 1 if area.height >= 36 else 0
    y, prompt = _draw_banner(canvas, area, panel, scale)
    if panel.task and scale.portrait:
        y = _draw_task(canvas, area._replace(y=y + gap), panel.task)
    table = Rect(area.x, y + gap + 1, area.width, scale.tile)
    _draw_prompt(canvas, _draw_table(canvas, table, prompt, panel, scene, scale), panel, scale)
    size = min(scale.picture, pixel_art.size_on(layout.height, canvas.look))
    tall = gap and scale.tile > 5 and table.width >= 44  # and then nothing stands just under the spare or the card
    if rows := _tool_rows(
        canvas, area._replace(y=table.bottom + 1, height=area.bottom - table.bottom - 1), panel, size
    ):
        main = panel.main_button or KeyHint(Command.CONFIRM, icon="play")
        tools = Tool(main, panel.main_button is not None, panel.urged and panel.main_button is not None), *panel.tools
        draw_tools(canvas, Rect(area.x, table.bottom + 1, area.width, rows), tools)
        y, tall = table.bottom + 1 + rows, False
    else:
        if scene.shifting and panel.main_button:
            panel = _with_turn_button(canvas, table, panel)
        y = _draw_buttons(
            canvas,
            Rect(area.x, table.bottom, area.width, 3) if tall else Rect(area.x, table.bottom + 1, area.width),
            panel,
        )
    shelf = shelf_for(panel.view.seats, area.width, area.bottom - y, size)
    if not tall and (tighter := shelf_for(panel.view.seats, area.width, area.bottom - y - 1, size)).size == shelf.size:
        shelf = tighter  # a row under the buttons matters more than rows between the players
    needed = shelf.height(panel.view.seats, area.width)
    y += 1 if y + needed < area.bottom and not tall else 0
    finds = draw_players(
        canvas,
        Rect(area.x, y, area.width, area.bottom - y),
        panel.view,
        shelf,
        panel.mover,
        panel.awaiting,
        panel.evening,
    )
    _draw_foot(canvas, Rect(area.x, y + needed + 1, area.width, area.bottom - y - needed - 1), panel)
    return Places(prompt, finds)


def _tool_rows(canvas: Canvas, area: Rect, panel: Panel, size: int) -> int:
    """Rows for the buttons with pictures, or 0. A child's game gives them room first, and another only what is left."""
    view = panel.view
    for_a_child = view.board is Board.SMALL or any(map(is_little, view.players))
    if not panel.tools or ((area.width < 44 or canvas.look.ascii) and not for_a_child):  # ASCII's legend comes first
        return 0
    at_the_end = [replace(seat, found=(Treasure.KEY,) * seat.dealt, left=0) for seat in view.seats]
    shelf = shelf_for(at_the_end, area.width, area.height - 3, 0 if for_a_child else size)
    drawn = shelf_for(at_the_end, area.width, area.height, min(size, pixel_art.SMALL)).height(at_the_end, area.width)
    room = area.height - shelf._replace(gap=0).height(at_the_end, area.width)
    if size and not shelf.size and not for_a_child:
        return 0
    for rows, picture in ((10, 16), (6, 8), (5, 8)):
        spacious = rows == 5 or rows < area.height - drawn
        if canvas.look.draws and rows <= room and spacious and ALWAYS * (picture + 1) <= area.width + 1:
            return rows
    return 3 if room >= 3 and (for_a_child or not size) else 0


def _draw_banner(canvas: Canvas, area: Rect, panel: Panel, scale: _Scale) -> tuple[int, Rect]:
    """Returns the row after it, and the place for the prompt."""
    player, step = panel.view.seats[panel.mover].player, panel.step
    if scale.portrait:
        box = area._replace(height=max(scale.portrait // 2 + 2, panel.prompt_rows + 3))
        canvas.fill(box, player.colour)
        picture = portrait(player.colour, scale.portrait, player.colour)
        canvas.paste(box.x + 1, box.centred(1, len(picture)).y, picture)
        spaced = 1 if box.height >= panel.prompt_rows + 5 else 0
        x, y = box.x + scale.portrait + 7, box.centred(1, panel.prompt_rows + 1 + spaced).y
        prompt, bottom = Rect(x, y + 1 + spaced, box.right - x - 2, panel.prompt_rows), box.bottom
        side = 2 * pixel_art.SMALL if scale.portrait == pixel_art.HUGE else pixel_art.SMALL
        if panel.step and prompt.width >= side + 38:
            place = box.centred(side + 4, side // 2 + 2)._replace(x=box.right - side - 6)
            draw_picture_button(canvas, place, panel.step, [], side)
            prompt, step = prompt._replace(width=place.x - x - 2), ""
    else:
        box = area._replace(height=3 if area.height >= 27 else 1)
        canvas.fill(box, player.colour)
        y, pawn = box.y + box.height // 2, f" {symbols.pawn(canvas.look, player.colour)} "
        x = canvas.write(box.x + (2 if box.height > 1 else 0), y, pawn, "on-white", "white", bold=True) + 1
        top = _draw_task(canvas, area._replace(y=box.bottom), panel.task) if panel.task else box.bottom
        prompt = Rect(area.x + 1, top, area.width - 2, panel.prompt_rows)
        bottom = prompt.bottom
    title = canvas.naming(panel.banner, words.name(player), area.right - x)
    x = canvas.write(x, y, title, f"on-{player.colour}", bold=True, room=area.right - x)
    if step and x + 6 <= area.right:
        canvas.write(area.right - 5, y, f" {symbols.icon(canvas.look, step)} ", "on-white", "white", bold=True)
    return bottom, prompt


def _draw_task(canvas: Canvas, area: Rect, task: str) -> int:
    padding = 1 if area.height >= 33 else 0
    box = area._replace(height=len(canvas.wrap(task, area.width - 2)) + 2 * padding)
    canvas.fill(box, "box")
    canvas.paragraph(box.grown(-1, -padding), task, "accent", bold=True)
    return box.bottom


def _draw_prompt(canvas: Canvas, area: Rect, panel: Panel, scale: _Scale) -> None:
    ink = f"on-{panel.view.seats[panel.mover].player.colour}" if scale.portrait else "text"
    if panel.alarmed and scale.portrait:
        canvas.fill(area.grown(1, 0), "page")
    canvas.paragraph(area, panel.prompt, "alert" if panel.alarmed else ink, bold=panel.alarmed)


def _draw_table(canvas: Canvas, area: Rect, prompt: Rect, panel: Panel, scene: Scene, scale: _Scale) -> Rect:
    """The spare, the card, and the tile that would fall out. Returns what that leaves of the prompt's place."""
    spare = area._replace(width=2 * scale.tile)
    card = Rect(spare.right + 2, area.y, area.right - spare.right - 2, area.height)
    out = spare._replace(x=area.right - spare.width)
    beside = out.x - card.x > max(21, scale.picture + 8) and spare.width >= 10
    look = canvas.look if scale.picture else canvas.look._replace(pieces="small")
    if panel.found:
        canvas.write(spare.x, spare.y - 1, f"✓ {_('found')}" if spare.width >= 10 else "✓", "green-text", bold=True)
        draw_treasure(canvas, spare, panel.found, scale.picture, "found")
    else:
        _draw_tile(canvas, spare, spare_face(scene), _("Spare"), look)
        canvas.clickable(spare, Command.TURN)
    if panel.card:
        draw_card(canvas, card._replace(width=out.x - card.x - 1) if beside else card, panel.card, scale.picture)
    if not scene.shifting or (falling := falling_face(scene)) is None:
        return prompt
    if beside:
        _draw_tile(canvas, out, falling, _("Falls out"), look)
    elif len(canvas.wrap(panel.prompt, prompt.width - 7)) <= prompt.height:
        canvas.paste(prompt.right - 6, prompt.y, sprite(falling, 3, look))
        return prompt._replace(width=prompt.width - 7)
    return prompt


def _draw_tile(canvas: Canvas, place: Rect, face: Face, label: str, look: Look) -> None:
    canvas.write(place.x, place.y - 1, label, "dim", room=place.width + 1)
    canvas.paste(place.x, place.y, sprite(face, place.height, look))


def _with_turn_button(canvas: Canvas, table: Rect, panel: Panel) -> Panel:
    """In a narrow panel it goes under the spare, and elsewhere among the others."""
    if table.width < 44:
        draw_button(canvas, table.x, table.bottom, KeyHint(Command.TURN, "↻"))
        return panel
    return panel._replace(buttons=(KeyHint(Command.TURN, f"{commands.label(Command.TURN)} ↻"), *panel.buttons))


def _draw_buttons(canvas: Canvas, area: Rect, panel: Panel) -> int:
    x = area.x
    if panel.main_button:
        x = draw_button(canvas, x, area.y, panel.main_button, urged=panel.urged, height=area.height) + 1
    for button in panel.buttons:
        if x + offer_width(canvas, button) + (4 if area.height > 1 else 2) <= area.right:
            x = draw_button(canvas, x, area.y, button, height=area.height) + 1
    return area.bottom


def _draw_foot(canvas: Canvas, area: Rect, panel: Panel) -> None:
    if panel.warning:
        area = area._replace(y=min(area.y, area.bottom - 3), height=max(3, area.height))
        canvas.fill(area, "page")
        area, warning = area._replace(x=area.x + 1, width=area.width - 1), panel.warning
        while len(canvas.wrap(warning, area.width)) > area.height:
            warning = canvas.shorten(warning, canvas.measure(warning) - 1)
        canvas.paragraph(area, warning, "alert", bold=True)
    elif canvas.look.ascii and names_height(canvas, area.width, panel.view.board) <= area.height:
        draw_names(canvas, area, panel.view.board)
    elif area.width < WIDE:
        draw_log(canvas, area, panel.view)
