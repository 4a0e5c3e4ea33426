"""The scores of each person, and of each team in Together."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.geometry import Region
from textual.widgets import Button, OptionList

from doolhof.household import saved_people
from doolhof.household.household import Household
from doolhof.household.player_stats import PlayerStats, Tally, head_to_head, match_level_title, stats_by_person
from doolhof.household.teams import TeamStats, stats_by_team
from doolhof.storage.json_store import StoreError
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.menus.saved_games import SavedGamesScreen
from doolhof.tui.pieces import symbols
from doolhof.tui.results.charts import draw_bar_chart
from doolhof.tui.widgets.base import Box, Picture, Text
from doolhof.tui.widgets.controls import TextButton, value_of
from doolhof.tui.widgets.dialog import Notice, YesOrNo
from doolhof.tui.widgets.forms import ItemList, Scroll
from doolhof.tui.widgets.menu import MenuScreen

_NAME, _BAR = 17, 14  # columns for a name in the list, and for the bar of games won and lost
_CHART = 4  # rows for a chart of match levels, with its title


class ScoresScreen(MenuScreen):
    first_focus = "#people"

    def heading(self) -> str:
        return _("Scores")

    def compose_page(self) -> ComposeResult:
        self._household = household = Household(self.app.settings.names)
        self._people = stats_by_person(household)
        if error := household.errors.get("scores") or household.errors.get("people"):
            yield Text(error, classes="alert")
        elif self._people:
            yield from self._list_and_person()
        else:
            yield Text(words.no_scores())
        with Box(classes="buttons"):
            if teams := list(stats_by_team(household.results).values()):
                yield TextButton(_("Together"), teams, id="together")
            yield TextButton(_("Saved games"), id="games")

    def _list_and_person(self) -> ComposeResult:
        look = self.app.look
        everyone = [person.name for person in self._people.values()]
        names = [look.short_name(name, everyone, _NAME) for name in everyone]
        wins = [f"★ {person.wins}" for person in self._people.values()]
        lines = (name + " " * (_NAME + 1 - look.measure(name)) + each for name, each in zip(names, wins, strict=True))
        with Box(id="list-and-person"):
            yield ItemList(lines, id="people")
            with Box(id="person"):
                yield Text(id="summary")
                yield Scroll(Picture(id="against"), id="table")
                yield Picture(id="match-levels")
                yield TextButton(_("Forget this name"), id="forget")

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._person = person = list(self._people.values())[event.option_index]
        look, summary = self.app.look, self.query_one("#summary", Text)
        summary.set_classes(f"-{person.player.colour}")
        summary.show(f"{symbols.pawn(look, person.player.colour)} {look.shorten(person.name, 40)}\n{person.summary}")
        rivals = list(head_to_head(person, self._people))
        self.query_one("#against", Picture).show(_draw_against, rivals).styles.height = len(rivals)
        self.query_one(Scroll).styles.max_height = len(rivals)
        charts = self.query_one("#match-levels", Picture).show(_draw_match_levels, person)
        charts.styles.height = _CHART * len(person.match_levels)

    def on_option_list_option_selected(self) -> None:
        self.set_focus(self.query_one("#forget"))

    @on(Button.Pressed, "#together")
    def _open_teams(self, event: Button.Pressed) -> None:
        self.app.push_screen(TeamScoresScreen(value_of(event)))

    @on(Button.Pressed, "#games")
    def _open_saved_games(self) -> None:
        self.app.push_screen(SavedGamesScreen())

    @on(Button.Pressed, "#forget")
    def _ask_to_forget(self) -> None:
        title = self.app.look.with_name(_("Forget {name}?"), self._person.name, 46)
        text = _("They leave the scores, the puzzles and the people, for good.")
        self.app.push_screen(YesOrNo(title, text, _("Forget")), self._forget)

    def _forget(self, agreed: bool | None) -> None:
        if not agreed:
            return
        try:
            saved_people.forget(self._person.person_id, self._household)
        except StoreError as error:
            self.app.push_screen(Notice(_("Scores"), error.with_advice))
        self.call_later(self.rebuild, "#people")


def _draw_against(canvas: Canvas, rivals: Sequence[tuple[str, Tally]]) -> None:
    for y, (name, tally) in enumerate(rivals):
        won = round(_BAR * tally.won / max(1, tally.won + tally.lost))
        canvas.write(0, y, canvas.look.with_name(_("against {name}"), name, 22, [each for each, _tally in rivals]))
        x = canvas.write(22, y, f"{tally.won:>4} {'━' * won}", "green-text", bold=True)
        canvas.write(x, y, f"{'─' * (_BAR - won)} {tally.lost}", "alert", bold=True)


def _draw_match_levels(canvas: Canvas, person: PlayerStats) -> None:
    for number, (board, levels) in enumerate(person.match_levels.items()):
        canvas.write(0, _CHART * number, words.labelled(match_level_title(board), levels[-1]), "accent")
        area = Region(0, _CHART * number + 1, canvas.area.width, _CHART - 2)
        draw_bar_chart(canvas, area, levels, words.MATCH_LEVELS, f"{person.player.colour}-text")


_LATEST = 20  # games for which a star shows how they ended


class TeamScoresScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "back", show=False)]

    def __init__(self, teams: Sequence[TeamStats]) -> None:
        super().__init__()
        self._teams = teams

    def heading(self) -> str:
        return _("Together")

    def footer_labels(self) -> dict[str, str]:
        return {Command.CANCEL: ""}

    def compose_page(self) -> ComposeResult:
        with VerticalScroll(id="teams"):
            for team in self._teams:
                title = team.title(partial(self.app.look.name, table=[each.player for each in team.entrants]))
                stars = "".join("★" if game.won else "☆" for game in team.games[-_LATEST:])
                yield Text(f"{title}  {stars}", classes="accent")
                yield Text(team.summary, classes="team-summary")
