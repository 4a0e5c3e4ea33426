"""The start screen. The other screens are imported when they are opened, which keeps the start quick."""

import asyncio

from textual import events, on, work
from textual.app import ComposeResult
from textual.geometry import Region

from doolhof.engine import Colour, Treasure
from doolhof.household.household import Household
from doolhof.session.saving import open_save
from doolhof.storage import saves
from doolhof.storage.saves import Entry, Opened
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas, centred
from doolhof.tui.canvas.images import draw_image
from doolhof.tui.canvas.pixels import draw_pixels
from doolhof.tui.pieces import drawings, pixel_art
from doolhof.tui.pieces.tile import draw_corridor
from doolhof.tui.widgets.base import Box, Picture
from doolhof.tui.widgets.controls import ActionButton, icon_button
from doolhof.tui.widgets.menu import MenuScreen

_CORRIDOR = (Colour.RED, Treasure.CROWN, Colour.YELLOW, Treasure.DRAGON, Colour.BLUE, Treasure.GEM, Colour.GREEN)


class StartScreen(MenuScreen):
    _unfinished: Entry | None = None

    def compose_page(self) -> ComposeResult:
        yield Picture(id="logo").show(draw_title)
        yield Picture(id="corridor").show(draw_corridor, _CORRIDOR)
        with Box(id="play"):
            resume = icon_button("resume", _("Continue"), self._resume, id="resume")
            resume.display = self._unfinished is not None
            yield resume
            yield icon_button("play", _("New game"), self._open_new_game, id="new")
        with Box(id="main-menu"):
            yield icon_button("tip", _("Learn"), self._open_lessons, id="learn")
            yield icon_button("key", _("Puzzles"), self._open_puzzles, id="puzzles")
            yield icon_button("cup", _("Scores"), self._open_scores, id="scores")
            yield icon_button("gear", _("Settings"), self._open_settings, id="settings")

    def footer_labels(self) -> dict[str, str]:
        return super().footer_labels() | {Command.HELP: ""}

    def on_enter(self, event: events.Enter) -> None:
        """The button under the mouse lights up."""
        if isinstance(event.node, ActionButton):
            self.set_focus(event.node)

    @on(events.ScreenResume)
    def _refresh_on_resume(self) -> None:
        if self.is_active:
            self._find_unfinished()

    @work(exclusive=True)
    async def _find_unfinished(self) -> None:
        """In the background, so that the screen opens as fast with a thousand saves as with none."""
        found = await asyncio.to_thread(_last_unfinished)
        self.call_later(self._show_unfinished, found)

    def _show_unfinished(self, found: Entry | None) -> None:
        is_new, self._unfinished = found and not self._unfinished, found
        resume = self.query_one("#resume")
        resume.display = found is not None
        if self.focused is None or (self.focused.id == "new" if is_new else self.focused is resume and not found):
            self.focus_first()

    def _resume(self) -> None:
        from doolhof.tui.game.screen import GameScreen
        from doolhof.tui.menus.saved_games import SavedGamesScreen

        opened = self._unfinished and open_save(self._unfinished, Household())  # another terminal may have played on
        if isinstance(opened, Opened):
            self.app.replace_screens(GameScreen(*opened))
        else:
            self.app.push_screen(SavedGamesScreen())

    def _open_new_game(self) -> None:
        from doolhof.tui.menus.new_game import NewGameScreen

        self.app.push_screen(NewGameScreen())

    def _open_lessons(self) -> None:
        from doolhof.tui.puzzles.lesson import LessonScreen

        self.app.push_screen(LessonScreen())

    def _open_puzzles(self) -> None:
        from doolhof.tui.puzzles.menu import PuzzlesScreen

        self.app.push_screen(PuzzlesScreen())

    def _open_scores(self) -> None:
        from doolhof.tui.menus.scores import ScoresScreen

        self.app.push_screen(ScoresScreen())

    def _open_settings(self) -> None:
        from doolhof.tui.menus.settings import SettingsScreen

        self.app.push_screen(SettingsScreen())


def _last_unfinished() -> Entry | None:
    household, recent = Household(), (each for each in saves.entries()[: saves.RECENT] if not each.is_copy)
    return next((entry for entry in recent if saves.is_unfinished(open_save(entry, household))), None)


_LETTERS = {
    "D": ("####.", "#...#", "#...#", "#...#", "#...#", "####."),
    "O": (".###.", "#...#", "#...#", "#...#", "#...#", ".###."),
    "L": ("#...", "#...", "#...", "#...", "#...", "####"),
    "H": ("#...#", "#...#", "#####", "#...#", "#...#", "#...#"),
    "F": ("####", "#...", "###.", "#...", "#...", "#..."),
}
_COLOURS = ("red-text", "accent", "green-text", "blue-text", "card-text", "red-text", "accent")
_HALVES = {"##": "█", "#.": "▀", ".#": "▄", "..": " "}


def draw_title(canvas: Canvas) -> None:
    x, y, width, height = centred(canvas.area, 76, canvas.area.height)
    if canvas.look.images:
        draw_image(canvas, Region(x, y, width, height - 1), drawings.logo())
        canvas.centre(Region(x, y + height - 1, width, 1), _("Push the maze. Find your treasures. Race home."), "dim")
        return
    large = height >= 8
    scale = 2 if large else 1
    letters = [_LETTERS[letter] for letter in "DOOLHOF"]
    rows, span = 3 * scale, scale * (sum(len(letter[0]) + 1 for letter in letters) - 1)
    left = x + (width - span) // 2
    if canvas.look.ascii and not large:
        canvas.centre(Region(x, y + 1, width, 1), "#  D O O L H O F  #", "accent", bold=True)
    else:
        for letter, fg in zip(letters, _COLOURS, strict=True):
            for row in range(rows):
                upper, lower = (letter[(2 * row + half) // scale] for half in (0, 1))
                text = "".join(_HALVES[a + b] * scale for a, b in zip(upper, lower, strict=True))
                canvas.write(left, y + row, text, fg)
            left += scale * (len(letter[0]) + 1)
    if canvas.look.half_blocks and not large:
        for colour, column in zip(Colour, (0, 9, width - 17, width - 8), strict=True):
            draw_pixels(canvas, x + column, 2 * y, pixel_art.of(colour, pixel_art.SMALL))
        return
    canvas.centre(Region(x, y + rows + scale - 1, width, 1), _("Push the maze. Find your treasures. Race home."), "dim")
