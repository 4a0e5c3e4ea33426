"""The start screen. The other screens are imported when they are opened, which keeps the start quick."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from textual import events, on, work
from textual.app import ComposeResult
from textual.widgets import Button

from doolhof.engine.pieces import Colour, Player, Treasure
from doolhof.household.household import Household
from doolhof.session.saving import as_played
from doolhof.storage.json_store import StoreError
from doolhof.storage.people import People, Person, twin_number
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.menus.title import draw_title
from doolhof.tui.pieces.pictures import draw_corridor, draw_face, draw_table
from doolhof.tui.widgets.base import Box, Picture
from doolhof.tui.widgets.controls import PictureButton, icon_button, value_of
from doolhof.tui.widgets.menu import MenuScreen

_CORRIDOR = (Colour.RED, Treasure.CROWN, Colour.YELLOW, Treasure.DRAGON, Colour.BLUE, Treasure.GEM, Colour.GREEN)
_MOST_LITTLE_ONES = 3


class StartScreen(MenuScreen):
    _players_of_last: tuple[Player, ...] = ()  # of the last unfinished game
    _people: People = ()

    def stylesheets(self) -> list[Path]:
        """Only its own: reading those of the other menus would delay the launch."""
        return [Path(__file__).with_name("start.tcss")]

    def compose_page(self) -> ComposeResult:
        yield Picture(id="logo").show(draw_title)
        yield Picture(id="corridor").show(draw_corridor, _CORRIDOR)
        with Box(id="play"):
            if self._players_of_last:
                yield PictureButton(partial(draw_table, self._players_of_last, _("Continue")), id="resume")
            yield icon_button("play", _("New game"), id="new")
            for number, person in enumerate([each for each in self._people if each.little][:_MOST_LITTLE_ONES]):
                draw = partial(_draw_little_one, person, self._people)
                yield PictureButton(draw, person, id=f"little-{number}", classes="little")
        with Box(id="main-menu"):
            yield icon_button("tip", _("Learn"), id="learn")
            yield icon_button("key", _("Puzzles"), id="puzzles")
            yield icon_button("cup", _("Scores"), id="scores")
            yield icon_button("gear", _("Settings"), id="settings")

    def footer_labels(self) -> dict[str, str]:
        return super().footer_labels() | {Command.HELP: ""}

    def action_other_screens(self) -> None:
        self.app.show_other_screens()

    def on_enter(self, event: events.Enter) -> None:
        """The button under the mouse lights up."""
        if isinstance(event.node, Button):
            self.set_focus(event.node)

    @on(events.ScreenResume)
    def _refresh_on_resume(self) -> None:
        if self.is_active:
            self.call_after_refresh(self._look_at_the_household)

    @work(exclusive=True)
    async def _look_at_the_household(self) -> None:
        """In the background, so that the screen opens as fast with a thousand saves as with none."""

        def look() -> tuple[tuple[Player, ...], People]:
            household, last = self.app.table.household(), next(self.app.table.games.unfinished(), None)
            has_little_one = any(person.little for person in household.people)
            return as_played(last[1]).players if last else (), household.people if has_little_one else ()

        self.call_later(self._show_household, *await asyncio.to_thread(look))

    async def _show_household(self, players: tuple[Player, ...], people: People) -> None:
        if (players, people) != (self._players_of_last, self._people):
            leads = players and not self._players_of_last and (self.focused is None or self.focused.id == "new")
            self._players_of_last, self._people = players, people
            await self.rebuild("#resume" if leads else "")

    @on(Button.Pressed, "#resume")
    def _resume(self) -> None:
        from doolhof.tui.menus.saved_games import ContinueScreen

        self._follow_remembered_browser()
        unfinished = self.app.table.games.to_continue()  # another terminal may have played on
        if len(unfinished) == 1:
            self.app.table.games.open(*unfinished[0][1])
        else:
            self.app.push_screen(ContinueScreen(unfinished))

    @on(Button.Pressed, ".little")
    def _play_alone(self, event: Button.Pressed) -> None:
        self._follow_remembered_browser()
        self.app.table.games.start_for_little_one(value_of(event).id)

    def _follow_remembered_browser(self) -> None:
        from doolhof.setup import remembered

        with suppress(StoreError):  # New game says what is wrong with the file
            self.app.listeners.wants_browser |= remembered.load(Household()).browser

    @on(Button.Pressed, "#new")
    def _open_new_game(self) -> None:
        from doolhof.tui.menus.new_game import NewGameScreen

        self.app.push_screen(NewGameScreen())

    @on(Button.Pressed, "#learn")
    def _open_lessons(self) -> None:
        self.app.table.exercises.start_lesson()

    @on(Button.Pressed, "#puzzles")
    def _open_puzzles(self) -> None:
        from doolhof.tui.puzzles.menu import PuzzlesScreen

        self.app.push_screen(PuzzlesScreen())

    @on(Button.Pressed, "#scores")
    def _open_scores(self) -> None:
        from doolhof.tui.menus.scores import ScoresScreen

        self.app.push_screen(ScoresScreen())

    @on(Button.Pressed, "#settings")
    def _open_settings(self) -> None:
        from doolhof.tui.menus.settings import SettingsScreen

        self.app.push_screen(SettingsScreen())


def _draw_little_one(person: Person, everyone: Sequence[Person], canvas: Canvas, has_focus: bool) -> None:
    name = canvas.look.short_name(person.name, [each.name for each in everyone], canvas.area.width - 2)
    draw_face(canvas, person.player, f"► {name}", has_focus, chosen=False, twin=twin_number(person, everyone))
