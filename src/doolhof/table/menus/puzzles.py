"""Puzzles: who plays, and then the path, today's puzzle or another."""

import random
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from doolhof.storage.results import Result
from doolhof.table.menus.position import MenuPage, MenuPosition
from doolhof.table.menus.values import Item, Layout, Menu, Section, face, prize
from doolhof.text import words
from doolhof.text.language import _
from doolhof.training.puzzles import making, owner, path, stickers
from doolhof.training.puzzles.owner import Owner

_DAYS_OFFERED = 20
_PATH_PICTURES = ("hedge+EW+key", "hedge+EW", "hedge+EW+crown")


class _ForAnOwner(MenuPage):
    def __init__(self, position: MenuPosition, name: str | None = None) -> None:
        super().__init__(position)
        self._household = self.table.household()
        self._owner = owner.first_chosen(self._household, name)

    @property
    def _results(self) -> list[Result]:
        return self._owner.own(self._household.puzzle_results)

    def _begins(self, make: Callable[[], making.Puzzle]) -> Callable[[], None]:
        return partial(self.position.begin_puzzle, make, self._owner.name)

    def _begins_sticker(self, make: Callable[[], stickers.StickerPuzzle]) -> Callable[[], None]:
        return partial(self.position.begin, lambda: self.table.exercises.start_sticker(make(), self._owner.id))

    def _status(self, usual: str) -> str:
        if self.position.is_making_a_puzzle:
            return _("Making a puzzle…")
        return self._household.errors.get("puzzles") or self._household.errors.get("stickers") or usual


class PuzzlesMenu(_ForAnOwner):
    def menu(self) -> Menu:
        owners = owner.to_choose_from(self._household)
        faces = Section(Layout.FACES, list(map(self._face, owners)) if len(owners) > 1 else [])
        if self._owner.is_little(self._household):
            return Menu(_("Puzzles"), [faces, self._for_stickers()], footnote=self._status(""))
        return Menu(_("Puzzles"), [faces, *self._for_stars()], footnote=self._status(owner.summary(self._results)))

    def _for_stars(self) -> list[Section]:
        results, name, opens = self._results, self._owner.name, self.position.opens
        stars = owner.stars_on(results, date.today(), making.DEFAULT_LEVEL)
        today = self._begins(lambda: making.daily(date.today()))  # it may be past midnight by then
        progress = f"{len(path.stars(results))}/{len(path.NUMBERS)}"
        puzzles = [
            Item(_("The path"), opens(partial(PathMenu, name=name)), _PATH_PICTURES, progress),
            Item(
                _("Today's puzzle"), today, ("hedge+EW+owl",), "" if stars is None else words.stars(stars), is_main=True
            ),
        ]
        return [
            Section(Layout.LARGE, puzzles, text=_("One pawn, one treasure. Par is the fewest turns to reach it.")),
            Section(Layout.BUTTONS, [Item(_("More puzzles"), opens(partial(MorePuzzlesMenu, name=name)))]),
        ]

    def _for_stickers(self) -> Section:
        own, today = self._household.stickers_of(self._owner.id), date.today()
        sheet = self.position.opens(partial(StickersMenu, name=self._owner.name))
        pictures = tuple(prize("sticker", each) for each in stickers.STICKERS[:3])
        todays = prize("sticker", stickers.treasure_on(today))
        daily = self._begins_sticker(lambda: stickers.daily(date.today()))
        return Section(
            Layout.LARGE,
            [
                Item(_("The path"), sheet, pictures, stickers.progress(own), is_main=True),
                Item(_("Today's puzzle"), daily, (todays,), "✓" if stickers.is_solved(own, today) else ""),
            ],
        )

    def _face(self, each: Owner) -> Item:
        person = self._household.person(each.id)
        picture = face(person.player) if person else "red-pawn" if each.name else "together"
        return Item(
            each.label, partial(self._choose, each), (picture,), chosen=each == self._owner, key=f"for {each.id}"
        )

    def _choose(self, each: Owner) -> None:
        self._owner = each


class PathMenu(_ForAnOwner):
    def menu(self) -> Menu:
        stars = path.stars(self._results)
        following = next((number for number in path.NUMBERS if number not in stars), None)
        puzzles = [
            Item(
                str(number),
                self._begins(partial(path.puzzle, number)),
                (f"hedge+EW{'-lit' * (number in stars)}{'+red-pawn' * (number == following)}",),
                words.stars(stars[number]) if number in stars else "",
                is_main=number == following,
            )
            for number in path.NUMBERS
        ]
        footnote = self._status(f"★ {sum(stars.values())} / {3 * len(path.NUMBERS)}")
        return Menu(_("The path"), [Section(Layout.PATH, puzzles)], footnote=footnote)


class StickersMenu(_ForAnOwner):
    def menu(self) -> Menu:
        own = self._household.stickers_of(self._owner.id)
        solved, following = {each.number for each in own}, stickers.next_number(own)
        puzzles = [
            Item(
                f"▶ {number}" if number == following else str(number),
                self._begins_sticker(partial(stickers.on_path, number)),
                (prize("sticker", stickers.treasure_of(number), number in solved),),
                chosen=number in solved,
                is_main=number == following,
            )
            for number in stickers.sheet(own)
        ]
        return Menu(_("Stickers"), [Section(Layout.STICKERS, puzzles)], footnote=self._status(""))


class MorePuzzlesMenu(_ForAnOwner):
    _level = making.DEFAULT_LEVEL

    def menu(self) -> Menu:
        levels = [Item(_(each), partial(self._set_level, each), chosen=each == self._level) for each in making.PARS]
        days = [self._day(date.today() - timedelta(back)) for back in range(_DAYS_OFFERED)]
        any_puzzle = self._begins(partial(making.make, self._level, random.randrange(1_000_000)))
        sections = [
            Section(Layout.BUTTONS, levels),
            Section(Layout.TILES, days, text=_("An earlier day earns stars, but no streak.")),
            Section(Layout.BUTTONS, [Item(_("A random puzzle"), any_puzzle, ("maze",))]),
        ]
        return Menu(_("More puzzles"), sections, footnote=self._status(""))

    def _day(self, day: date) -> Item:
        stars, begin = (
            owner.stars_on(self._results, day, self._level),
            self._begins(partial(making.daily, day, self._level)),
        )
        return Item(
            f"{day:%m-%d}", begin, note="" if stars is None else words.stars(stars), is_main=day == date.today()
        )

    def _set_level(self, level: str) -> None:
        self._level = level
