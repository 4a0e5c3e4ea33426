"""Puzzles: choose who plays, and then the path or today's puzzle."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.widgets import Button

from doolhof.engine import Colour, Treasure
from doolhof.engine.pieces import Player
from doolhof.storage.people import twin_number
from doolhof.text import words
from doolhof.text.language import _
from doolhof.training.puzzles import making, owner, path
from doolhof.training.puzzles.owner import Owner, household_name
from doolhof.tui.canvas.grid import Canvas, centred
from doolhof.tui.pieces.pictures import draw_corridor, draw_face, draw_option
from doolhof.tui.puzzles.base import PuzzleMenu
from doolhof.tui.puzzles.calendar import CalendarScreen
from doolhof.tui.puzzles.path import PathScreen
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.controls import Faces, PictureButton, TextButton, value_of

_OTHERS_SHOWN = 3


class PuzzlesScreen(PuzzleMenu):
    first_focus = "#today"

    def __init__(self, person: str | None = None) -> None:
        """By default it is for whoever solved the last puzzle."""
        super().__init__(person or "")
        self._names = [each.name for each in owner.to_choose_from(self.household)]
        self.owner = owner.first_chosen(self.household, person)

    def heading(self) -> str:
        return _("Puzzles")

    def compose_page(self) -> ComposeResult:
        look, level, today = self.app.look, making.DEFAULT_LEVEL, date.today()
        if len(self._names) > 1:
            with Faces(id="who"):
                for number, name in enumerate(self._names):
                    yield PictureButton(partial(self._draw_face, name), name, id=f"who-{number}")
        yield Text(_("One pawn, one treasure. Par is the fewest turns to reach it."), classes="dim centred")
        stars = owner.stars_on(self.results, today, level)
        with Box(id="path-and-today", classes="equal"):
            progress = f"{_('The path')}  {len(path.stars(self.results))}/{len(path.NUMBERS)}"
            yield PictureButton(partial(_draw_choice, (self.pawn, None, Treasure.CROWN), progress), id="path")
            label = _("Today's puzzle") + ("" if stars is None else f"  ✓ {words.stars(stars)}")
            yield PictureButton(partial(_draw_choice, (self.pawn, Treasure.OWL), label), id="today")
        others = self.owner.others_stars(self.all_results, today, level)[:_OTHERS_SHOWN]
        lines = (f"{look.short_name(name, self._names, 12)} {words.stars(stars)}" for name, stars in others)
        yield Text("   ".join(lines), id="others", classes="dim")
        yield Box(TextButton(_("More puzzles"), id="calendar"), classes="buttons")
        yield self.status_line()

    def _draw_face(self, name: str, canvas: Canvas, has_focus: bool) -> None:
        """Results without a name are the family's."""
        chosen, people = name == self.owner.name, self.household.people
        label = canvas.look.short_name(words.printable(name) or household_name(), self._names, canvas.area.width - 2)
        if person := next((each for each in people if each.name == name), None):
            draw_face(canvas, person.player, label, has_focus, chosen=chosen, twin=twin_number(person, people))
        elif name:
            draw_face(canvas, Player(Colour.RED), label, has_focus, chosen=chosen)
        else:
            draw_option(canvas, "together", label, has_focus, chosen=chosen)

    @on(Button.Pressed, "#who PictureButton")
    def _change_person(self, event: Button.Pressed) -> None:
        self.owner = Owner.named(value_of(event), self.household)
        self.call_later(self.rebuild)

    @on(Button.Pressed, "#path")
    def _open_path(self) -> None:
        self.app.push_screen(PathScreen(self.owner.name))

    @on(Button.Pressed, "#today")
    def _open_todays(self) -> None:
        self.open_puzzle(partial(making.daily, date.today(), making.DEFAULT_LEVEL))  # it may be past midnight by now

    @on(Button.Pressed, "#calendar")
    def _open_calendar(self) -> None:
        self.app.push_screen(CalendarScreen(self.owner.name))

    def summary(self) -> str:
        return owner.summary(self.results)


def _draw_choice(pieces: Sequence[Treasure | Colour | None], label: str, canvas: Canvas, has_focus: bool) -> None:
    area, band = canvas.area.split_horizontal(-1)
    picture = Canvas(area.width, min(area.height, area.width // 2 // len(pieces)), canvas.look, "box")
    draw_corridor(picture, pieces)
    canvas.fill(area, "box")
    canvas.paste(0, centred(area, *picture.area.size).y, picture.rows)
    canvas.fill(band, "accent" if has_focus else "button")
    canvas.centre(band, label, "on-accent" if has_focus else "text", bold=has_focus)
