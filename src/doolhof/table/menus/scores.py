"""Scores: the last seven days, all time, and a page for each person."""

from collections.abc import Callable
from functools import partial

from doolhof.household.household import Household
from doolhof.household.player_stats import PlayerStats
from doolhof.household.teams import stats_by_team
from doolhof.table.menus.position import MenuPage, MenuPosition
from doolhof.table.menus.puzzles import PuzzlesMenu
from doolhof.table.menus.values import Item, Layout, Menu, Section, face, prize
from doolhof.table.score_pages import PersonPage, Standing, WeekPage
from doolhof.text import words
from doolhof.text.language import _

_GAMES_CHARTED, _STARS_SHOWN = 10, 12


class _WithPeople(MenuPage):
    def __init__(self, position: MenuPosition) -> None:
        super().__init__(position)
        self._household = self.table.household()
        self._week = WeekPage(self._household)

    def _opens(self, person: PlayerStats) -> Callable[[], None]:
        page = partial(PersonPage, person.person_id, self._week.everyone, self._household)
        return lambda: self.position.open(partial(PersonMenu, page=page(), household=self._household))


class ScoresMenu(_WithPeople):
    def menu(self) -> Menu:
        week = self._week
        alone = [Item(each.name, pictures=(face(each.player),), note=results.in_full) for each, results in week.alone]
        text = self._household.errors.get("scores") or ("" if week.everyone else words.no_scores())
        sections = [
            Section(Layout.FACES, list(map(self._face, week.family)), week.title if week.family else "", text),
            Section(Layout.ROWS, alone, _("Alone with the computer")),
            Section(Layout.BUTTONS, [Item(_("All time"), self.position.opens(AllTimeMenu), ("cup",))]),
        ]
        footnote = _("All saved games are in the terminal, to look back on or to delete.")
        return Menu(words.labelled(_("Scores"), _("the last seven days")), sections, footnote=footnote)

    def _face(self, standing: Standing) -> Item:
        person, results = standing
        note = "\n".join([words.games_as_stars(results.won[-_STARS_SHOWN:]), results.summary, results.help_note])
        note = note.strip() if results.won else ""
        return Item(person.name, self._opens(person), (face(person.player),), note, key=person.person_id)


class AllTimeMenu(_WithPeople):
    def menu(self) -> Menu:
        people = [
            Item(each.name, self._opens(each), (face(each.player),), each.summary, key=each.person_id)
            for each in self._week.everyone.values()
        ]
        teams = [Item(team.title(), note=team.summary) for team in stats_by_team(self._household.results).values()]
        sections = [
            Section(Layout.ROWS, people, _("Race and Chase"), "" if people else words.no_scores()),
            Section(Layout.ROWS, teams, _("Together")),
        ]
        return Menu(words.labelled(_("Scores"), _("all time")), sections)


class PersonMenu(MenuPage):
    def __init__(self, position: MenuPosition, page: PersonPage, household: Household) -> None:
        super().__init__(position)
        self._page, self._household = page, household

    def menu(self) -> Menu:
        page = self._page
        prizes = [
            Item(words.treasure(treasure), None, (prize(page.prize_kind, treasure, is_earned),), note, is_earned)
            for treasure, is_earned, note in page.prizes
        ]
        rivals = [
            Item(
                _("against {name}", name=name),
                note=f"{tally.won} – {tally.lost}",
                share=tally.won / max(1, tally.won + tally.lost),
            )
            for name, tally in page.rivals
        ]
        layout = Layout.STICKERS if page.has_stickers else Layout.MEDALS
        sections = [
            Section(layout, prizes, page.prizes_title, self._household.errors.get("stickers", "")),
            Section(Layout.BUTTONS, self._offers(), text=page.medal_task if page.next_medal else ""),
            *([] if page.has_stickers else [self._chart()]),
            Section(Layout.ROWS, rivals, page.stats.summary, "\n".join(page.facts)),
        ]
        return Menu(page.stats.name, sections, footnote=_("To forget this name, open Scores in the terminal."))

    def _offers(self) -> list[Item]:
        page, position = self._page, self.position
        offers = [Item(_("Puzzles"), position.opens(partial(PuzzlesMenu, name=page.player.name)), ("key",))]
        if page.next_medal:
            start = partial(position.begin, partial(self.table.games.start, page.medal_game))
            offers.insert(0, Item(page.medal_offer, start, (prize("medal", page.next_medal.treasure),)))
        return offers

    def _chart(self) -> Section:
        bars = [
            Item(f"{game.day:%m-%d}", note=f"{game.taken}/{game.chances}", share=game.share)
            for game in self._page.finds_seen[-_GAMES_CHARTED:]
        ]
        return Section(Layout.CHART, bars, _("Finds seen in each game"), "" if bars else self._page.no_finds_seen)
