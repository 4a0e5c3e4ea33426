"""The start screen: a few large pictures, and the main menu."""

from functools import partial

from textual import events
from textual.app import ComposeResult

from doolhof.engine import Colour, Treasure
from doolhof.session.seating import Kind
from doolhof.text.language import _
from doolhof.tui.painting.corridor import draw_corridor
from doolhof.tui.painting.title import draw_title
from doolhof.tui.screens.home import HomeScreen
from doolhof.tui.widgets.base import Box
from doolhof.tui.widgets.buttons import ActionButton, icon_button
from doolhof.tui.widgets.picture import Picture

_CORRIDOR = (Colour.RED, Treasure.CROWN, Colour.YELLOW, Treasure.DRAGON, Colour.BLUE, Treasure.GEM, Colour.GREEN)


class StartScreen(HomeScreen):
    def compose_page(self) -> ComposeResult:
        button = partial(icon_button, label_lines=2)
        yield Picture(id="logo").show(draw_title)
        yield Picture(id="corridor").show(draw_corridor, _CORRIDOR)
        with Box(id="games-to-start"):
            resume = button(
                "resume", _("Go on with the last game"), lambda: self.resume(self.unfinished[0][0]), id="resume"
            )
            resume.display = bool(self.unfinished)
            yield resume
            yield button("teddy", _("Little ones"), partial(self._choose_players, Kind.LITTLE), id="little")
            yield button("bolt", _("A quick game"), partial(self._choose_players, Kind.QUICK), id="quick")
            yield button("maze", _("The classic game"), partial(self._choose_players, Kind.CLASSIC), id="classic")
            if self.last_seating:
                yield button("again", _("The same as last time"), self._start, id="start")
        with Box(classes="buttons"):
            if not self.last_seating:  # Enter begins a game then too, but it has no picture that a child would click
                yield ActionButton(_("Play now, with two"), self._start, id="start")
            yield ActionButton(_("All the options"), self._open_setup, id="options")
            yield self.phones_button()
        yield from self.main_menu()

    def show_unfinished(self) -> None:
        self.query_one("#resume").display = bool(self.unfinished)

    def on_enter(self, event: events.Enter) -> None:
        """The button under the mouse lights up."""
        if isinstance(event.node, ActionButton):
            self.set_focus(event.node)

    def _start(self) -> None:
        self.start_game(self.default_seating)

    def _choose_players(self, kind: Kind) -> None:
        from doolhof.tui.screens.who import WhoScreen

        self.app.push_screen(WhoScreen(kind, self.start_game))

    def _open_setup(self) -> None:
        from doolhof.tui.screens.setup import SetupScreen

        self.app.push_screen(SetupScreen())
