"""Choosing a puzzle: today's, a random one, one on the path, or an earlier day's."""

import secrets
from datetime import date
from functools import partial

from textual.app import ComposeResult

from doolhof.engine import Colour, Treasure
from doolhof.storage import results
from doolhof.text import words
from doolhof.text.language import _
from doolhof.training.puzzles import making, path
from doolhof.training.puzzles.owner import Owner, household_name
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.pieces.tile import draw_corridor
from doolhof.tui.puzzles.base import PuzzleMenu
from doolhof.tui.puzzles.calendar import CalendarScreen
from doolhof.tui.puzzles.path import PathScreen
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.controls import ActionButton, Choice, PictureButton

_ANIMALS = dict(zip(making.PARS, (Treasure.SNAIL, Treasure.OWL, Treasure.DRAGON), strict=True))  # of the levels
_OTHERS_SHOWN = 3


class PuzzlesScreen(PuzzleMenu):
    first_focus = f"#today-{making.DEFAULT_LEVEL}"

    def __init__(self, person: str | None = None) -> None:
        """By default it is for whoever solved the last puzzle."""
        super().__init__(person or "")
        household = self.household
        if person is None and self.all_results:
            person = self.all_results[-1].person
        unsaved = [each.person for each in self.all_results if not household.saved_person(each.person_id)]
        names = {words.name_key(name): name for name in ("", *unsaved, *(each.name for each in household.people))}
        self._names = list(names.values())
        self.owner = Owner.named(names.get(words.name_key(person or ""), ""), household)

    def heading(self) -> str:
        return _("Puzzles")

    def compose_page(self) -> ComposeResult:
        look = self.app.look
        if len(self._names) > 1:
            names = [(look.shorten(words.printable(name), 22) or household_name(), name) for name in self._names]
            who = Choice(names, self.owner.name, self._change_person, id="who")
            yield Box(Text(_("Who plays?")), who, id="who-row")
        yield Text(_("One pawn, one treasure. Par is the fewest turns to reach it."), classes="dim centred")
        yield Text(_("Today's, the same for everyone"), classes="subheading")
        with Box(id="today", classes="equal"):
            for level in making.PARS:
                yield PictureButton(
                    partial(_draw_level, level), partial(self.open_puzzle, partial(_todays, level)), id=f"today-{level}"
                )
        with Box(classes="equal"):
            for level in making.PARS:
                stars = [result.stars for result in self.results if (result.day, result.level) == (date.today(), level)]
                yield Text(
                    f"✓ {words.stars(max(stars))}" if stars else words.stars(0), classes="accent" if stars else "dim"
                )
        with Box(classes="equal"):
            for level in making.PARS:
                others = self.owner.others_stars(self.all_results, date.today(), level)[:_OTHERS_SHOWN]
                lines = (f"{look.shorten(name, 18)} {words.stars(stars)}" for name, stars in others)
                yield Text("\n".join(lines), classes="dim")
        yield Text(_("Or a random puzzle"), classes="subheading")
        with Box(classes="equal"):
            for level in making.PARS:
                yield ActionButton(
                    _label(level), partial(self.open_puzzle, partial(_fresh, level)), id=f"fresh-{level}"
                )
        with Box(id="more-puzzles", classes="equal"):
            progress = f"{_('The path')}  {len(path.stars(self.results))}/{len(path.NUMBERS)}"
            yield ActionButton(progress, self.opener(partial(PathScreen, self.owner.name)), id="path")
            yield ActionButton(_("Calendar"), self.opener(partial(CalendarScreen, self.owner.name)), id="calendar")
        yield self.status_line()

    def _change_person(self, name: str) -> None:
        self.owner = Owner.named(name, self.household)
        self.call_later(self.rebuild, "#who")

    def summary(self) -> str:
        solved = len({(result.level, result.seed) for result in self.results if result.stars})
        return f"{_('Solved: {count}', count=solved)}  ·  {words.streak(results.streak(self.results, date.today()))}"


def _label(level: str) -> str:
    return f"{_(level)}, {_('par {par}', par=making.PARS[level])}"


def _draw_level(level: str, canvas: Canvas, has_focus: bool) -> None:
    picture = Canvas(canvas.area.width, canvas.area.height - 3, canvas.look, "box")
    draw_corridor(picture, [_ANIMALS[level]] if picture.area.height > 3 else [Colour.RED, None, _ANIMALS[level]])
    canvas.fill(canvas.area, "accent" if has_focus else "button")
    canvas.paste(0, 0, picture.rows)
    canvas.centre(
        canvas.area._replace(y=canvas.area.bottom - 2),
        _label(level),
        "on-accent" if has_focus else "text",
        bold=has_focus,
    )


def _todays(level: str) -> making.Puzzle:
    return making.daily(date.today(), level)  # asked for only now: the menu may have been open past midnight


def _fresh(level: str) -> making.Puzzle:
    return making.make(level, secrets.randbelow(1_000_000))
