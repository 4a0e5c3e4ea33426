"""The panel beside the board: whose turn it is and what to do, the spare, the card, the buttons and the players."""

from textual.app import ComposeResult
from textual.geometry import Region

from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.tui.board.scene import Scene, falling_face, spare_face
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
from doolhof.tui.pieces import pixel_art, symbols
from doolhof.tui.pieces.buttons import draw_picture_buttons, draw_word_buttons, fitting_buttons
from doolhof.tui.widgets.base import Box, LargePicture, Picture, Text


class Panel(Box):
    def __init__(self) -> None:
        super().__init__()
        self._portrait, self._title, self._prompt = Picture(id="portrait"), Text(id="title"), Text(id="prompt")
        self._banner = Box(Box(self._title, self._prompt, id="banner-text"), self._portrait, id="banner")
        self._task_text, self._warning, self._progress = Text(id="task"), Text(id="warning"), Picture(id="progress")
        self.spare, self._card, self._falling = Picture(id="spare"), Picture(id="card"), Picture(id="falling")
        self._buttons, self._players = Picture(id="buttons"), LargePicture(id="players")
        self.hints = Picture(classes="hints")  # used when the window has no row left for them under the board
        self.commands_on_buttons: set[Command] = set()
        self._width = self._picture_size = self._size_in_list = 0
        self._player_list: PlayerList | None = None

    def compose(self) -> ComposeResult:
        yield from (self._banner, self._progress, self._task_text)
        yield Box(self.spare, self._card, self._falling, id="spare-and-card")
        yield from (self._buttons, self._players, self._warning, self.hints)

    def place(self, area: Region, tile_height: int) -> None:
        """Its pictures are no larger than those on the board. The stylesheet has the layout for each of the classes."""
        picture_size = pixel_art.size_on(tile_height, self.app.look)
        x, y, width, height = area
        wide, tall = width >= 44, height >= 33
        roomy = height >= 27 and not self.app.look.ascii  # ASCII needs the room for the treasures' names
        large = picture_size >= pixel_art.LARGE and width >= 62 and height >= 40
        drawn = picture_size > 0 and (tall or (wide and height >= 26))
        self._width, self._picture_size = width, pixel_art.LARGE if large else pixel_art.SMALL if drawn else 0
        self._size_in_list = tile_height + 1 if self.app.look.images else self._picture_size
        self.styles.offset, self.styles.width, self.styles.height = (x, y), width, height
        classes = {"-wide": wide, "-roomy": roomy, "-tall": tall, "-large": large, "-pixel-art": drawn}
        classes["-images"] = self.app.look.images
        self.update_classes(classes | {"-portrait": wide and self.app.look.half_blocks})

    def show(self, content: PanelContent, scene: Scene, flying_to: int | None) -> None:
        """`flying_to` is the seat whose find is still on its way to the player list."""
        size = self._picture_size
        self._show_banner(content)
        for text, widget in ((content.task, self._task_text), (content.warning, self._warning)):
            widget.set_class(bool(text), "-shown")
            widget.show(text)
        self._warning.set_class(content.warning_is_a_note, "-note")
        self._progress.set_class(bool(content.progress), "-shown")
        if content.progress:
            self._progress.show(draw_progress, *content.progress)
        if content.found:
            self.spare.show(draw_found, content.found, size)
        elif content.candle:
            self.spare.show(draw_candle_going_out, content.candle)
        else:
            self.spare.show(
                draw_spare, spare_face(scene), size, scene.arrow if scene.arrow != scene.maze.forbidden else None
            )
        self._card.show(draw_card, content.card, size)
        self._falling.show(draw_falling_tile, falling_face(scene) if scene.shifting else None, size)
        self._show_buttons(content)
        self._player_list = PlayerList(
            content.view, content.mover, self._size_in_list, content.rematch_score, flying_to, content.help_
        )
        self._players.show(draw_players, self._player_list)

    def last_find_place(self, seat: int) -> Region:
        """On the screen."""
        assert self._player_list is not None
        return last_find_place(self._player_list, seat, self._players.region, self.app.look)

    def _show_banner(self, content: PanelContent) -> None:
        look, player = self.app.look, content.view.players[content.mover]
        own = player.colour, f"on-{player.colour}"
        alarm = ("white", "on-white") if look.has_shades else ("box", "alert")
        for part, (bg, fg) in (
            (self._banner, own),
            (self._title, own),
            (self._prompt, alarm if content.alarmed else own),
        ):
            # Not by a class, which would have Textual match the whole stylesheet again at each turn.
            part.styles.background, part.styles.color = self.app.theme_variables[bg], self.app.theme_variables[fg]
        self._portrait.show(draw_portrait, player.colour)
        width = self._width - (5 if not self.has_class("-portrait") else 19 if self.has_class("-tall") else 13)
        title = look.with_name(content.title, words.name(player), width)
        if content.phase_icon and not look.images and (gap := width - look.measure(title) - 2) > 0:
            title += " " * gap + symbols.icon(look, content.phase_icon)
        self._title.show(title)
        self._prompt.show(content.prompt)

    def _show_buttons(self, content: PanelContent) -> None:
        buttons = (*filter(None, [content.main_button]), *content.buttons)
        self._buttons.set_class(content.with_pictures, "-with-pictures")
        if content.with_pictures:
            self._buttons.show(draw_picture_buttons, buttons)
        else:
            buttons = fitting_buttons(buttons, self._width, self.app.look)
            self._buttons.show(draw_word_buttons, buttons)
        self.commands_on_buttons = {button.command for button in buttons[:5]}
