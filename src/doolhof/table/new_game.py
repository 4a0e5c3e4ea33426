"""The choices of New game on one screen: who sits down, and what each change does to the rest."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from doolhof.engine import Colour, Level, Player
from doolhof.household.household import Household
from doolhof.session.actions import Refusal
from doolhof.setup import dealing, remembered
from doolhof.setup.choices import NAMELESS, SeatChoice, Setup, Size
from doolhof.setup.kinds import Plan
from doolhof.storage.json_store import StoreError
from doolhof.storage.people import twin_number
from doolhof.text.kinds import wording
from doolhof.text.language import N_, _

SIZES = {Size.SMALL: ("teddy", N_("Small")), Size.QUICK: ("bolt", N_("Quick")), Size.CLASSIC: ("maze", N_("Classic"))}


class Face(NamedTuple):
    """A saved person, or someone else who has a seat."""

    player: Player
    seat: int | None
    person_id: str = ""
    twin: int = 0

    @property
    def label(self) -> str:
        return self.player.name or (_("Computer") if self.player.bot else _("Player"))


class NewGame:
    def __init__(
        self, read_household: Callable[[], Household], given: Setup | None = None, new_seat: SeatChoice = NAMELESS
    ) -> None:
        """A command line can give the choices, and rules for each new seat. Nothing is then remembered."""
        self._read_household, self._given, self._new_seat = read_household, given, new_seat
        self.household = read_household()
        self._load_error = self._explanation = ""
        try:
            self.setup = given or remembered.load(self.household)
        except StoreError as error:
            self.setup, self._load_error = Setup(), error.with_advice
        # Nameless players who only sit there from the start give way to the first person who is chosen.
        self._nameless_give_way = not any(seat.person_id or seat.bot for seat in self.setup.seats)

    @property
    def plan(self) -> Plan | None:
        """None while nobody has a seat."""
        return dealing.plan(self.setup, self.household) if self.setup.seats else None

    @property
    def faces(self) -> list[Face]:
        """The saved people, and then the others who have a seat."""
        people, plan, ids = self.household.people, self.plan, [seat.person_id for seat in self.setup.seats]
        players = plan.players if plan else ()
        faces = []
        for person in people:
            seat = ids.index(person.id) if person.id in ids else None
            faces.append(
                Face(person.player if seat is None else players[seat], seat, person.id, twin_number(person, people))
            )
        return faces + [Face(players[seat], seat) for seat, each in enumerate(ids) if not self.household.person(each)]

    @property
    def error(self) -> str:
        return self.household.errors.get("people") or self._load_error

    @property
    def about(self) -> str:
        """What the last change means, or else what will be played."""
        if (plan := self.plan) is None:
            return _("Choose a face, or add a person.")
        sentences = [_("A maze of {size}x{size}.", size=self.setup.size.board.size)]
        sentences.append(wording(plan.kind).in_new_game(plan.cards))
        if self.setup.has_opponent and plan.players[1:] and plan.players[1].bot:
            sentences.append(_("Alone, you play the computer."))
        elif plan.kind.even:
            sentences.append(_("Whoever often wins must find more treasures."))
        return self._explanation or " ".join(filter(None, sentences))

    @property
    def can_be_evened_out(self) -> bool:
        return (plan := self.plan) is not None and bool(plan.stacks) and not self.setup.has_opponent

    def change(self, setup: Setup, explanation: str = "") -> None:
        self.setup, self._explanation = setup, explanation
        if not self._given:
            with suppress(StoreError):  # a damaged file was named at the opening, and a full disk is when a game saves
                remembered.store(setup)

    def set_fair(self, *, fair: bool) -> None:
        explanation = _("No tips and no take-backs, except for little ones.") if fair else ""
        self.change(replace(self.setup, fair=fair), explanation)

    def set_pawn(self, seat: int, colour: Colour) -> None:
        """Whoever had that pawn gets this seat's."""
        setup, players = self.setup, dealing.plan(self.setup, self.household).players
        for other, player in enumerate(players):
            if player.colour is colour:
                setup = setup.with_seat(other, colour=players[seat].colour)
        self.change(setup.with_seat(seat, colour=colour))

    def choose(self, face: Face) -> None:
        """They sit down, or get up. Raises `Refusal`."""
        if face.seat is None:
            self._seat(face.person_id)
        else:
            self._set_seats(*self.setup.seats[: face.seat], *self.setup.seats[face.seat + 1 :])

    def add(self, bot: Level | None) -> None:
        """The computer, or a player without a name. Raises `Refusal`."""
        self._add(replace(self._new_seat, bot=bot))

    def person_changed(self, person_id: str, *, is_new: bool) -> None:
        """Someone new sits down, and someone who was removed gets up. Raises `Refusal`."""
        self.household = self._read_household()
        if self.household.person(person_id) is None:
            self._set_seats(*(seat for seat in self.setup.seats if seat.person_id != person_id))
        elif is_new:
            self._seat(person_id)

    def _seat(self, person_id: str) -> None:
        seat = replace(self._new_seat, person_id=person_id)
        if self._nameless_give_way:
            self._set_seats(seat)
        else:
            self._add(seat)

    def _add(self, seat: SeatChoice) -> None:
        if len(self.setup.seats) == len(Colour):
            raise Refusal(_("Four can play. Choose a face to free a seat."))
        self._set_seats(*self.setup.seats, seat)

    def _set_seats(self, *seats: SeatChoice) -> None:
        self._nameless_give_way = False
        setup = self.setup.with_seats(seats, self._given or Setup())
        was_reset = setup != replace(self.setup, seats=seats)
        explanation = _("For other players, Fair game and the numbers that you set are back to the usual.")
        self.change(setup, explanation if was_reset else "")
