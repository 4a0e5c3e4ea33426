"""New game, on one screen: click who plays, choose the game, and start."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import HorizontalScroll

from doolhof.engine import Player
from doolhof.people import saved_people
from doolhof.people.candles import suitable_candles
from doolhof.people.household import Household
from doolhof.people.table import Size, Table
from doolhof.session.players import is_little
from doolhof.session.seating import Seating
from doolhof.storage import saves
from doolhof.storage.people import Person
from doolhof.text.language import N_, _, ngettext
from doolhof.tui.painting.canvas import Canvas
from doolhof.tui.painting.choices import draw_face, draw_option
from doolhof.tui.screens.game import start_game
from doolhof.tui.screens.menu import MenuScreen
from doolhof.tui.screens.person import PersonDialog, PersonList
from doolhof.tui.screens.setup import SetupScreen, candle_options
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.buttons import ActionButton, Callback, PictureButton, Toggle, icon_button
from doolhof.tui.widgets.forms import Choice

_SIZES = {Size.SMALL: ("teddy", N_("Small")), Size.QUICK: ("bolt", N_("Quick")), Size.CLASSIC: ("maze", N_("Classic"))}
_FACES_IN_VIEW = 6


class NewGameScreen(MenuScreen):
    """Each change builds the page again. That also makes the second half of a double click miss: see `tui.mouse`."""

    first_focus = "#start"

    def __init__(self) -> None:
        super().__init__()
        household, dealt = Household.load(), saves.last_deal()
        people = saved_people.offered(household, self.app.settings.names)
        self.table = Table.opening(household, people, Seating.of(dealt) if dealt else None)
        # Guests who only sit there from the start give way to the first person who is chosen.
        self._guests_give_way = not any(player.name or player.bot for player in self.table.players)

    def heading(self) -> str:
        return _("Who plays?")

    def compose_page(self) -> ComposeResult:
        table = self.table
        yield HorizontalScroll(*self._faces(), id="faces", can_focus=False)
        with Box(id="add", classes="buttons"):
            yield ActionButton(f"+ {_('Person')}", partial(self._edit, None), id="add-person")
            yield ActionButton(f"+ {_('Computer')}", partial(self._add, Table.with_computer), id="add-computer")
            yield ActionButton(f"+ {_('Guest')}", partial(self._add, Table.with_guest), id="add-guest")
            if table.people:
                yield ActionButton(_("Change a person"), self.opener(self._person_list), id="change-person")
        with Box(id="game"):
            for name, label, together in (("race", N_("Race"), False), ("together", N_("Together"), True)):
                yield self._option(
                    name, label, together is table.seating.together, partial(self._choose_kind, together), name
                )
            for size in Size:
                yield self._option(*_SIZES[size], size is table.size, partial(self._choose_size, size), size)
            yield icon_button("play", _("Start"), self._start, id="start")
        error = self.app.look.shorten(table.household.people_error, 130)
        yield Text(error or self._about, id="about", classes="alert centred" if error else "dim centred")
        with Box(id="more", classes="buttons"):
            if table.seating.together:
                yield self._candles()
            else:
                yield Toggle(_("Even it out"), table.is_even, lambda on: self._change(table.with_even(on)), id="even")
            yield ActionButton(_("More options"), self._open_options, id="options")

    def _faces(self) -> list[Box]:
        """The saved people, and then the others at the table. If not all fit, those who play come first."""
        table, faces = self.table, []
        for number, person in enumerate(table.people):
            seat = table.seat_of(person)
            click = partial(self._seat, person) if seat is None else partial(self._unseat, seat)
            faces.append((seat, self._face(person.player, seat, click, f"person-{number}")))
        for seat in sorted(set(range(len(table.players))) - {seat for seat, _face in faces}):
            faces.append((seat, self._face(table.players[seat], seat, partial(self._unseat, seat), f"seat-{seat}")))
        if len(faces) > _FACES_IN_VIEW:
            faces.sort(key=lambda each: each[0] is None)
        return [face for _seat, face in faces]

    def _face(self, player: Player, seat: int | None, click: Callback, id: str) -> Box:
        player = player if seat is None else self.table.players[seat]
        label = player.name or (_("Computer") if player.bot else _("Guest"))
        badge = "robot" if player.bot else "teddy" if is_little(player) else ""

        def draw(canvas: Canvas, has_focus: bool) -> None:
            draw_face(canvas, player.colour, label, badge, chosen=seat is not None, has_focus=has_focus)

        stack = [] if seat is None or self.table.seating.together else [self._stack(seat)]
        return Box(PictureButton(draw, click, id=id), *stack, classes="face")

    def _stack(self, seat: int) -> Choice[int]:
        seating = self.table.seating
        counts = range(1, seating.most_cards(seat) + 1)
        options = [(ngettext("{count} card", "{count} cards", count), count) for count in counts]
        return Choice(
            options,
            seating.cards[seat],
            lambda count: self._change(self.table.with_cards(seat, count)),
            id=f"cards-{seat}",
        )

    def _candles(self) -> Choice[int]:
        table = self.table
        count = table.seating.candles or suitable_candles(table.seating, table.household)
        return Choice(candle_options(), count, lambda count: self._change(table.with_candles(count)), id="candles")

    def _option(self, icon: str, label: str, chosen: bool, click: Callback, id: str) -> PictureButton:
        def draw(canvas: Canvas, has_focus: bool) -> None:
            draw_option(canvas, icon, _(label), chosen=chosen, has_focus=has_focus)

        return PictureButton(draw, click, id=id)

    @property
    def _about(self) -> str:
        seating = self.table.seating
        if not seating.players:
            return _("Click a face, or add a person.")
        sentences = [_("A maze of {size}x{size}.", size=seating.board.size)]
        if seating.together:
            sentences.append(_("Find {count} treasures together, before the candles are out.", count=seating.stack))
        elif self.table.needs_opponent and not seating.players[0].bot:
            sentences.append(_("Alone, you play the computer."))
        elif seating.even:
            sentences.append(_("Whoever often wins must find more treasures."))
        sentences += [
            f"{name}." for name, on in ((_("Fair game"), seating.fair), (_("Phones"), self.app.phones.wanted)) if on
        ]
        return " ".join(sentences)

    def _change(self, table: Table, focus: str = "") -> None:
        self.table = table
        self.call_later(self.rebuild, focus)

    def _seat(self, person: Person) -> None:
        if self._guests_give_way:
            self.table = self.table.emptied()
        self._add(lambda table: table.with_person(person))

    def _add(self, adding: Callable[[Table], Table]) -> None:
        self._guests_give_way = False
        if self.table.is_full:
            self.app.remark(_("Four can play. Click a face to free a seat."))
            self._change(self.table)
        else:
            self._change(adding(self.table))

    def _unseat(self, seat: int) -> None:
        self._guests_give_way = False
        self._change(self.table.without(seat))

    def _choose_kind(self, together: bool) -> None:
        self._change(self.table.with_together(together), "#start")

    def _choose_size(self, size: Size) -> None:
        self._change(self.table.with_size(size), "#start")

    def _person_list(self) -> PersonList:
        return PersonList(self.table.people, self._edit)

    def _edit(self, person: Person | None) -> None:
        self.app.push_screen(PersonDialog(person, self.table.people, partial(self._person_changed, person)))

    def _person_changed(self, before: Person | None, after: Person | None) -> None:
        """`before` is None for someone who was added, and `after` for someone who was removed."""
        household = Household.load()
        self.table = table = replace(self.table, household=household, people=saved_people.offered(household, ()))
        person = before or after
        seat = table.seat_of(person) if person else None
        if seat is not None:
            self._change(table.with_changed_person(seat, after) if after else table.without(seat))
        elif after and not before:
            self._seat(after)
        else:
            self._change(table)

    def _open_options(self) -> None:
        def keep(seating: Seating) -> None:
            self._guests_give_way = self._guests_give_way and seating.players == self.table.players
            self._change(self.table if seating == opened_with else self.table.with_seating(seating), "#start")

        opened_with = (self.table if self.table.players else self.table.with_guest().with_guest()).ready()
        self.app.push_screen(SetupScreen(opened_with, keep))

    def _start(self) -> None:
        if self.table.players:
            start_game(self.app, self.table.ready())
        else:
            self.app.remark(self._about)
