"""The panel beside the board: whose turn it is and what to do, the spare, the card, the buttons and the players."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.geometry import Region

from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.board.scene import Scene, falling_face, spare_face
from doolhof.tui.canvas.grid import Sprite
from doolhof.tui.panel.buttons import ButtonRow, draw_buttons
from doolhof.tui.panel.cards import draw_card
from doolhof.tui.panel.content import (
    PanelContent,
    draw_candle_going_out,
    draw_falling_tile,
    draw_found,
    draw_portrait,
    draw_progress,
    draw_spare,
)
from doolhof.tui.panel.players import PlayerList, draw_players, last_find_place
from doolhof.tui.widgets.base import Box, LargePicture, Picture, Text


class Panel(Box):
    def __init__(self) -> None:
        super().__init__()
        self._portrait, self._title, self._prompt = Picture(id="portrait"), Text(id="title"), Text(id="prompt")
        self._banner = Box(Box(self._title, self._prompt, id="banner-text"), self._portrait, id="banner")
        self._kind = Text(id="kind")
        self._task_text, self._warning, self._progress = Text(id="task"), Text(id="warning"), Picture(id="progress")
        self.spare, self._card, self._falling = Picture(id="spare"), Picture(id="card"), Picture(id="falling")
        self._buttons, self._players = Picture(id="buttons"), LargePicture(id="players")
        self.hints = Picture(classes="hints")  # used when the window has no row left for them under the board
        self.commands_on_buttons: set[Command] = set()
        self._width = self._tallest_card = 0
        self._buttons_laid_out: object = None
        self._player_list: PlayerList | None = None

    def compose(self) -> ComposeResult:
        yield from (self._banner, self._kind, self._progress, self._task_text)
        yield Box(self.spare, self._card, self._falling, id="spare-and-card")
        yield from (self._buttons, self._players, self._warning, self.hints)

    def place(self, area: Region, tile_height: int) -> None:
        """The stylesheet has the layout for each of these classes."""
        x, y, width, height = area
        self._width, self._tallest_card = width, min(6, max(4, tile_height))
        self.styles.offset, self.styles.width, self.styles.height = (x, y), width, height
        roomy = height >= 27 and not self.app.look.ascii  # ASCII needs the room for the treasures' names
        classes = {"-wide": width >= 44, "-roomy": roomy, "-tall": height >= 33, "-large": width >= 62 and height >= 40}
        self.update_classes(classes | {"-portrait": width >= 44 and self.app.look.half_blocks})

    def show(self, content: PanelContent, scene: Scene, flying_to: int | None) -> None:
        """`flying_to` is the seat whose find is still on its way to the player list."""
        self._show_banner(content)
        kind = _("Fair game") if content.view.fair else ""
        for text, widget in ((kind, self._kind), (content.task, self._task_text), (content.warning, self._warning)):
            widget.set_class(bool(text), "-shown")
            widget.show(text)
        self._warning.set_class(content.warning_is_a_note, "-note")
        self._progress.set_class(bool(content.progress), "-shown")
        if content.progress:
            self._progress.show(draw_progress, *content.progress)
        if content.found:
            self.spare.show(draw_found, content.found)
        elif content.candle:
            self.spare.show(draw_candle_going_out, content.candle)
        else:
            self.spare.show(draw_spare, spare_face(scene), scene.arrow if scene.arrow != scene.maze.forbidden else None)
        self._card.show(draw_card, content.card, content.view.players if content.with_players else ())
        self._falling.show(draw_falling_tile, falling_face(scene) if scene.shifting else None)
        self._show_buttons(content)
        self._player_list = PlayerList(
            content.view,
            content.mover,
            self._tallest_card,
            content.with_players,
            content.rematch_score,
            flying_to,
            content.help_,
            content.away,
        )
        self._players.show(draw_players, self._player_list)

    def sprites_of(self, scene: Scene) -> Iterator[Sprite]:
        """The spare and the tile that falls out in that scene, drawn but not shown."""
        yield self.spare.draw_apart(draw_spare, spare_face(scene), None)
        yield self._falling.draw_apart(draw_falling_tile, falling_face(scene))

    def last_find_place(self, seat: int) -> Region:
        """On the screen."""
        if self._player_list and self._player_list.with_players:
            return last_find_place(self._player_list, seat, self._players.region, self.app.look)
        return self.spare.region

    def _show_banner(self, content: PanelContent) -> None:
        look, players = self.app.look, content.view.players
        player = players[content.mover]
        own = player.colour, f"on-{player.colour}"
        alarm = ("white", "on-white") if look.has_shades else ("box", "alert")
        for part, (bg, fg) in (
            (self._banner, own),
            (self._title, own),
            (self._prompt, alarm if content.alarmed else own),
        ):
            # Not by a class, which would have Textual match the whole stylesheet again at each turn.
            part.styles.background, part.styles.color = self.app.theme_variables[bg], self.app.theme_variables[fg]
        self._portrait.show(draw_portrait, player)
        width = self._width - (4 if not self.has_class("-portrait") else 19 if self.has_class("-tall") else 13)
        self._title.show(look.with_name(content.title, words.name(player), width, list(map(words.name, players))))
        self._prompt.show(content.prompt)

    def _show_buttons(self, content: PanelContent) -> None:
        is_wide, is_roomy = self.has_class("-wide"), self.has_class("-roomy")
        if content.with_pictures:
            height = 5 if is_wide and is_roomy else 2
        else:
            height = 2 if not is_wide else 3 if is_roomy and self.has_class("-tall") else 1
        row = ButtonRow(content.buttons, content.main_button, self.app.settings.keys, content.with_pictures, height)
        if self._buttons_laid_out != (wanted := (row, self._width, self.app.appearance)):
            self._buttons_laid_out = wanted
            self._buttons.show(draw_buttons, row).styles.height = height
            self.commands_on_buttons = {button.command for button in row.lay_out(self._width, self.app.look)}
