"""The winner and the standings."""

from collections.abc import Sequence

from doolhof.engine import View
from doolhof.play.hot_seat import WAIT
from doolhof.storage.settings import PACES
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.drawing.podium import draw_confetti, draw_podium, podium_size
from doolhof.tui.kit.canvas import Canvas, Rect
from doolhof.tui.kit.dialog import Dialog
from doolhof.tui.kit.form import Button
from doolhof.tui.kit.shell import Shell

_CONFETTI, _HOP = 3.5, 0.25  # seconds


class EndScreen(Dialog):
    def __init__(self, shell: Shell, view: View, buttons: Sequence[Button], *, sudden: bool) -> None:
        winner = view.seats[view.places[0]].player
        everyone = f"{_('Everyone has finished!')}  " if len(view.places) > 1 else ""
        super().__init__(shell, f"{everyone}★ {words.wins(winner)} ★", "", buttons, deaf=WAIT if sudden else 0)
        self.paper, self._view = winner.colour, view
        cheered = sudden and PACES[shell.settings.animation] and not winner.bot
        self._confetti_until = shell.clock() + (_CONFETTI if cheered else 0)
        self._confetti_left = 0.0
        self.tick()

    def tick(self) -> None:
        super().tick()
        self._confetti_left = max(0.0, self._confetti_until - self.shell.clock())

    def wake_at(self) -> float | None:
        return self.shell.clock() if self._confetti_left else super().wake_at()

    def draw_form(self, canvas: Canvas) -> None:
        if self._confetti_left:
            draw_confetti(canvas, 1 - self._confetti_left / _CONFETTI)
        super().draw_form(canvas)

    def body_width(self, canvas: Canvas) -> int:
        return max(super().body_width(canvas), podium_size(canvas, self._view)[0])

    def body_height(self, canvas: Canvas, width: int) -> int:
        return podium_size(canvas, self._view)[1]

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        draw_podium(canvas, area, self._view, hopping=int(self._confetti_left / _HOP) % 2 == 1)

    def press(self, key: str) -> None:
        self._confetti_until = 0
        super().press(key)

    def click(self, target: object) -> None:
        self._confetti_until = 0
        super().click(target)

    def obey(self, command: Command) -> None:
        if command is Command.QUIT:
            self.shell.quit()
        else:
            super().obey(command)
