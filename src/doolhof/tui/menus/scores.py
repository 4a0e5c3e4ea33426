"""The scores of each person, and of each team in Together."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text as RichText
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.geometry import Region
from textual.widgets import DataTable, OptionList

from doolhof.household import saved_people
from doolhof.household.household import Household
from doolhof.household.player_stats import PlayerStats, head_to_head, match_level_title, stats_by_person
from doolhof.household.teams import TeamStats, stats_by_team
from doolhof.storage.json_store import StoreError
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.canvas.strips import style_of
from doolhof.tui.menus.saved_games import SavedGamesScreen
from doolhof.tui.pieces import symbols
from doolhof.tui.results.charts import draw_bar_chart
from doolhof.tui.widgets.base import Box, Picture, Text
from doolhof.tui.widgets.controls import ActionButton, ItemList
from doolhof.tui.widgets.dialog import Answer, Notice, Question
from doolhof.tui.widgets.menu import MenuScreen, ReadingScreen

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
                yield ActionButton(_("Together"), self.opener(partial(TeamScoresScreen, teams)), id="together")
            yield ActionButton(_("Saved games"), self.opener(SavedGamesScreen), id="games")

    def _list_and_person(self) -> ComposeResult:
        look = self.app.look
        names = [look.shorten(person.name, _NAME) for person in self._people.values()]
        wins = [f"★ {person.wins}" for person in self._people.values()]
        lines = (name + " " * (_NAME + 1 - look.measure(name)) + each for name, each in zip(names, wins, strict=True))
        with Box(id="list-and-person"):
            yield ItemList(lines, id="people")
            with Box(id="person"):
                yield Text(id="summary")
                table: DataTable[RichText] = DataTable(show_header=False, cursor_type="none", cell_padding=0)
                table.can_focus = False
                yield table
                yield Picture(id="match-levels")
                yield ActionButton(_("Forget this name"), self._ask_to_forget, id="forget")

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._person = person = list(self._people.values())[event.option_index]
        look, summary, table = self.app.look, self.query_one("#summary", Text), self.query_one(DataTable)
        summary.set_classes(f"-{person.player.colour}")
        summary.show(f"{symbols.pawn(look, person.player.colour)} {look.shorten(person.name, 40)}\n{person.summary}")
        table.clear(columns=True).add_columns("", "")
        for name, tally in head_to_head(person, self._people):
            won = round(_BAR * tally.won / max(1, tally.won + tally.lost))
            bar = RichText(look.spell(f"{tally.won:>4} {'━' * won}"), style_of(look, "green-text", "page", True))
            bar.append(look.spell(f"{'─' * (_BAR - won)} {tally.lost}"), style_of(look, "alert", "page", True))
            table.add_row(RichText(look.shorten(_("against {name}", name=name), 22)), bar)
        table.styles.max_height = table.row_count
        charts = self.query_one("#match-levels", Picture).show(_draw_match_levels, person)
        charts.styles.height = _CHART * len(person.match_levels)

    def on_option_list_option_selected(self) -> None:
        self.set_focus(self.query_one("#forget"))

    def _ask_to_forget(self) -> None:
        title = self.app.look.with_name(_("Forget {name}?"), self._person.name, 46)
        text = _("They leave the scores, the puzzles and the people, for good.")
        self.app.push_screen(Question(title, text, Answer(_("Forget"), self._forget)))

    def _forget(self) -> None:
        try:
            saved_people.forget(self._person.person_id, self._household)
        except StoreError as error:
            self.app.push_screen(Notice(_("Scores"), error.with_advice))
        self.call_later(self.rebuild, "#people")


def _draw_match_levels(canvas: Canvas, person: PlayerStats) -> None:
    for number, (board, levels) in enumerate(person.match_levels.items()):
        canvas.write(0, _CHART * number, words.labelled(match_level_title(board), levels[-1]), "accent")
        area = Region(0, _CHART * number + 1, canvas.area.width, _CHART - 2)
        draw_bar_chart(canvas, area, levels, words.MATCH_LEVELS, f"{person.player.colour}-text")


_NAME = 14  # columns for each name
_LATEST = 20  # games for which a star shows how they ended


class TeamScoresScreen(ReadingScreen):
    def __init__(self, teams: Sequence[TeamStats]) -> None:
        super().__init__()
        self._teams = teams

    def heading(self) -> str:
        return _("Together")

    def compose_page(self) -> ComposeResult:
        with VerticalScroll(id="teams", can_focus=False):
            for team in self._teams:
                title = team.title(lambda player: self.app.look.shorten(words.name(player), _NAME))
                stars = "".join("★" if game.won else "☆" for game in team.games[-_LATEST:])
                yield Text(f"{title}  {stars}", classes="accent")
                yield Text(team.summary, classes="team-summary")
