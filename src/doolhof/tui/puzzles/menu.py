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
from doolhof.training.puzzles import making, owner, path, stickers
from doolhof.training.puzzles.owner import Owner, household_name
from doolhof.tui.canvas.grid import Canvas, centred
from doolhof.tui.pieces.pictures import draw_corridor, draw_face, draw_option
from doolhof.tui.puzzles.base import PuzzleMenu
from doolhof.tui.puzzles.calendar import CalendarScreen
from doolhof.tui.puzzles.path import PathScreen
from doolhof.tui.puzzles.stickers import StickerSheetScreen
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.controls import Faces, PictureButton, TextButton, value_of

_OTHERS_SHOWN = 3


class PuzzlesScreen(PuzzleMenu):
    def __init__(self, person: str | None = None) -> None:
        """By default it is for whoever solved the last puzzle."""
        super().__init__(person or "")
        self._names = [each.name for each in owner.to_choose_from(self.household)]
        self.owner = owner.first_chosen(self.household, person)
        self.first_focus = "#path" if self._is_little else "#today"

    def heading(self) -> str:
        return _("Puzzles")

    def compose_page(self) -> ComposeResult:
        if len(self._names) > 1:
            with Faces(id="who"):
                for number, name in enumerate(self._names):
                    yield PictureButton(partial(self._draw_face, name), name, id=f"who-{number}")
        yield from self._compose_for_stickers() if self._is_little else self._compose_for_stars()
        yield self.status_line()

    @property
    def _is_little(self) -> bool:
        return self.owner.is_little(self.household)

    def _compose_for_stars(self) -> ComposeResult:
        look, level, today = self.app.look, making.DEFAULT_LEVEL, date.today()
        yield Text(_("One pawn, one treasure. Par is the fewest turns to reach it."), classes="dim centred")
        stars = owner.stars_on(self.results, today, level)
        progress = f"{len(path.stars(self.results))}/{len(path.NUMBERS)}"
        todays_result = "" if stars is None else f"  ✓ {words.stars(stars)}"
        yield self._path_and_today(progress, Treasure.CROWN, todays_result, Treasure.OWL)
        others = self.owner.others_stars(self.household.puzzle_results, today, level)[:_OTHERS_SHOWN]
        lines = (f"{look.short_name(name, self._names, 12)} {words.stars(stars)}" for name, stars in others)
        yield Text("   ".join(lines), id="others", classes="dim")
        yield Box(TextButton(_("More puzzles"), id="calendar"), classes="buttons")

    def _compose_for_stickers(self) -> ComposeResult:
        """Its rows are where they are for anyone else, so that the faces stay in their place."""
        own, today = self.household.stickers_of(self.owner.id), date.today()
        yield Text(_("One push, one treasure, and a sticker to keep."), classes="dim centred")
        following, tick = stickers.treasure_of(stickers.next_number(own)), "  ✓" * stickers.is_solved(own, today)
        yield self._path_and_today(stickers.progress(own), following, tick, stickers.treasure_on(today))
        yield Text(id="others")
        yield Box(Text(), classes="buttons")

    def _path_and_today(self, progress: str, on_path: Treasure, todays_result: str, todays: Treasure) -> Box:
        path_label, todays_label = f"{_('The path')}  {progress}", _("Today's puzzle") + todays_result
        return Box(
            PictureButton(partial(_draw_choice, (self.pawn, None, on_path), path_label), id="path"),
            PictureButton(partial(_draw_choice, (self.pawn, todays), todays_label), id="today"),
            id="path-and-today",
            classes="equal",
        )

    def path_screen(self) -> PuzzleMenu:
        return (StickerSheetScreen if self._is_little else PathScreen)(self.owner.name)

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
        self.app.push_screen(self.path_screen())

    @on(Button.Pressed, "#today")
    def _open_todays(self) -> None:
        today = date.today()  # it may be past midnight by now
        if self._is_little:
            self.app.table.exercises.start_sticker(stickers.daily(today), self.owner.id)
        else:
            self.open_puzzle(partial(making.daily, today, making.DEFAULT_LEVEL))

    @on(Button.Pressed, "#calendar")
    def _open_calendar(self) -> None:
        self.app.push_screen(CalendarScreen(self.owner.name))

    def summary(self) -> str:
        return "" if self._is_little else owner.summary(self.results)


def _draw_choice(pieces: Sequence[Treasure | Colour | None], label: str, canvas: Canvas, has_focus: bool) -> None:
    area, band = canvas.area.split_horizontal(-1)
    picture = Canvas(area.width, min(area.height, area.width // 2 // len(pieces)), canvas.look, "box")
    draw_corridor(picture, pieces)
    canvas.fill(area, "box")
    canvas.paste(0, centred(area, *picture.area.size).y, picture.rows)
    canvas.fill(band, "accent" if has_focus else "button")
    canvas.centre(band, label, "on-accent" if has_focus else "text", bold=has_focus)
