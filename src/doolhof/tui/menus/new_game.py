"""New game, on one screen: click who plays, choose the game, and start."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.widgets import Button, Checkbox

from doolhof.engine import Colour, Level, Player
from doolhof.engine.kinds import MOST_CANDLES
from doolhof.household.household import Household
from doolhof.setup import dealing, remembered
from doolhof.setup.choices import GUEST, SeatChoice, Setup, Size
from doolhof.setup.kinds import Plan
from doolhof.storage.json_store import StoreError
from doolhof.storage.people import Person, twin_number
from doolhof.text.kinds import WORDINGS
from doolhof.text.language import N_, _, ngettext
from doolhof.text.together import candle_count
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.game.screen import start_game
from doolhof.tui.menus.more_options import MoreOptionsScreen, number_choice
from doolhof.tui.menus.person import PersonDialog, PersonList
from doolhof.tui.pieces.pictures import draw_face
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.controls import Faces, PictureButton, TextButton, icon_button, value_of
from doolhof.tui.widgets.forms import Choice, Toggle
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
        self.app.phones.browser |= self.setup.browser
        # Guests who only sit there from the start give way to the first person who is chosen.
        self._guests_give_way = not any(seat.person_id or seat.bot for seat in self.setup.seats)

    def heading(self) -> str:
        return _("Who plays?")

    def compose_page(self) -> ComposeResult:
        setup, people = self.setup, self._household.people
        plan = dealing.plan(setup, self._household) if setup.seats else None
        yield Faces(*self._faces(plan), id="faces")
        with Box(id="add", classes="buttons"):
            yield TextButton(f"+ {_('Person')}", id="add-person")
            yield TextButton(f"+ {_('Computer')}", Level.MATCH, id="add-computer", classes="add")
            yield TextButton(f"+ {_('Guest')}", None, id="add-guest", classes="add")
            yield TextButton(_("Change a person"), id="change-person", disabled=not people)
        with Box(id="game"):
            for kind, wording in WORDINGS.items():
                name, changed = wording.name.lower(), replace(setup, kind=kind)
                yield icon_button(name, _(wording.name), changed, kind is setup.kind, id=name, classes="option")
            for size, (icon, label) in _SIZES.items():
                yield icon_button(icon, _(label), setup.with_size(size), size is setup.size, id=size, classes="option")
            yield icon_button("play", _("Start"), id="start")
        error = self.app.look.shorten(self._household.errors.get("people") or self._error, 130)
        about = self._explanation or self._about(plan)
        yield Text(error or about, id="about", classes="alert centred" if error else "dim centred")
        with Box(id="more", classes="buttons"):
            with Box(id="for-this-kind"):  # it keeps its room, so that the others stay where they are
                if plan and plan.kind.candles:
                    counts = range(1, MOST_CANDLES + 1)
                    yield number_choice(counts, candle_count, plan.kind.candles, setup.candles, id="candles")
                elif plan and not setup.has_opponent:
                    yield Toggle(_("Even it out"), bool(plan.kind.even), id="even")
            yield Toggle(_("Fair game"), setup.fair, id="fair")
            yield Toggle(_("Phones"), self.app.phones.wanted, id="phones")
            yield Toggle(_("Browser"), self.app.phones.browser, id="browser")
            yield TextButton(_("More options"), id="options")

    def _faces(self, plan: Plan | None) -> list[Box]:
        """The saved people, and then the others at the table. If not all fit, those who play come first."""
        people, seats = self._household.people, [seat.person_id for seat in self.setup.seats]
        names, faces = [person.name for person in people], list[Box]()
        for number, person in enumerate(people):
            seat, twin = seats.index(person.id) if person.id in seats else None, twin_number(person, people)
            player = person.player if plan is None or seat is None else plan.players[seat]
            draw = partial(_draw_face, player, names, twin, seat is not None)
            button = PictureButton(draw, person if seat is None else seat, id=f"person-{number}")
            faces.append(self._face(plan, seat, button))
        for seat, person_id in enumerate(seats):
            if plan and not self._household.person(person_id):
                draw = partial(_draw_face, plan.players[seat], names, 0, True)
                faces.append(self._face(plan, seat, PictureButton(draw, seat, id=f"seat-{seat}")))
        return sorted(faces, key=lambda face: len(faces) > _FACES_IN_VIEW and not face.has_class("-seated"))

    def _face(self, plan: Plan | None, seat: int | None, button: PictureButton) -> Box:
        """Under the face of someone who races stands their stack."""
        if plan is None or seat is None or not plan.stacks:
            return Box(button, classes="face" if seat is None else "face -seated")
        most = len(self.setup.size.board.treasures) - sum(plan.stacks) + plan.stacks[seat]
        stack = number_choice(
            range(1, most + 1),
            lambda count: ngettext("{count} card", "{count} cards", count),
            plan.stacks[seat],
            self.setup.seats[seat].cards,
            id=f"cards-{seat}",
            name=str(seat),
        )
        return Box(button, stack, classes="face -seated")

    def _about(self, plan: Plan | None) -> str:
        if plan is None:
            return _("Choose a face, or add a person.")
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

    @on(Button.Pressed, ".option")
    def _choose_option(self, event: Button.Pressed) -> None:
        self._change(value_of(event), "#start")

    @on(Choice.Chosen, "#candles")
    def _set_candles(self, event: Choice.Chosen) -> None:
        self._change(replace(self.setup, candles=event.value))

    @on(Choice.Chosen, ".face Choice")
    def _set_stack(self, event: Choice.Chosen) -> None:
        self._change(self.setup.with_seat(int(event.choice.name or 0), cards=event.value))

    @on(Checkbox.Changed, "#even")
    def _set_even(self, event: Checkbox.Changed) -> None:
        self._change(replace(self.setup, even=event.value))

    @on(Checkbox.Changed, "#fair")
    def _set_fair(self, event: Checkbox.Changed) -> None:
        explanation = _("No tips and no take-backs, except for little ones.") if event.value else ""
        self._change(replace(self.setup, fair=event.value), explanation=explanation)

    @on(Checkbox.Changed, "#phones")
    def _set_phones(self, event: Checkbox.Changed) -> None:
        self.app.phones.wanted = event.value
        self.app.phones.close_unwanted()
        self._change(self.setup, explanation=_("Each player's card is on their own phone.") if event.value else "")

    @on(Checkbox.Changed, "#browser")
    def _set_browser(self, event: Checkbox.Changed) -> None:
        self.app.phones.browser = event.value
        self.app.phones.close_unwanted()
        explanation = _("You play on the illustrated board, in this computer's browser.") if event.value else ""
        self._change(replace(self.setup, browser=event.value), explanation=explanation)

    @on(Button.Pressed, ".face PictureButton")
    def _face_pressed(self, event: Button.Pressed) -> None:
        """Its value is the seat of someone who plays, or else the person."""
        if isinstance(seat := value_of(event), Person):
            self._seat(seat)
        else:
            self._set_seats(*self.setup.seats[:seat], *self.setup.seats[seat + 1 :])

    @on(Button.Pressed, ".add")
    def _add_guest_or_computer(self, event: Button.Pressed) -> None:
        self._add(replace(self._new_seat, bot=value_of(event)))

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
            self.app.remark(_("Four can play. Choose a face to free a seat."))
            self._change(self.setup)
        else:
            self._set_seats(*self.setup.seats, seat)

    @on(Button.Pressed, "#add-person")
    def _add_person(self) -> None:
        self.app.push_screen(PersonDialog(None), partial(self._person_changed, is_new=True))

    @on(Button.Pressed, "#change-person")
    def _choose_whom_to_change(self) -> None:
        def change(person: Person | None) -> None:
            if person:
                self.app.push_screen(PersonDialog(person), partial(self._person_changed, is_new=False))

        self.app.push_screen(PersonList(self._household.people), change)

    def _person_changed(self, person_id: str | None, *, is_new: bool) -> None:
        if person_id is None:
            return
        self._household = Household(self.app.settings.names)
        person = self._household.person(person_id)
        if person and is_new:
            self._seat(person)
        elif person:
            self._change(self.setup)
        else:
            self._set_seats(*(seat for seat in self.setup.seats if seat.person_id != person_id))

    @on(Button.Pressed, "#options, #start")
    def _go_on(self, event: Button.Pressed) -> None:
        if not self.setup.seats:
            self.app.remark(self._about(None))
        elif event.button.id == "start":
            start_game(self.app, self.setup)
        else:
            self.app.push_screen(MoreOptionsScreen(self.setup, self._household, partial(self._change, focus="#start")))


def _draw_face(player: Player, names: list[str], twin: int, chosen: bool, canvas: Canvas, has_focus: bool) -> None:
    name = player.name or (_("Computer") if player.bot else _("Guest"))
    label = canvas.look.short_name(name, names, canvas.area.width - 2 * chosen)
    draw_face(canvas, player, label, has_focus, chosen=chosen, twin=twin)
