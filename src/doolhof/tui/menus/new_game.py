"""New game, on one screen: click who plays, choose the game, and start."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.containers import HorizontalScroll

from doolhof.engine import Colour, Level, Player
from doolhof.engine.kinds import MOST_CANDLES
from doolhof.household.household import Household
from doolhof.setup import dealing, remembered
from doolhof.setup.choices import GUEST, SeatChoice, Setup, Size
from doolhof.setup.kinds import Plan
from doolhof.storage.json_store import StoreError
from doolhof.storage.people import Person
from doolhof.text.kinds import WORDINGS
from doolhof.text.language import N_, _, ngettext
from doolhof.text.together import candle_count
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.game.screen import start_game
from doolhof.tui.menus.more_options import MoreOptionsScreen, number_choice
from doolhof.tui.menus.person import PersonDialog, PersonList
from doolhof.tui.pieces.choices import draw_face, draw_option
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.controls import ActionButton, Callback, Choice, PictureButton, Toggle, icon_button
from doolhof.tui.widgets.menu import MenuScreen

_SIZES = {Size.SMALL: ("teddy", N_("Small")), Size.QUICK: ("bolt", N_("Quick")), Size.CLASSIC: ("maze", N_("Classic"))}
_FACES_IN_VIEW = 6


class NewGameScreen(MenuScreen):
    """Each change builds the page again. That also makes the second half of a double click miss: see `tui.mouse`."""

    first_focus = "#start"

    def __init__(self, given: Setup | None = None, new_seat: SeatChoice = GUEST) -> None:
        """A command line can give the choices, and rules for each new seat. Nothing is then remembered."""
        super().__init__()
        self._given, self._new_seat, self._household = given, new_seat, Household(self.app.settings.names)
        self._error = self._explanation = ""
        try:
            self.setup = given or remembered.load(self._household)
        except StoreError as error:
            self.setup, self._error = Setup(), error.with_advice
        # Guests who only sit there from the start give way to the first person who is chosen.
        self._guests_give_way = not any(seat.person_id or seat.bot for seat in self.setup.seats)

    def heading(self) -> str:
        return _("Who plays?")

    def compose_page(self) -> ComposeResult:
        setup, people = self.setup, self._household.people
        plan = dealing.plan(setup, self._household) if setup.seats else None
        yield HorizontalScroll(*self._faces(plan), id="faces", can_focus=False)
        with Box(id="add", classes="buttons"):
            computer = replace(self._new_seat, bot=Level.MATCH)
            yield ActionButton(f"+ {_('Person')}", partial(self._edit, None), id="add-person")
            yield ActionButton(f"+ {_('Computer')}", partial(self._add, computer), id="add-computer")
            yield ActionButton(f"+ {_('Guest')}", partial(self._add, self._new_seat), id="add-guest")
            if people:
                yield ActionButton(
                    _("Change a person"), self.opener(partial(PersonList, people, self._edit)), id="change-person"
                )
        with Box(id="game"):
            for kind, wording in WORDINGS.items():
                choose, name = partial(self._change, replace(setup, kind=kind), "#start"), wording.name.lower()
                yield _option(name, wording.name, kind is setup.kind, choose, name)
            for size in Size:
                choose = partial(self._change, setup.with_size(size), "#start")
                yield _option(*_SIZES[size], size is setup.size, choose, size)
            yield icon_button("play", _("Start"), self._start, id="start")
        error = self.app.look.shorten(self._household.errors.get("people") or self._error, 130)
        about = self._explanation or self._about(plan)
        yield Text(error or about, id="about", classes="alert centred" if error else "dim centred")
        with Box(id="more", classes="buttons"):
            if plan and plan.kind.candles:
                counts, choose_candles = range(1, MOST_CANDLES + 1), partial(self._set, "candles")
                yield number_choice(
                    counts, candle_count, plan.kind.candles, setup.candles, choose_candles, id="candles"
                )
            elif plan and not setup.has_opponent:
                yield Toggle(_("Even it out"), bool(plan.kind.even), partial(self._set, "even"), id="even")
            yield Toggle(_("Fair game"), setup.fair, self._set_fair, id="fair")
            yield Toggle(_("Phones"), self.app.phones.wanted, self._set_phones, id="phones")
            yield ActionButton(_("More options"), self._open_options, id="options")

    def _faces(self, plan: Plan | None) -> list[Box]:
        """The saved people, and then the others at the table. If not all fit, those who play come first."""
        seats = [seat.person_id for seat in self.setup.seats]
        faces: list[tuple[int | None, Box]] = []
        for number, person in enumerate(self._household.people):
            if plan and person.id in seats:
                faces.append((seat := seats.index(person.id), self._seated(plan, seat, f"person-{number}")))
            else:
                face = _face(person.player, partial(self._seat, person), f"person-{number}", chosen=False)
                faces.append((None, Box(face, classes="face")))
        for seat in sorted(set(range(len(seats))) - {seat for seat, _face in faces}):
            assert plan is not None
            faces.append((seat, self._seated(plan, seat, f"seat-{seat}")))
        if len(faces) > _FACES_IN_VIEW:
            faces.sort(key=lambda each: each[0] is None)
        return [face for _seat, face in faces]

    def _seated(self, plan: Plan, seat: int, id: str) -> Box:
        face = _face(plan.players[seat], partial(self._unseat, seat), id, chosen=True)
        return Box(face, *([self._stack(plan, seat)] if plan.stacks else []), classes="face")

    def _stack(self, plan: Plan, seat: int) -> Choice[int | None]:
        most = len(self.setup.size.board.treasures) - sum(plan.stacks) + plan.stacks[seat]
        return number_choice(
            range(1, most + 1),
            lambda count: ngettext("{count} card", "{count} cards", count),
            plan.stacks[seat],
            self.setup.seats[seat].cards,
            lambda count: self._change(self.setup.with_seat(seat, cards=count)),
            id=f"cards-{seat}",
        )

    def _about(self, plan: Plan | None) -> str:
        if plan is None:
            return _("Click a face, or add a person.")
        sentences = [_("A maze of {size}x{size}.", size=self.setup.size.board.size)]
        if plan.kind.candles:
            sentences.append(_("Find {count} treasures together, before the candles are out.", count=plan.cards))
        elif self.setup.has_opponent and plan.players[1:] and plan.players[1].bot:
            sentences.append(_("Alone, you play the computer."))
        elif plan.kind.even:
            sentences.append(_("Whoever often wins must find more treasures."))
        return " ".join(sentences)

    # Changes

    def _change(self, setup: Setup, focus: str = "", explanation: str = "") -> None:
        self.setup, self._explanation = setup, explanation
        if not self._given:
            with suppress(StoreError):  # a damaged file was named at the opening, and a full disk is when a game saves
                remembered.store(setup)
        self.call_later(self.rebuild, focus)

    def _set(self, choice: str, value: Any) -> None:
        self._change(replace(self.setup, **{choice: value}))

    def _set_fair(self, on: bool) -> None:
        explanation = _("No tips and no take-backs, except for little ones.") if on else ""
        self._change(replace(self.setup, fair=on), explanation=explanation)

    def _set_phones(self, on: bool) -> None:
        self.app.phones.toggle()
        self._change(self.setup, explanation=_("Each player's card is on their own phone.") if on else "")

    def _set_seats(self, *seats: SeatChoice) -> None:
        self._guests_give_way = False
        setup = self.setup.with_seats(seats, self._given or Setup())
        was_reset = setup != replace(self.setup, seats=seats)
        explanation = _("For other players, Fair game and the numbers that you set are back to the usual.")
        self._change(setup, explanation=explanation if was_reset else "")

    def _seat(self, person: Person) -> None:
        seat = replace(self._new_seat, person_id=person.id)
        if self._guests_give_way:
            self._set_seats(seat)
        else:
            self._add(seat)

    def _add(self, seat: SeatChoice) -> None:
        if len(self.setup.seats) == len(Colour):
            self.app.remark(_("Four can play. Click a face to free a seat."))
            self._change(self.setup)
        else:
            self._set_seats(*self.setup.seats, seat)

    def _unseat(self, seat: int) -> None:
        self._set_seats(*self.setup.seats[:seat], *self.setup.seats[seat + 1 :])

    def _edit(self, person: Person | None) -> None:
        self.app.push_screen(PersonDialog(person, partial(self._person_changed, is_new=person is None)))

    def _person_changed(self, person_id: str, *, is_new: bool) -> None:
        self._household = Household(self.app.settings.names)
        person = self._household.person(person_id)
        if person and is_new:
            self._seat(person)
        elif person:
            self._change(self.setup)
        else:
            self._set_seats(*(seat for seat in self.setup.seats if seat.person_id != person_id))

    def _open_options(self) -> None:
        if self.setup.seats:
            self.app.push_screen(MoreOptionsScreen(self.setup, self._household, partial(self._change, focus="#start")))
        else:
            self.app.remark(self._about(None))

    def _start(self) -> None:
        if self.setup.seats:
            start_game(self.app, self.setup)
        else:
            self.app.remark(self._about(None))


def _face(player: Player, click: Callback, id: str, *, chosen: bool) -> PictureButton:
    label = player.name or (_("Computer") if player.bot else _("Guest"))
    badge = "robot" if player.bot else "teddy" if player.little else ""

    def draw(canvas: Canvas, has_focus: bool) -> None:
        draw_face(canvas, player.colour, label, badge, chosen=chosen, has_focus=has_focus)

    return PictureButton(draw, click, id=id)


def _option(icon: str, label: str, chosen: bool, click: Callback, id: str) -> PictureButton:
    def draw(canvas: Canvas, has_focus: bool) -> None:
        draw_option(canvas, icon, _(label), chosen=chosen, has_focus=has_focus)

    return PictureButton(draw, click, id=id)
