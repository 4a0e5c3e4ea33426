"""The days whose puzzles are solved. An earlier one can be opened: it earns stars, but no streak."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from doolhof.storage import results
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.training.puzzles import making
from doolhof.tui.kit.controls import draw_footer
from doolhof.tui.kit.form import cycle
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.screens.page import draw_page
from doolhof.tui.screens.shelf import Shelf

_PITCH, _WEEKS = 10, 6


class CalendarScreen(Shelf):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, date.today())
        self._month, self._level = date.today().replace(day=1), making.USUAL_LEVEL

    def draw_form(self, canvas: Canvas) -> None:
        today, tall = date.today(), 3 if canvas.area.height >= 38 else 1
        x, y, width, _height = draw_page(canvas, _("Calendar"), 7 * _PITCH - 1, _WEEKS * (tall + 1) + 11)
        self.choice(canvas, Rect(x, y, 34), "month", f"{self._month:%Y-%m}", self._turn_the_page)
        self.choice(canvas, Rect(x + 35, y, 34), "level", _(self._level), self._change_level)
        for column, name in enumerate(_("Mon Tue Wed Thu Fri Sat Sun").split()):
            canvas.centre(Rect(x + column * _PITCH, y + 2, _PITCH - 1), name, "dim")
        best = {
            each.day: each.stars
            for each in sorted(self.results, key=lambda each: each.stars)
            if each.level == self._level
        }
        solved = {each.day for each in self.results}
        for week, days in enumerate(Calendar().monthdatescalendar(self._month.year, self._month.month)):
            for day in (day for day in days if day.month == self._month.month):
                place = Rect(x + day.weekday() * _PITCH, y + 3 + week * (tall + 1), _PITCH - 1, tall)
                label = f"{day.day:2} {words.stars(best[day]) if day in best else '✓  ' if day in solved else '   '}"
                ink = "faint"
                if day <= today:
                    focused = self.place(
                        canvas, place, day, partial(self.open, partial(making.daily, day, self._level))
                    )
                    ink = "on-accent" if focused else "on-found" if day in best else "text"
                    canvas.fill(place, "accent" if focused else "found" if day in best else "button")
                    label = ("►" if focused else " ") + label
                canvas.write(place.right - 1 - len(label), place.y + tall // 2, label, ink, bold=day == today)
        y += 3 + _WEEKS * (tall + 1)
        if solved - best.keys() - {None}:
            canvas.centre(Rect(x, y - 1, width), "✓ " + _("solved at another level"), "dim")
        canvas.centre(Rect(x, y, width), _("An earlier day earns stars, but no streak."), "dim")
        self.draw_status(canvas, Rect(x, y + 1, width, 2), words.streak(results.streak(self.results, today)))
        draw_footer(canvas, [*self.offers(), KeyHint(Command.CANCEL)])

    def _turn_the_page(self, step: int) -> None:
        month = (self._month + timedelta(31 if step > 0 else -1)).replace(day=1)
        self._month = min(month, date.today().replace(day=1))

    def _change_level(self, step: int) -> None:
        self._level = cycle(list(making.PARS), self._level, step)

    def press(self, key: str) -> None:
        if key in ("pageup", "pagedown"):
            self._turn_the_page(1 if key == "pagedown" else -1)
            self.focus = self._month
        else:
            super().press(key)
