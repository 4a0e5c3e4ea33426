"""Scores: the last seven days by faces, and everyone's and every team's of all time."""

from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.widgets import Button, OptionList

from doolhof.household.household import Household
from doolhof.household.player_stats import PlayerStats
from doolhof.household.teams import stats_by_team
from doolhof.storage.people import twin_number
from doolhof.table.score_pages import PersonPage, Standing, WeekPage
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.menus.person_page import PersonScreen
from doolhof.tui.menus.saved_games import SavedGamesScreen
from doolhof.tui.pieces import symbols
from doolhof.tui.pieces.pictures import draw_face
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.controls import Faces, PictureButton, TextButton, value_of
from doolhof.tui.widgets.forms import ItemList, Scroll
from doolhof.tui.widgets.menu import MenuScreen

_NAME = 17  # columns for a name in a list
_STARS_FOR_A_PERSON, _STARS_FOR_A_TEAM = 12, 20  # the latest games, for which a star shows how they ended


class _WithPeople(MenuScreen):
    def __init__(self) -> None:
        super().__init__()
        self._read_scores()

    def _read_scores(self) -> None:
        self._household = Household(self.app.settings.names)
        self._week = WeekPage(self._household)
        self._is_outdated = False

    def _open(self, person: PlayerStats) -> None:
        self._is_outdated = True  # they may be forgotten there
        page = PersonPage(person.person_id, self._week.everyone, self._household)
        self.app.push_screen(PersonScreen(page, self._household))

    @on(events.ScreenResume)
    async def _follow_scores(self) -> None:
        if self.is_active and self._is_outdated:
            self._read_scores()
            await self.rebuild()

    def _name_in_a_list(self, person: PlayerStats) -> str:
        look = self.app.look
        name = look.short_name(person.name, [each.name for each in self._week.everyone.values()], _NAME)
        return f"{symbols.pawn(look, person.player.colour)} {name}{' ' * (_NAME - look.measure(name))}"


class ScoresScreen(_WithPeople):
    def heading(self) -> str:
        return words.labelled(_("Scores"), _("the last seven days"))

    def compose_page(self) -> ComposeResult:
        week, errors = self._week, self._household.errors
        if error := errors.get("scores") or errors.get("people"):
            yield Text(error, classes="alert")
        elif not week.everyone:
            yield Text(words.no_scores(), classes="centred")
        else:
            yield from self._compose_week()
        with Box(classes="buttons"):
            if week.everyone and not error:
                yield TextButton(_("All time"), id="all-time")
            yield TextButton(_("Saved games"), id="games")

    def _compose_week(self) -> ComposeResult:
        week = self._week
        yield Text(week.title, classes="accent centred")
        if week.family:
            yield Faces(*(self._column(*each) for each in enumerate(week.family)), id="family")
        if week.alone:
            yield Text(_("Alone with the computer"), id="alone-title", classes="accent centred")
            lines = (f"{self._name_in_a_list(person)} {results.in_full}" for person, results in week.alone)
            yield Scroll(Text("\n".join(lines)), id="alone")

    def _column(self, number: int, standing: Standing) -> Box:
        person, results = standing
        lines = [results.summary, results.help_note] if results.won else []
        return Box(
            PictureButton(partial(self._draw_face, person), person, id=f"person-{number}"),
            Text(words.games_as_stars(results.won[-_STARS_FOR_A_PERSON:]), classes="accent centred"),
            Text("\n".join(lines).strip(), classes="centred"),
            classes="standing",
        )

    def _draw_face(self, person: PlayerStats, canvas: Canvas, has_focus: bool) -> None:
        names, saved = [each.person.name for each in self._week.family], self._household.person(person.person_id)
        label = canvas.look.short_name(person.name, names, canvas.area.width - 2)
        twin = twin_number(saved, self._household.people) if saved else 0
        draw_face(canvas, person.player, label, has_focus, chosen=False, twin=twin)

    @on(Button.Pressed, ".standing PictureButton")
    def _open_person(self, event: Button.Pressed) -> None:
        self._open(value_of(event))

    @on(Button.Pressed, "#all-time")
    def _open_all_time(self) -> None:
        self._is_outdated = True
        self.app.push_screen(AllTimeScreen())

    @on(Button.Pressed, "#games")
    def _open_saved_games(self) -> None:
        self.app.push_screen(SavedGamesScreen())


class AllTimeScreen(_WithPeople):
    def heading(self) -> str:
        return words.labelled(_("Scores"), _("all time"))

    def compose_page(self) -> ComposeResult:
        people = self._week.everyone.values()
        yield Text(_("Race and Chase"), classes="accent")
        yield ItemList((f"{self._name_in_a_list(each)} {each.summary}" for each in people), id="people")
        if teams := stats_by_team(self._household.results).values():
            yield Text(_("Together"), id="teams-title", classes="accent")
        with Scroll(id="teams"):
            for team in teams:
                title = team.title(partial(self.app.look.name, table=[each.player for each in team.entrants]))
                yield Text(f"{title}  {words.games_as_stars([game.won for game in team.games[-_STARS_FOR_A_TEAM:]])}")
                yield Text(team.summary, classes="dim team-summary")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._open(list(self._week.everyone.values())[event.option_index])
