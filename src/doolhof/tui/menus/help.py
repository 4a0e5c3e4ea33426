"""Help: the rules and the keys on one page, and the treasures' names and the board's marks on another."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.geometry import Region

from doolhof.engine.board import Board
from doolhof.engine.kinds import Kind
from doolhof.engine.pieces import Colour, Treasure
from doolhof.engine.tiles import Tile
from doolhof.text import commands, words
from doolhof.text.commands import DIRECTIONS, Command, key_for, key_name
from doolhof.text.kinds import rules
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas, centred
from doolhof.tui.canvas.look import Look
from doolhof.tui.menus.settings import SettingsScreen
from doolhof.tui.panel.lists import draw_treasure_names, treasure_names_height
from doolhof.tui.pieces import pieces_for, symbols
from doolhof.tui.pieces.face import Face, Goal, Wall
from doolhof.tui.widgets.base import Box, Picture, Text
from doolhof.tui.widgets.menu import MenuScreen
from doolhof.tui.widgets.screen import bind


class HelpScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [bind(Command.WHOSE_CARD, "settings"), Binding("enter", "back", show=False)]

    def __init__(self, kind: Kind) -> None:
        super().__init__()
        self._kind = kind

    def compose_page(self) -> ComposeResult:
        keys, meanings = zip(*self._keys(), strict=True)
        with Box(id="rules-and-keys"):
            with VerticalScroll(id="rules", can_focus=False):
                yield Text(_("How to play"), classes="heading")
                for heading, text in rules(self._kind):
                    yield Text(heading, classes="accent")
                    yield Text(text, classes="rule")
                yield Text(_("Someone leaves"), classes="accent")
                key = key_for(Command.QUIT, self.app.settings.keys)
                yield Text(_("Press {key} in the game. The computer plays for them until they are back.", key=key))
            with VerticalScroll(id="keys", can_focus=False):
                yield Text(_("Keys"), classes="heading")
                with Box(classes="row"):
                    yield Text(
                        "\n".join(self.app.look.shorten(key, 9) for key in keys), id="key-names", classes="accent"
                    )
                    yield Text("\n".join(meanings), id="key-meanings")
                yield Text(_("With the mouse: click an arrow, and then a lit square."), classes="dim")
        with Box(id="legend"):
            yield Text(_("Treasures and signs"), classes="heading")
            yield Picture().show(draw_legend)

    def _keys(self) -> list[tuple[str, str]]:
        keys = self.app.settings.keys
        directions = [keys[command] for command in (Command.LEFT, Command.DOWN, Command.UP, Command.RIGHT)]
        sets = ("".join(map(key_name, four)) for four in zip(*directions, strict=False))
        turning = (*keys[Command.TURN], *keys[Command.TURN_BACK])
        others = (command for command in keys if command not in (*DIRECTIONS, Command.TURN, Command.TURN_BACK))
        return [
            (" ".join(sets), _("choose an arrow or square")),
            ("b 1", _("choose it by name")),
            (" ".join(map(key_name, turning)), _("turn the spare either way")),
            *((" ".join(map(key_name, keys[command])), commands.description(command)) for command in others),
        ]

    def footer_labels(self) -> dict[str, str]:
        other_page = _("How to play").lower() if self.has_class("-legend") else _("treasures and signs")
        return {Command.RIGHT: other_page, Command.CANCEL: "", Command.WHOSE_CARD: _("settings")}

    def action_move(self, across: int, down: int) -> None:
        if across:
            self.toggle_class("-legend")
            self.refresh_bindings()
        for column in self.query(VerticalScroll):
            column.scroll_relative(y=down)

    def action_settings(self) -> None:
        self.app.push_screen(SettingsScreen())

    def action_help(self) -> None:
        self.close()

    def on_click(self, event: events.Click) -> None:
        if event.screen_y < self.size.height - 1:  # the footer's keys are buttons
            self.close()


_EACH, _PITCH = 8, 14  # pictures in a row, and columns for each


def draw_legend(canvas: Canvas) -> None:
    page, look = canvas.area, canvas.look
    size = _picture_rows(page, look)
    tile = 3 if not size else 4 if size < 4 else 6
    rows = 3 * (size + 2) if size else treasure_names_height(look, 68, Board.CLASSIC) + 1
    for number, treasure in enumerate(Treasure) if size else ():
        card = Region(number % _EACH * _PITCH, number // _EACH * (size + 2), _PITCH - 1, size)
        canvas.fill(card, symbols.behind(treasure, "card-face"))
        pieces_for(look).picture(canvas, card, treasure)
        canvas.fill(name := card._replace(y=card.bottom, height=1), "card")
        canvas.centre(name, words.treasure(treasure), "on-card", bold=True)
    if not size:
        draw_treasure_names(canvas, centred(page, 68, page.height), Board.CLASSIC)
    marks = _marks()
    for number, (face, meaning) in enumerate(marks):
        column = Region(page.x + number * (page.width // len(marks)), page.y + rows + 1, page.width // len(marks), 1)
        canvas.paste(centred(column, 2 * tile, 1).x, column.y, pieces_for(look).tile(face, tile))
        for y, line in enumerate(canvas.wrap(meaning, column.width - 2), column.y + tile + 1):
            canvas.centre(column._replace(y=y), line)


def _picture_rows(page: Region, look: Look) -> int:
    """If it is 0, the treasures are a list of symbols."""
    most = 6 if page.height >= 36 else 4 if page.height >= 30 else 3 if page.height >= 23 else 0
    fitting = (rows for rows in pieces_for(look).card_heights if 1 < rows <= most and page.width >= _EACH * _PITCH)
    return next(fitting, 0)


def _marks() -> list[tuple[Face, str]]:
    plain = Face(Tile.parse("EW"))
    return [
        (plain._replace(pawns=(Colour.RED,), mover=True), _("the one to play")),
        (plain, _("a tile that slides")),
        (plain._replace(wall=Wall.FIXED), _("a fixed tile")),
        (plain._replace(lit=True), _("within reach")),
        (plain._replace(treasure=Treasure.KEY, goal=Goal.WANTED), _("to be found")),
        (plain._replace(lit=True, cursor=True), _("the chosen square")),
    ]
