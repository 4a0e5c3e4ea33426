"""The winner and the standings."""

from collections.abc import Sequence

from doolhof.engine import View
from doolhof.play.hot_seat import WAIT
from doolhof.storage.settings import PACES
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.drawing import pictures
from doolhof.tui.drawing.buttons import draw_picture_button
from doolhof.tui.drawing.podium import draw_confetti, draw_podium, podium_size
from doolhof.tui.kit.canvas import Canvas, Rect
from doolhof.tui.kit.dialog import Dialog
from doolhof.tui.kit.form import Button
from doolhof.tui.kit.shell import Shell

_AGAIN = 14  # columns for the first answer, which is to play again and has a picture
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
        return max(super().body_width(canvas), podium_size(canvas, self._view)[0] + _AGAIN)

    def body_height(self, canvas: Canvas, width: int) -> int:
        return podium_size(canvas, self._view)[1]

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        podium = area._replace(width=area.width - _AGAIN)
        draw_podium(canvas, podium, self._view, hopping=int(self._confetti_left / _HOP) % 2 == 1)
        label, action = self.answers[0]
        size = pictures.LARGE if canvas.look.draws else 0
        height = size // 2 + 2 if size else 4
        place = Rect(podium.right, area.bottom - height, _AGAIN, height)
        if self.listening:
            draw_picture_button(canvas, place, "again", [label], size, urged=self.place(canvas, place, label, action))

    def in_rows(self) -> Sequence[Button]:
        return self.answers[1:]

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
