"""Keeps the app's screens in step with the table: what is being played, its questions, and its notices."""

import gc
from collections.abc import Callable, Sequence

from textual.timer import Timer

from doolhof.session.actions import Change
from doolhof.table.games import WholeGame
from doolhof.table.state import Activity, Playing
from doolhof.table.updates import Event
from doolhof.tui.base_app import BaseApp
from doolhof.tui.game.other_screens import OtherScreens
from doolhof.tui.widgets.screen import BaseScreen

Screens = Callable[[], Sequence[BaseScreen]]


class TableFollower:
    def __init__(self, app: BaseApp) -> None:
        self._app, self._table = app, app.table
        self._shown: Playing | None = None
        self._menus_below = 0  # how many screens stay when what is being played gives way
        self._menus_wanted: Screens | None = None
        self._is_due = False
        self._timer: Timer | None = None
        self.other_screens = OtherScreens(app)

    def open(self, first_screen: Callable[[], BaseScreen] | None) -> BaseScreen:
        self._shown = self._table.playing
        self._app.push_screen(first := first_screen() if first_screen else _screen_for(self._shown))
        self._table.listeners.append(self._follow)
        self._app.call_next(self._open_other_screens)
        self._follow(Event(Change.NEWS))
        return first

    def _open_other_screens(self) -> None:
        """The code for phones opens with a game, unless that is a rematch, in which everyone keeps their seat."""
        playing = self._table.playing
        self.other_screens.open_if_wanted(show_code=isinstance(playing, WholeGame) and not playing.is_rematch)

    def stop_for(self, menus: Screens) -> None:
        """Nothing is played any more, and these take the place of every screen."""
        self._menus_wanted = menus
        self._table.stop()

    def _follow(self, event: Event) -> None:
        """The app does the rest later, since a screen holds on to whatever has opened it."""
        screen = self._app.screen
        is_shown = event.cause is Change.SCREENS and isinstance(screen, BaseScreen) and screen.SHOWS_SEATS
        is_for_here = isinstance(event.cause, Change) and event.only_for in (None, self._table.terminal)
        if event.notices and is_for_here and not is_shown:
            self._app.remark(event.notices[0])
        if event.by_page:
            self.other_screens.page_has_played()
        if not self._is_due:
            self._is_due = True
            self._app.call_next(self._catch_up)

    def _catch_up(self) -> None:
        app, table, self._is_due = self._app, self._table, False
        if table.playing is not self._shown:
            self._replace_screens()
        self.other_screens.table_changed()
        for screen in app.screen_stack:
            if isinstance(screen, BaseScreen) and screen.is_mounted:
                screen.table_changed()
        urgent = next((each for each in table.questions.for_screen(table.terminal) if not each.reminder), None)
        if urgent and all(getattr(screen, "question", None) is not urgent for screen in app.screen_stack):
            app.open_question(urgent)
        if self._timer:
            self._timer.stop()
        if (moment := table.wake_at) is not None:
            self._timer = app.set_timer(max(0, moment - app.clock()) + 0.001, table.tick)

    def _replace_screens(self) -> None:
        """A game takes the place of every screen. A lesson or a puzzle leads back to the menu that it came from."""
        app, before, playing = self._app, self._shown, self._table.playing
        if self._menus_wanted or isinstance(playing, WholeGame):
            self._menus_below = 0
        elif before is None:
            self._menus_below = len(app.screen_stack) - 1  # the first is Textual's own, and stays empty
        while len(app.screen_stack) - 1 > self._menus_below:
            app.pop_screen()
        if self._menus_wanted:
            screens = self._menus_wanted()
        else:
            screens = [_screen_for(playing)] if playing or not self._menus_below else []
        for screen in screens:
            app.push_screen(screen)
        self._shown, self._menus_wanted = playing, None
        if isinstance(playing, WholeGame):
            self._open_other_screens()
        app.set_timer(1, gc.collect)  # a closed board takes megabytes, and collections are otherwise rare


def _screen_for(playing: Playing | None) -> BaseScreen:
    """Each is imported when it is first needed."""
    match playing and playing.activity:
        case Activity.GAME:
            from doolhof.tui.game.screen import GameScreen

            return GameScreen()
        case Activity.LESSON:
            from doolhof.tui.puzzles.lesson import LessonScreen

            return LessonScreen()
        case Activity.PUZZLE:
            from doolhof.tui.puzzles.solving import PuzzleScreen

            return PuzzleScreen()
        case Activity.STICKER:
            from doolhof.tui.puzzles.stickers import StickerScreen

            return StickerScreen()
    from doolhof.tui.menus.start import StartScreen

    return StartScreen()
