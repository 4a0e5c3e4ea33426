"""The code for phones, and the link for guests."""

from collections.abc import Callable
from functools import partial

from doolhof.table.menus.position import MenuPage
from doolhof.table.menus.values import Item, Layout, Menu, Section, face
from doolhof.table.screens import Place, Screen, where_played
from doolhof.text import words
from doolhof.text.language import _


class PhonesMenu(MenuPage):
    def menu(self) -> Menu:
        if not self.host.home_url:
            turn_on = Item(_("Show the code"), partial(self.host.listen, Place.HOME), ("phone",), is_main=True)
            return Menu(_("Phones"), [Section(Layout.LARGE, [turn_on], text=words.what_phones_mean())])
        steps = f"{_('Put your phone on the same Wi-Fi.')} {_('Scan the code, or type the address.')}"
        return Menu(_("Phones"), [Section(Layout.FACES, self._people(), text=steps)], self.host.home_url)

    def _people(self) -> list[Item]:
        """Choosing someone who is on another screen frees their seat."""
        table, items = self.table, []
        for seat, person in enumerate(table.session.people if table.playing else ()):
            screen = table.screen_of(seat)
            free = partial(self._ask_to_free, seat, screen) if screen and screen is not table.screens.main else None
            if not person.bot:
                items.append(Item(words.name(person), free, (face(person),), where_played(screen), key=person.colour))
        return items

    def _ask_to_free(self, seat: int, screen: Screen) -> None:
        table, playing = self.table, self.table.playing
        title = _("Free {name}'s seat?", name=words.name(table.session.people[seat]))
        table.questions.confirm(
            self.screen,
            title,
            "",
            yes=_("Free"),
            still_holds=lambda: table.playing is playing and table.screen_of(seat) is screen,
            then=partial(table.seating.free, screen),
        )


class InviteMenu(MenuPage):
    def menu(self) -> Menu:
        link, admission, title = self.host.link, self.table.admission, _("Someone far away")
        if not link.is_made:
            make = [Item(_("Make a link"), partial(self.host.listen, Place.FAR_AWAY), ("together",), is_main=True)]
            return Menu(title, [Section(Layout.LARGE, make if link.can_be_made else [], text=link.text)])
        guests = [
            Item(
                admission.describe(guest),
                partial(admission.ask_about, self.screen, guest),
                guest.treasures,
                key=str(id(guest)),
            )
            for guest in admission.guests
        ]
        buttons = [
            Item(_("Make a new link"), partial(self._ask_first, _("Make a new link"), self._replace_link)),
            Item(_("Withdraw the link"), partial(self._ask_first, _("Withdraw the link"), self.host.withdraw_link)),
        ]
        return Menu(title, [Section(Layout.ROWS, guests, text=link.text), Section(Layout.BUTTONS, buttons)], link.url)

    def _replace_link(self) -> None:
        self.host.withdraw_link()
        self.host.listen(Place.FAR_AWAY)

    def _ask_first(self, title: str, carry_out: Callable[[], None]) -> None:
        text = _("Every guest leaves, and the link stops working.")
        self.table.questions.confirm(
            self.screen, title, text, still_holds=lambda: self.host.link.is_made, then=carry_out
        )
