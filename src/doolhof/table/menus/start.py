"""The start screen, and Continue."""

from functools import partial

from doolhof.session.actions import Refusal
from doolhof.session.saving import as_played
from doolhof.storage.people import Person
from doolhof.storage.saves import Entry, Opened
from doolhof.table.games import describe_save
from doolhof.table.menus.new_game import NewGameMenu
from doolhof.table.menus.other_screens import InviteMenu, PhonesMenu
from doolhof.table.menus.position import MenuPage, MenuPosition
from doolhof.table.menus.puzzles import PuzzlesMenu
from doolhof.table.menus.scores import ScoresMenu
from doolhof.table.menus.settings import SettingsMenu
from doolhof.table.menus.values import Item, Layout, Menu, Section, face
from doolhof.text import words
from doolhof.text.language import _


class StartMenu(MenuPage):
    def __init__(self, position: MenuPosition) -> None:
        super().__init__(position)
        self._last = next(self.table.games.unfinished(), None)
        self._little_ones = [person for person in self.table.household().people if person.little]

    def menu(self) -> Menu:
        position, opens = self.position, self.position.opens
        play = [Item(_("New game"), opens(NewGameMenu), ("play",), is_main=self._last is None)]
        if self._last:
            players = as_played(self._last[1]).players
            play.insert(
                0, Item(_("Continue"), self._continue, tuple(map(face, players)), words.names(players), is_main=True)
            )
        others = [
            Item(_("Learn"), partial(position.begin, self.table.exercises.start_lesson), ("tip",)),
            Item(_("Puzzles"), opens(PuzzlesMenu), ("key",)),
            Item(_("Scores"), opens(ScoresMenu), ("cup",)),
        ]
        if self.screen.is_host and self.table.host:
            others += [
                Item(_("Phones"), opens(PhonesMenu), ("phone",)),
                Item(_("Invite"), opens(InviteMenu), ("together",)),
                Item(_("Settings"), opens(SettingsMenu), ("gear",)),
            ]
        little_ones = list(map(self._alone, self._little_ones))
        return Menu(
            "", [Section(Layout.LARGE, play), Section(Layout.FACES, little_ones), Section(Layout.ICONS, others)]
        )

    def _alone(self, person: Person) -> Item:
        start = partial(self.position.begin, partial(self.table.games.start_for_little_one, person.id))
        return Item(f"▶ {person.name}", start, (face(person.player),), key=person.id)

    def _continue(self) -> None:
        offered = self.table.games.to_continue()  # the terminal may have played on
        if len(offered) == 1:
            _resume(self.position, offered[0][0])
        else:
            self.position.open(partial(ContinueMenu, offered=offered))


class ContinueMenu(MenuPage):
    def __init__(self, position: MenuPosition, offered: list[tuple[Entry, Opened]]) -> None:
        super().__init__(position)
        self._offered = offered

    def menu(self) -> Menu:
        games = []
        for entry, opened in self._offered:
            players, resume = as_played(opened).players, partial(_resume, self.position, entry)
            faces, about = tuple(map(face, players)), describe_save(entry, opened)
            games.append(Item(words.names(players), resume, faces, about, key=entry.name))
        footnote = _("All saved games are in the terminal, to look back on or to delete.")
        return Menu(_("Continue"), [Section(Layout.LARGE, games)], footnote=footnote)


def _resume(position: MenuPosition, entry: Entry) -> None:
    def resume() -> None:
        if not position.table.games.resume(entry):
            raise Refusal(_("That game can no longer be opened."))

    position.begin(resume)
