"""More puzzles: a calendar of the daily ones at each level, and a random one."""

import secrets
from calendar import Calendar
from datetime import date, timedelta
from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Button

from doolhof.storage import results
from doolhof.text import words
from doolhof.text.language import _
from doolhof.training.puzzles import making
from doolhof.tui.puzzles.base import PuzzleMenu
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.controls import TextButton, value_of
from doolhof.tui.widgets.forms import Choice


class CalendarScreen(PuzzleMenu):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("pageup", "turn_month(-1, True)", show=False, priority=True),
        Binding("pagedown", "turn_month(1, True)", show=False, priority=True),
    ]

    def __init__(self, person: str = "") -> None:
        super().__init__(person)
        self._month, self._level = date.today().replace(day=1), making.DEFAULT_LEVEL
        self.first_focus = f"#day-{date.today().day}"

    def heading(self) -> str:
        return _("More puzzles")

    def compose_page(self) -> ComposeResult:
        with Box(classes="equal"):
            yield TextButton("◄", action="screen.turn_month(-1)", id="earlier")
            yield Text(f"{self._month:%Y-%m}", classes="accent")
            yield TextButton("►", action="screen.turn_month(1)", id="later")
            yield Choice([(_(level), level) for level in making.PARS], self._level, id="level")
        own = self.results
        at_level = sorted((each for each in own if each.level == self._level), key=lambda each: each.stars)
        best, solved = {each.day: each.stars for each in at_level}, {each.day for each in own}
        with Box(id="days"):
            for name in _("Mon Tue Wed Thu Fri Sat Sun").split():
                yield Text(name, classes="dim")
            for day in Calendar().itermonthdates(self._month.year, self._month.month):
                label = f"{day.day:2} {words.stars(best[day]) if day in best else '✓  ' if day in solved else '   '}"
                if day.month != self._month.month or day > date.today():
                    yield Text(label if day.month == self._month.month else "", classes="faint")
                else:
                    yield TextButton(label, day, id=f"day-{day.day}", classes="-solved" if day in best else "")
        if solved - best.keys() - {None}:
            yield Text("✓ " + _("solved at another level"), classes="dim centred")
        yield Text(_("An earlier day earns stars, but no streak."), classes="dim centred")
        yield Box(TextButton(_("A random puzzle"), id="random"), classes="buttons")
        yield self.status_line()

    def summary(self) -> str:
        return words.streak(results.streak(self.results, date.today()))

    def action_turn_month(self, by: int, focus_first_day: bool = False) -> None:
        month = (self._month + timedelta(31 if by > 0 else -1)).replace(day=1)
        self._month = min(month, date.today().replace(day=1))
        self.call_later(self.rebuild, "#day-1" if focus_first_day else "")

    @on(Button.Pressed, "#days TextButton")
    def _open_day(self, event: Button.Pressed) -> None:
        self.open_puzzle(partial(making.daily, value_of(event), self._level))

    @on(Button.Pressed, "#random")
    def _open_random(self) -> None:
        self.open_puzzle(partial(making.make, self._level, secrets.randbelow(1_000_000)))

    def on_choice_chosen(self, event: Choice.Chosen) -> None:
        self._level = event.value
        self.call_later(self.rebuild, "#level")
