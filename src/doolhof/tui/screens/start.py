"""The first screen: a few large pictures."""

from functools import partial

from doolhof.engine import Colour, Treasure
from doolhof.people import adaptive_difficulty
from doolhof.session.seating import Kind
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui import routes
from doolhof.tui.kit.controls import draw_footer
from doolhof.tui.kit.form import Action, Press
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting import pixel_art
from doolhof.tui.painting.buttons import draw_picture_button
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.corridor import draw_parade
from doolhof.tui.painting.title import draw_title
from doolhof.tui.phone_options import PhoneOptions
from doolhof.tui.screens.choices import Choices
from doolhof.tui.screens.page import draw_page

_PARADE = (Colour.RED, Treasure.CROWN, Colour.YELLOW, Treasure.DRAGON, Colour.BLUE, Treasure.GEM, Colour.GREEN)
_MOST, _TITLE = 5, 76  # choices, and columns for the title


class StartScreen(Choices):
    def __init__(self, shell: Shell, invitation: PhoneOptions) -> None:
        super().__init__(shell, invitation, "start")

    def _start(self) -> None:
        self.shell.go(routes.Play(adaptive_difficulty.deal(self.usual)))

    def _choices(self) -> list[tuple[str, str, str, Action]]:
        """Each one's name, icon, label and action."""
        go = self.shell.go
        going_on = [
            ("resume", "resume", _("Go on with the last game"), partial(self.resume, entry))
            for entry, _opened in self.unfinished[:1]
        ]
        again = [("start", "again", _("The same as last time"), self._start)] if self.last else []
        return [
            *going_on,
            (Kind.LITTLE, "teddy", _("Little ones"), partial(go, routes.Who(Kind.LITTLE))),
            (Kind.QUICK, "bolt", _("A quick game"), partial(go, routes.Who(Kind.QUICK))),
            (Kind.CLASSIC, "maze", _("The classic game"), partial(go, routes.Who(Kind.CLASSIC))),
            *again,
        ]

    def draw_form(self, canvas: Canvas) -> None:
        _x, _y, columns, rows = canvas.area
        size = 0 if not canvas.look.draws else pixel_art.HUGE if columns >= 150 and rows >= 44 else pixel_art.LARGE
        pitch, height = (29, 16) if size == pixel_art.HUGE else (21, 10) if columns >= 110 else (15, 9)
        large, parade = rows >= 29, 6 if rows >= height + 26 else 0
        page = draw_page(
            canvas, "", max(_TITLE, _MOST * pitch), height + (14 if large else 11) + (parade and parade + 1)
        )
        y = draw_title(canvas, page.centred(_TITLE, 1).x, page.y, _TITLE, large=large) + 1
        if parade:
            draw_parade(canvas, page._replace(y=y, height=parade), _PARADE)
            y += parade + 1
        choices = self._choices()
        x = page.centred(len(choices) * pitch - 1, 1).x
        for number, (name, icon, label, action) in enumerate(choices):
            place = Rect(x + number * pitch, y, pitch - 1, height)
            lines = [*canvas.wrap(label, place.width), ""]
            draw_picture_button(
                canvas,
                place,
                icon,
                lines[: max(2, len(lines) - 1)],
                size,
                urged=self.place(canvas, place, name, action),
            )
        row, options = page.centred(50 if self.last else 76, 1)._replace(y=y + height + 1), _("All the options")
        if not self.last:  # Enter begins a game then too, but no picture lures a child into it
            self.button(canvas, row._replace(width=25), "start", _("Play now, with two"), self._start)
        self.button(canvas, Rect(row.right - 50, row.y, 24), options, options, partial(self.shell.go, routes.Setup()))
        self.draw_phones(canvas, Rect(row.right - 25, row.y, 25))
        self.buttons(canvas, page._replace(y=y + height + 3), self.menu())
        draw_footer(canvas, [*self.offers(), KeyHint(Command.HELP), KeyHint(Command.QUIT)])

    def hover(self, target: object) -> None:
        if isinstance(target, Press):
            self.focus = target.name
