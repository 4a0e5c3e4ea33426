"""A solved puzzle. It takes the panel's place, so that the way across the board stays in view."""

from collections.abc import Sequence

from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.training.puzzles.solving import PuzzleAttempt
from doolhof.tui.kit.controls import draw_footer
from doolhof.tui.kit.dialog import Dialog
from doolhof.tui.kit.form import Button
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.layout import lay_out
from doolhof.tui.painting.pixels import CLEAR, stamp

_STAR = ("....#....", "...###...", "#########", ".#######.", "..#####..", "..#####..", ".###.###.", ".#.....#.")


class ResultScreen(Dialog):
    modal = False

    def __init__(self, shell: Shell, solving: PuzzleAttempt, buttons: Sequence[Button], *, deaf: float) -> None:
        super().__init__(shell, _("Solved!"), " ".join(solving.verdict), buttons, deaf=deaf)
        self._solving = solving

    def draw_form(self, canvas: Canvas) -> None:
        solving = self._solving
        layout = lay_out(canvas.area.width, canvas.area.height, solving.view().board)
        canvas.fill(layout.panel, "page")
        roomy = layout.panel.height >= 27
        area = layout.panel._replace(height=min(layout.panel.height, 30))
        canvas.fill(area, "box")
        canvas.fill(bar := area._replace(height=3 if roomy else 1), "accent")
        drawn = roomy and canvas.look.draws
        title = self.title if drawn else f"{self.title}  {words.stars(solving.stars)}"
        canvas.centre(bar.centred(bar.width, 1), title, "on-accent", bold=True)
        y = _draw_stars(canvas, area._replace(y=bar.bottom + 1), solving.stars) if drawn else bar.bottom
        step = 2 if roomy else 1
        buttons = area.bottom - step * len(self.answers)
        way = "\n".join(
            f"{number}. {words.turn_summary(played)}" for number, played in enumerate(solving.view().history, 1)
        )
        for text, ink in (
            (solving.fault, "alert"),
            (self.text, "text"),
            (solving.share.replace(": ", "\n", 1), "accent"),
            (way, "dim"),
        ):
            lines = len(canvas.wrap(text, area.width - 2))
            if text and y + lines < buttons:  # the least needed come last
                y = canvas.paragraph(Rect(area.x + 1, y + 1, area.width - 2, lines), text, ink)
        for y, (label, action) in zip(
            range(buttons, area.bottom, step), self.answers if self.listening else (), strict=False
        ):
            self.button(canvas, Rect(area.centred(28, 1).x, y, 28), label, label, action)
        draw_footer(canvas, [*(self.offers() if self.listening else []), KeyHint(Command.CANCEL)], layout.footer)


def _draw_stars(canvas: Canvas, area: Rect, earned: int) -> int:
    for number in range(3):
        paint = "paint-y" if number < earned else "button"
        star = [[paint if pixel == "#" else CLEAR for pixel in row] for row in _STAR]
        stamp(canvas, area.centred(29, 1).x + 10 * number, 2 * area.y, star)
    return area.y + len(_STAR) // 2
