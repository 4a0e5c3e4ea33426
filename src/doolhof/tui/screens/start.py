"""The first screen."""

from functools import partial
from itertools import islice

from doolhof.engine import Colour, Treasure
from doolhof.play.seating import Seating
from doolhof.storage import saves
from doolhof.storage.saves import Damaged, Entry, Opened
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui import routes
from doolhof.tui.drawing.parade import draw_parade
from doolhof.tui.drawing.title import draw_title
from doolhof.tui.kit.canvas import Canvas, Rect
from doolhof.tui.kit.controls import draw_footer
from doolhof.tui.kit.offers import Offer
from doolhof.tui.kit.shell import Shell
from doolhof.tui.screens.listing import game_line
from doolhof.tui.screens.page import draw_page
from doolhof.tui.screens.seats import WIDTH, SeatsForm

_PARADE = (Colour.RED, Treasure.CROWN, Colour.YELLOW, Treasure.DRAGON, Colour.BLUE, Treasure.GEM, Colour.GREEN)
_OFFERED = 3  # unfinished games; the rest are under Games


class StartScreen(SeatsForm):
    def __init__(self, shell: Shell, seating: Seating | None) -> None:
        last = saves.last_deal()
        self._last = Seating.of(last) if last else None
        super().__init__(shell, seating or self._last or Seating.usual(2, shell.settings.names), "start")
        self._saves: list[tuple[Entry, Opened | Damaged]] = []
        self._stale = True

    def tick(self) -> None:
        if self._stale:  # in the background, so that the screen opens as fast with a thousand saves as with none
            self._stale = False
            self.shell.in_background(_worth_offering, self._offer)

    def _offer(self, found: list[tuple[Entry, Opened | Damaged]]) -> None:
        self._saves = found

    def draw_form(self, canvas: Canvas) -> None:
        rows = canvas.area.height
        large, parade = rows >= 40, 8 if rows >= 54 else 6 if rows >= 44 else 3 if 29 <= rows < 40 else 0
        tall, gap = 3 if rows >= 29 else 1, 1 if large else 0
        height = (29 if large else 20) + tall + (parade + 1 if parade else 0)
        page = draw_page(canvas, "", max(WIDTH, min(2 * parade * len(_PARADE), canvas.area.width)), height)
        x = page.centred(WIDTH, 1).x
        y = draw_title(canvas, x, page.y, WIDTH, large=large) + 1
        if parade:
            draw_parade(canvas, page._replace(y=y, height=parade), _PARADE)
            y += parade + 1
        start = Rect(x, y, WIDTH, tall).centred(46, tall)
        label = _("Same table as last time, new game") if self.seating == self._last else _("Start the game")
        self.button(canvas, start, "start", label, self._start)
        y = self.draw_seats(canvas, x, start.bottom + 1, gap)
        y = self._draw_saves(canvas, Rect(x, y + 1, WIDTH), gap)
        self.buttons(
            canvas,
            Rect(x, y, WIDTH),
            [
                (_("Learn to play"), partial(self.shell.go, routes.Learn())),
                (_("Puzzles"), partial(self.shell.go, routes.Puzzles())),
                (_("Games"), self._open_games),
                (_("Settings"), partial(self.shell.go, routes.Settings())),
            ],
        )
        others = [] if self.typing else [Offer(Command.HELP), Offer(Command.QUIT)]
        draw_footer(canvas, [*self.offers(), *others])

    def _draw_saves(self, canvas: Canvas, area: Rect, gap: int) -> int:
        if self._saves:
            canvas.write(area.x, area.y, _("Go on with"), "dim", room=12)
        for number, (entry, opened) in enumerate(self._saves):
            row = Rect(area.x + 13, area.y + number, area.width - 13)
            line = game_line(canvas, entry, opened, row.width - 4)
            self.button(canvas, row, entry, line, partial(self._resume, entry), left=True)
        return area.y + 1 + _OFFERED + gap

    def _resume(self, entry: Entry) -> None:
        # Read again: another terminal may have played on since the list was made.
        if isinstance(opened := entry.open(), Opened):
            self.shell.go(routes.Play(*opened))
        else:
            self._open_games()

    def _open_games(self) -> None:
        self._stale = True
        self.shell.go(routes.Games())

    def obey(self, command: Command) -> None:
        if command is Command.CANCEL:
            self.focus = "start"
        else:
            super().obey(command)

    def _start(self) -> None:
        self.shell.go(routes.Play(self.seating.deal()))


def _worth_offering() -> list[tuple[Entry, Opened | Damaged]]:
    return list(
        islice(((entry, opened) for entry, opened in saves.read_all() if saves.is_unfinished(opened)), _OFFERED)
    )
