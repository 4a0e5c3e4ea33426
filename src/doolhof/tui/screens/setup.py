"""The full form for a new game."""

from functools import partial

from doolhof.people import adaptive_difficulty
from doolhof.session.seating import Seating
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui import routes
from doolhof.tui.kit.controls import draw_footer
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.phone_options import PhoneOptions
from doolhof.tui.screens.choices import OFFERED
from doolhof.tui.screens.listing import game_line
from doolhof.tui.screens.page import draw_page
from doolhof.tui.screens.seats import WIDTH, SeatsForm


class SetupScreen(SeatsForm):
    def __init__(self, shell: Shell, invitation: PhoneOptions, seating: Seating | None) -> None:
        super().__init__(shell, invitation, "start")
        self.seating = seating or self.usual

    def draw_form(self, canvas: Canvas) -> None:
        tall, gap = 3 if canvas.area.height >= 29 else 1, 1 if canvas.area.height >= 34 else 0
        x, y, _width, _height = draw_page(canvas, _("All the options"), WIDTH, 19 + 2 * tall + 5 * gap)
        start = Rect(x, y, WIDTH, tall).centred(46, tall)
        label = _("Same table as last time, new game") if self.seating == self.last else _("Start the game")
        self.button(canvas, start, "start", label, self._start)
        y = self.draw_seats(canvas, x, start.bottom + 1, gap)
        self.draw_phones(canvas, Rect(x + WIDTH - 24, y - 1, 24))
        y = self._draw_saves(canvas, Rect(x, y + gap, WIDTH), gap)
        self.buttons(canvas, Rect(x, y, WIDTH), self.menu())
        others = [] if self.typing else [KeyHint(Command.HELP), self.way_out()]
        draw_footer(canvas, [*self.offers(), *others])

    def _draw_saves(self, canvas: Canvas, area: Rect, gap: int) -> int:
        if self.unfinished:
            canvas.write(area.x, area.y, _("Go on with"), "dim", room=12)
        for number, (entry, opened) in enumerate(self.unfinished):
            row = Rect(area.x + 13, area.y + number, area.width - 13)
            line = game_line(canvas, entry, opened, row.width - 4)
            self.button(canvas, row, entry, line, partial(self.resume, entry), left=True)
        return area.y + 1 + OFFERED + gap

    def obey(self, command: Command) -> None:
        if command is Command.CANCEL and self.focus != "start":
            self.focus = "start"
        else:
            super().obey(command)

    def _start(self) -> None:
        self.shell.go(routes.Play(adaptive_difficulty.deal(self.seating)))
