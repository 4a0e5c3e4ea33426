"""The base of the start screen and the set-up form: unfinished games, the last game's players, and the main menu."""

import asyncio
from itertools import islice

from textual import events, on, work
from textual.app import ComposeResult

from doolhof.people import adaptive_difficulty
from doolhof.session.seating import Seating
from doolhof.storage import saves
from doolhof.storage.saves import Damaged, Entry, Opened
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.painting import symbols
from doolhof.tui.screens.menu import MenuScreen
from doolhof.tui.widgets.base import Box
from doolhof.tui.widgets.buttons import ActionButton

Unfinished = list[tuple[Entry, Opened | Damaged]]
_MAX_UNFINISHED_SHOWN = 3  # unfinished games; the rest are under Games


class HomeScreen(MenuScreen):
    """The other screens are imported when they are opened, which keeps the start quick."""

    first_focus = "#start"

    def __init__(self) -> None:
        super().__init__()
        dealt = saves.last_deal()
        self.last_seating = Seating.of(dealt) if dealt else None
        self.unfinished: Unfinished = []

    @property
    def default_seating(self) -> Seating:
        return self.last_seating or Seating.default(2, self.app.settings.names)

    def footer_labels(self) -> dict[str, str]:
        labels = super().footer_labels()
        return labels if self.is_typing else labels | {Command.HELP: ""}

    @on(events.ScreenResume)
    def _refresh_on_resume(self) -> None:
        if self.is_active:
            self._find_unfinished()

    @work(exclusive=True)
    async def _find_unfinished(self) -> None:
        """In the background, so that the screen opens as fast with a thousand saves as with none."""
        found = await asyncio.to_thread(_unfinished_games)
        if [entry for entry, _opened in found] != [entry for entry, _opened in self.unfinished]:
            self.unfinished = found
            self.call_later(self.show_unfinished)

    def show_unfinished(self) -> None:
        raise NotImplementedError

    def start_game(self, seating: Seating) -> None:
        from doolhof.tui.screens.game import GameScreen

        self.app.replace_screens(GameScreen(adaptive_difficulty.deal_at_suitable_level(seating)))

    def resume(self, entry: Entry) -> None:
        from doolhof.tui.screens.game import GameScreen

        opened = entry.open()  # again: another terminal may have played on since the list was made
        if isinstance(opened, Opened):
            self.app.replace_screens(GameScreen(*opened))
        else:
            self._open_games()

    def phones_button(self) -> ActionButton:
        def label() -> str:
            icon = "" if self.app.look.ascii else f"{symbols.icon(self.app.look, 'phone')} "
            return icon + words.labelled(_("Phones"), _("yes") if self.app.phones.wanted else _("no"))

        def toggle() -> None:
            self.app.phones.toggle()
            self.query_one("#phones", ActionButton).show_label(label())

        return ActionButton(label(), toggle, id="phones")

    def main_menu(self) -> ComposeResult:
        with Box(id="main-menu", classes="buttons"):
            yield ActionButton(_("Learn to play"), self._open_lessons, id="learn")
            yield ActionButton(_("Puzzles"), self._open_puzzles, id="puzzles")
            yield ActionButton(_("Games"), self._open_games, id="games")
            yield ActionButton(_("Scores"), self._open_scores, id="scores")
            yield ActionButton(_("Settings"), self._open_settings, id="settings")

    def _open_lessons(self) -> None:
        from doolhof.tui.screens.lesson import LessonScreen

        self.app.push_screen(LessonScreen())

    def _open_puzzles(self) -> None:
        from doolhof.tui.screens.puzzles import PuzzlesScreen

        self.app.push_screen(PuzzlesScreen())

    def _open_games(self) -> None:
        from doolhof.tui.screens.saved_games import SavedGamesScreen

        self.app.push_screen(SavedGamesScreen())

    def _open_scores(self) -> None:
        from doolhof.tui.screens.scores import ScoresScreen

        self.app.push_screen(ScoresScreen())

    def _open_settings(self) -> None:
        from doolhof.tui.screens.settings import SettingsScreen

        self.app.push_screen(SettingsScreen())


def _unfinished_games() -> Unfinished:
    recent = ((entry, entry.open()) for entry in saves.entries()[: saves.RECENT])
    return list(
        islice(((entry, opened) for entry, opened in recent if saves.is_unfinished(opened)), _MAX_UNFINISHED_SHOWN)
    )
