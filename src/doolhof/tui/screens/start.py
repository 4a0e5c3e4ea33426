"""The first screen."""

from doolhof.keys import Command
from doolhof.language import _
from doolhof.seating import Seating
from doolhof.tui.commands import Offer
from doolhof.tui.drawing.canvas import Canvas, Rect
from doolhof.tui.drawing.controls import draw_footer
from doolhof.tui.drawing.title import draw_title
from doolhof.tui.screens import routes
from doolhof.tui.screens.seats import WIDTH, SeatsForm
from doolhof.tui.shell import Shell


class StartScreen(SeatsForm):
    def __init__(self, shell: Shell, seating: Seating | None) -> None:
        super().__init__(shell, seating or Seating.usual(2, shell.settings.names), "start")

    def draw_form(self, canvas: Canvas) -> None:
        large = canvas.area.height >= 40
        x, y, _width, _height = canvas.area.centred(WIDTH, 39 if large else 24)
        y = draw_title(canvas, x, y, WIDTH, large=large) + 1
        start = Rect(x, y, WIDTH, 1 + 2 * large).centred(46, 1 + 2 * large)
        self.button(canvas, start, "start", _("Start the game"), self._start)
        self.draw_seats(canvas, x, start.bottom + 1, large)
        others = [] if self.typing else [Offer(Command.HELP), Offer(Command.QUIT)]
        draw_footer(canvas, [*self.offers(), *others])

    def obey(self, command: Command) -> None:
        if command is Command.CANCEL:
            self.focus = "start"
        else:
            super().obey(command)

    def _start(self) -> None:
        routes.play(self.shell, self.seating.deal())
