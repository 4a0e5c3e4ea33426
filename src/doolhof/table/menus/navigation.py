"""Which screens have menus, and where each is in them. A screen can choose only what its own menu offers."""

from enum import StrEnum, auto

from doolhof.session.actions import Change
from doolhof.storage.people import Person
from doolhof.table.games import WholeGame
from doolhof.table.menus.other_screens import InviteMenu, PhonesMenu
from doolhof.table.menus.position import MenuPosition
from doolhof.table.menus.settings import SettingsMenu
from doolhof.table.menus.start import StartMenu
from doolhof.table.menus.values import Menu
from doolhof.table.questions import YES, Question, Topic, yes_or_no
from doolhof.table.screens import Screen
from doolhof.table.state import not_on_this_screen, too_late
from doolhof.table.table import Table
from doolhof.table.updates import Event
from doolhof.text.language import _


class HostMenu(StrEnum):
    """Those that this computer's browser can also open during a game."""

    PHONES = auto()
    INVITE = auto()
    SETTINGS = auto()


class Menus:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._positions: dict[Screen, MenuPosition] = {}
        table.listeners.append(self._follow)

    def position_of(self, screen: Screen) -> MenuPosition:
        """Raises `Refusal` for a screen without menus."""
        if not screen.has_menus:
            raise not_on_this_screen()
        position = self._positions.setdefault(screen, MenuPosition(self._table, screen))
        if self._table.playing is None and not position.pages:
            position.open(StartMenu)
        return position

    def shown_on(self, screen: Screen) -> Menu | None:
        """None while it shows what is being played."""
        pages = self.position_of(screen).pages if screen.has_menus else []
        return pages[-1].menu() if pages else None

    def choose(self, screen: Screen, key: str, person: Person | None = None) -> None:
        """Raises `Refusal`."""
        pages = self.position_of(screen).pages
        items = (item for page in pages[-1:] for section in page.menu().sections for item in section.items)
        item = next((each for each in items if each.id == key), None)
        if item and item.add_person and person:
            item.add_person(person)
        elif item and item.act:
            item.act()
        else:
            raise too_late()

    def go_back(self, screen: Screen) -> None:
        pages = self.position_of(screen).pages
        del pages[-1:]
        if len(pages) == 1 and isinstance(pages[0], StartMenu):
            pages.clear()  # so that it is made again, with whoever has been added since

    def open(self, screen: Screen, which: HostMenu) -> None:
        if not (screen.is_host and self._table.host):
            raise not_on_this_screen()
        pages = {HostMenu.PHONES: PhonesMenu, HostMenu.INVITE: InviteMenu, HostMenu.SETTINGS: SettingsMenu}
        self.position_of(screen).open(pages[which])

    def go_to_start(self, screen: Screen) -> None:
        """If a game is unfinished, the table is asked first. Raises `Refusal`."""
        table, playing = self._table, self.position_of(screen).table.now_playing
        if not (isinstance(playing, WholeGame) and table.games.is_under_way):
            table.stop()
            return
        text = playing.session.why_not_saved() or _("The game is saved. Choose Continue to go on with it later.")
        title, answers = _("Stop this game for everyone?"), yes_or_no(_("Stop"))
        question = Question(
            Topic.STOP, title, text, answers, lambda each: each is screen or each.is_host, needs_care=True
        )
        table.questions.ask(
            Topic.STOP,
            question,
            lambda: table.playing is playing and screen.is_online,
            lambda _screen, key: table.stop() if key == YES else None,
        )

    def _follow(self, event: Event) -> None:
        if event.cause is Change.PLAYING:
            self._positions = {}
        self._positions = {screen: each for screen, each in self._positions.items() if screen.has_menus}
