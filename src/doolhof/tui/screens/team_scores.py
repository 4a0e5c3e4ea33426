"""The scores of Together games: each team's games, wins and fewest candles used."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from doolhof.household.teams import TeamStats
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.screens.reading import ReadingScreen
from doolhof.tui.widgets.base import Text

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
