"""The winner and the standings."""

from collections.abc import Sequence

from doolhof.engine import View
from doolhof.engine.chance import Chance
from doolhof.engine.pieces import Colour
from doolhof.play.hot_seat import WAIT
from doolhof.storage.settings import PACES
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.drawing.players import draw_pawn
from doolhof.tui.kit.canvas import Canvas, Rect
from doolhof.tui.kit.dialog import Dialog
from doolhof.tui.kit.form import Button
from doolhof.tui.kit.shell import Shell

_CONFETTI = 2.5  # seconds


class EndScreen(Dialog):
    def __init__(self, shell: Shell, view: View, buttons: Sequence[Button], *, sudden: bool) -> None:
        winner = view.seats[view.places[0]].player
        everyone = f"{_('Everyone has finished!')}  " if len(view.places) > 1 else ""
        super().__init__(shell, f"{everyone}★ {words.wins(winner)} ★", "", buttons, deaf=WAIT if sudden else 0)
        self.paper, self._view = winner.colour, view
        self._confetti_until = shell.clock() + (_CONFETTI if sudden and PACES[shell.settings.animation] else 0)
        self._confetti_left = 0.0
        self.tick()

    def tick(self) -> None:
        super().tick()
        self._confetti_left = max(0.0, self._confetti_until - self.shell.clock())

    def wake_at(self) -> float | None:
        return self.shell.clock() if self._confetti_left else super().wake_at()

    def draw_form(self, canvas: Canvas) -> None:
        if self._confetti_left:
            _draw_confetti(canvas, 1 - self._confetti_left / _CONFETTI)
        super().draw_form(canvas)

    def body_height(self, canvas: Canvas, width: int) -> int:
        return 2 * len(self._view.seats) - 1

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        view = self._view
        for y, (rank, number) in zip(range(area.y, area.bottom, 2), view.standings(), strict=True):
            seat = view.seats[number]
            x = draw_pawn(canvas, canvas.write(area.x, y, f"{rank}. ", bold=True), y, seat.player.colour) + 1
            result = f"{words.progress(view, number)}  {words.score(seat):>5}"
            result_x = area.right - canvas.measure(result)
            name = canvas.shorten(words.name(seat.player), result_x - x - 1)
            canvas.write(x, y, name, f"{seat.player.colour}-text", bold=True)
            canvas.write(result_x, y, result)

    def obey(self, command: Command) -> None:
        if command is Command.QUIT:
            self.shell.quit()
        else:
            super().obey(command)


def _draw_confetti(canvas: Canvas, progress: float) -> None:
    chance, (_x, _y, width, height) = Chance("confetti"), canvas.area
    for _piece in range(width):
        x, head_start, speed = chance.below(width), chance.fraction(), 2 + chance.fraction()
        sign, colour = chance.choice("★✦•"), chance.choice(list(Colour))
        if 0 <= (y := round((progress * speed - head_start) * height)) < height:
            canvas.write(x, y, sign, f"{colour}-text", bold=True)
