"""The scores of each person, and of each team in Together."""

from collections.abc import Callable
from functools import partial

from doolhof.household.player_stats import PlayerStats, head_to_head, stats_by_person
from doolhof.household.teams import stats_by_team
from doolhof.table.menus.position import MenuPage, MenuPosition
from doolhof.table.menus.values import Item, Layout, Menu, Section, face
from doolhof.text import words
from doolhof.text.language import _


class ScoresMenu(MenuPage):
    def __init__(self, position: MenuPosition) -> None:
        super().__init__(position)
        self._household = self.table.household()
        self._people = stats_by_person(self._household)

    def menu(self) -> Menu:
        people = [
            Item(each.name, self._opens(each), (face(each.player),), f"★ {each.wins}", key=each.person_id)
            for each in self._people.values()
        ]
        teams = [Item(team.title(), note=team.summary) for team in stats_by_team(self._household.results).values()]
        text = self._household.errors.get("scores") or ("" if people else words.no_scores())
        sections = [
            Section(Layout.FACES, people, text=text),
            Section(Layout.ROWS, teams, _("Together") if teams else ""),
        ]
        return Menu(
            _("Scores"), sections, footnote=_("All saved games are in the terminal, to look back on or to delete.")
        )

    def _opens(self, person: PlayerStats) -> Callable[[], None]:
        return self.position.opens(partial(PersonMenu, person=person, people=self._people))


class PersonMenu(MenuPage):
    def __init__(self, position: MenuPosition, person: PlayerStats, people: dict[str, PlayerStats]) -> None:
        super().__init__(position)
        self._person, self._people = person, people

    def menu(self) -> Menu:
        rivals = [
            Item(
                _("against {name}", name=name),
                note=f"{tally.won} – {tally.lost}",
                share=tally.won / max(1, tally.won + tally.lost),
            )
            for name, tally in head_to_head(self._person, self._people)
        ]
        return Menu(self._person.name, [Section(Layout.ROWS, rivals, self._person.summary)])
