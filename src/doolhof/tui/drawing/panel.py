"""Beside the board: whose turn it is, what to do next, the spare, the card and the players."""

from typing import NamedTuple

from doolhof.engine.pieces import Player, Treasure
from doolhof.engine.view import View
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.drawing import signs
from doolhof.tui.drawing.board import Scene, draw_spare
from doolhof.tui.drawing.layout import Layout
from doolhof.tui.drawing.players import draw_log, draw_players
from doolhof.tui.kit.canvas import Canvas, Rect
from doolhof.tui.kit.controls import draw_button, offer_width
from doolhof.tui.kit.offers import Offer


class CardBox(NamedTuple):
    """What the card's box shows. A secret card is in here only during a peek."""

    owner: Player
    cards: tuple[Treasure, ...] = ()
    home: bool = False
    cover: str = ""  # the words on its back
    secret: bool = False


class Panel(NamedTuple):
    view: View
    mover: int
    banner: str  # with {name} for the mover's name, which is shortened to fit
    prompt: str
    alarmed: bool = False
    card: CardBox | None = None
    found: Treasure | None = None  # the card just turned up, shown in place of the spare
    button: Offer | None = None
    main_button: Offer | None = None
    urged: bool = False  # whether the main button is the thing to press next
    prompt_rows: int = 3
    task: str = ""  # of a lesson or puzzle, above the prompt
    warning: str = ""  # stays in view in place of the log


def draw_panel(canvas: Canvas, layout: Layout, panel: Panel, scene: Scene) -> Rect:
    """Returns where the prompt stands."""
    x, y, width, height = area = layout.panel
    gap = 1 if height >= 35 else 0
    y = _draw_banner(canvas, Rect(x, y, width, 3 if height >= 28 else 1), panel) + gap
    if panel.task:
        y = canvas.paragraph(Rect(x + 1, y, width - 2, 5), panel.task, "accent", bold=True) + 1
    prompt = Rect(x + 1, y, width - 2, panel.prompt_rows)
    canvas.paragraph(prompt, panel.prompt, "alert" if panel.alarmed else "text", bold=panel.alarmed)
    y, tile = prompt.bottom, 5 if gap and width >= 36 else 3
    if panel.found:
        _draw_found(canvas, Rect(x + 1, y + 1, 2 * tile, tile), panel.found)
    else:
        _draw_spare(canvas, Rect(x + 1, y + 1, 2 * tile, tile), scene, turnable=panel.main_button is not None)
    if panel.card:
        left = x + 2 * tile + 3 + gap
        _draw_card(canvas, Rect(left, y + 1, area.right - left, tile), panel.card)
    y += tile + 2 + gap
    _draw_buttons(canvas, Rect(x + 1, y, width - 1), panel)
    y = draw_players(canvas, Rect(x, y + 2, width), panel.view, panel.mover, 1 if height >= 29 else 0) + 1
    rest = Rect(x, min(y, area.bottom - 3), width, max(3, area.bottom - y))
    if panel.warning:
        canvas.fill(rest, "page")
        canvas.paragraph(rest._replace(x=x + 1, width=width - 1), panel.warning, "alert", bold=True)
    elif area.bottom - y >= 2:
        draw_log(canvas, Rect(x, y, width, area.bottom - y), panel.view)
    return prompt


def _draw_banner(canvas: Canvas, area: Rect, panel: Panel) -> int:
    player, y = panel.view.seats[panel.mover].player, area.y + area.height // 2
    canvas.fill(area, player.colour)
    pawn = f" {signs.pawn(canvas.look, player.colour)} "
    x = canvas.write(area.x + (2 if area.height > 1 else 0), y, pawn, "on-cursor", "cursor", bold=True) + 1
    text = canvas.naming(panel.banner, words.name(player), area.right - x)
    canvas.write(x, y, text, f"on-{player.colour}", bold=True, room=area.right - x)
    return area.bottom


def _draw_found(canvas: Canvas, place: Rect, treasure: Treasure) -> None:
    canvas.frame(place, "on-lit", "lit")
    canvas.centre(place.centred(place.width, 1), signs.treasure(canvas.look, treasure), "on-cursor", bold=True)
    canvas.write(place.x, place.y - 1, "✓", "green-text", bold=True)


def _draw_spare(canvas: Canvas, place: Rect, scene: Scene, *, turnable: bool) -> None:
    canvas.write(place.x, place.y - 1, _("Spare"), "dim", room=place.width + 1)
    draw_spare(canvas, place, scene)
    canvas.clickable(place, Command.TURN)
    if scene.shifting and turnable:
        turn = Offer(Command.TURN, "↻" if place.width < 10 and not canvas.look.ascii else "")
        if offer_width(canvas, turn) > place.width:
            turn = Offer(Command.TURN, "↻")
        draw_button(canvas, place.x, place.bottom, turn)


def _draw_card(canvas: Canvas, box: Rect, card: CardBox) -> None:
    look = canvas.look
    face_up = bool(card.cards) or card.home
    label = _("{name}'s cards") if len(card.cards) > 1 else _("{name}'s card")
    label = canvas.naming(f"{label}:" if card.secret else label, words.name(card.owner), box.width)
    after = canvas.write(box.x, box.y - 1, label, f"{card.owner.colour}-text", bold=True, room=box.width)
    if card.secret:
        warning = _("others look away")
        fits_beside = after + canvas.measure(warning) < box.right
        x, y = (after + 1, box.y - 1) if fits_beside else (box.x, box.bottom)
        canvas.write(x, y, warning, "dim", room=box.right - x)
    box = box._replace(width=min(box.width - 1, 26))
    canvas.frame(box, "on-card" if face_up else "near", "card" if face_up else "page")
    inside = box.grown(-1, 0).centred(box.width - 2, 1)
    if card.home:
        canvas.centre(inside, f"{signs.home(look)} {_('going home')}", "on-card", bold=True)
    elif len(card.cards) == 1:
        canvas.centre(
            inside, f"{signs.treasure(look, card.cards[0])} {words.treasure(card.cards[0])}", "on-card", bold=True
        )
    elif card.cards:
        _draw_fan(canvas, box.grown(-1, 0), card.cards)
    else:
        canvas.centre(inside, card.cover)
    canvas.clickable(box, Command.PEEK)


def _draw_fan(canvas: Canvas, area: Rect, cards: tuple[Treasure, ...]) -> None:
    """Open cards, in as few rows as hold them."""
    gap = " " if len(cards) <= 3 * ((area.width + 1) // 3) else ""
    rows = -(-len(cards) // ((area.width + len(gap)) // (2 + len(gap))))
    each = -(-len(cards) // rows)
    if rows > area.height - 2:
        canvas.fill(area.grown(1, 0), "card")
    for row in range(rows):
        pictures = gap.join(signs.treasure(canvas.look, card) for card in cards[row * each : (row + 1) * each])
        canvas.centre(Rect(area.x, area.centred(1, rows).y + row, area.width), pictures, "on-card", bold=True)


def _draw_buttons(canvas: Canvas, area: Rect, panel: Panel) -> None:
    x = area.x
    if panel.main_button:
        x = draw_button(canvas, x, area.y, panel.main_button, urged=panel.urged) + 1
    if panel.button and x + offer_width(canvas, panel.button) + 2 <= area.right:
        draw_button(canvas, x, area.y, panel.button)
