"""New game: who plays, the kind, the size, and Start."""

from dataclasses import replace
from functools import partial

from doolhof.engine import Level
from doolhof.session.actions import Refusal
from doolhof.storage.people import Person
from doolhof.table.menus.position import MenuPage, MenuPosition
from doolhof.table.menus.values import Item, Layout, Menu, Section, face
from doolhof.table.new_game import SIZES, Face, NewGame
from doolhof.text import words
from doolhof.text.kinds import WORDINGS
from doolhof.text.language import _


class NewGameMenu(MenuPage):
    def __init__(self, position: MenuPosition) -> None:
        super().__init__(position)
        self._new_game = NewGame(self.table.household)

    def menu(self) -> Menu:
        new_game, setup, plan = self._new_game, self._new_game.setup, self._new_game.plan
        add = [
            Item(f"+ {_('Person')}", add_person=self._add_person),
            Item(f"+ {_('Computer')}", partial(new_game.add, Level.MATCH)),
            Item(f"+ {_('Player')}", partial(new_game.add, None)),
        ]
        kinds = [
            Item(
                _(each.name),
                partial(new_game.change, replace(setup, kind=kind)),
                (each.icon,),
                chosen=kind is setup.kind,
            )
            for kind, each in WORDINGS.items()
        ]
        sizes = [
            Item(_(label), partial(new_game.change, setup.with_size(size)), (icon,), chosen=size is setup.size)
            for size, (icon, label) in SIZES.items()
        ]
        switches = [Item(_("Fair game"), partial(new_game.set_fair, fair=not setup.fair), chosen=setup.fair)]
        if plan and new_game.can_be_evened_out:
            is_even = bool(plan.kind.even)
            switches.append(
                Item(_("Even it out"), partial(new_game.change, replace(setup, even=not is_even)), chosen=is_even)
            )
        sections = [
            Section(Layout.FACES, [self._face(each, plan.stacks if plan else ()) for each in new_game.faces]),
            Section(Layout.BUTTONS, add),
            Section(Layout.ICONS, kinds),
            Section(Layout.ICONS, sizes),
            Section(Layout.BUTTONS, switches, text=new_game.error or new_game.about),
            Section(Layout.BUTTONS, [Item(_("Start"), self._start, ("play",), is_main=True)]),
        ]
        return Menu(_("Who plays?"), sections, footnote=_("More options, and changing a person, are in the terminal."))

    def _face(self, each: Face, stacks: tuple[int, ...]) -> Item:
        note = words.card_count(stacks[each.seat]) if stacks and each.seat is not None else ""
        choose, key = partial(self._new_game.choose, each), each.person_id or f"seat {each.seat}"
        return Item(each.label, choose, (face(each.player),), note, chosen=each.seat is not None, key=key)

    def _add_person(self, person: Person) -> None:
        self.table.people.add(self.screen, person, partial(self._new_game.person_changed, is_new=True))

    def _start(self) -> None:
        if not self._new_game.setup.seats:
            raise Refusal(self._new_game.about)
        self.position.begin(partial(self.table.games.start, self._new_game.setup))
