"""The dialogs in which someone leaves, someone joins, and the table says who plays the next game."""

from collections.abc import Callable
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.widgets import Button, Input

from doolhof.session.actions import Refusal
from doolhof.session.session import Session
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.base_app import BaseApp
from doolhof.tui.pieces import symbols
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.controls import TextButton
from doolhof.tui.widgets.dialog import Dialog, YesOrNo
from doolhof.tui.widgets.forms import Field, Toggle


def seat_label(app: BaseApp, session: Session, seat: int) -> str:
    player = session.players[seat]
    return f"{symbols.pawn(app.look, player.colour)} {app.look.name(player, session.players)}"


def _with_back(app: BaseApp, session: Session, seats: list[int]) -> dict[int | None, str]:
    return {seat: _("Back") if seat is None else seat_label(app, session, seat) for seat in (*seats, None)}


def attempt(app: BaseApp, change: Callable[[], object]) -> None:
    """A page may have changed the seats while a dialog was open."""
    try:
        change()
    except Refusal as refusal:
        app.remark(str(refusal))


def ask_who_leaves(app: BaseApp, session: Session) -> None:
    def leave(seat: int | None) -> None:
        if seat is not None:
            attempt(app, partial(session.leave, seat))

    answers = _with_back(app, session, session.may_leave)
    app.push_screen(Dialog(_("Who leaves?"), _what_leaving_means(), answers, default=-1), leave)


def ask_whether_left(app: BaseApp, session: Session, seat: int) -> None:
    title = _("Has {name} left?", name=app.look.name(session.players[seat], session.players))
    question = YesOrNo(title, _what_leaving_means())
    app.push_screen(question, lambda has_left: attempt(app, partial(session.leave, seat)) if has_left else None)


def _what_leaving_means() -> str:
    return _("The computer plays on for them, and no secret card is shown. They can come back at any time.")


def ask_who_joins(app: BaseApp, session: Session) -> None:
    def ask_name(seat: int | None) -> None:
        if seat is not None:
            ask_who_takes(app, session, seat, partial(session.join, seat))

    if len(seats := session.may_be_joined) == 1:
        ask_name(seats[0])
    else:
        app.push_screen(Dialog(_("Someone joins"), _("In whose place?"), _with_back(app, session, seats)), ask_name)


def ask_who_takes(app: BaseApp, session: Session, seat: int, join: Callable[[str], object]) -> None:
    app.push_screen(
        _NameDialog(session, seat), lambda name: None if name is None else attempt(app, partial(join, name))
    )


class _NameDialog(Dialog[str | None]):
    """It is filled in with the name of whoever has left that seat."""

    def __init__(self, session: Session, seat: int) -> None:
        name = words.name(session.players[seat])
        self._name_at_first = name if seat in session.seats.away else ""
        if self._name_at_first:
            title, text = _("Is {name} back?", name=name), _("If someone else takes this seat, type their name.")
        else:
            title, text = _("Who plays for {name}?", name=name), _("This seat then counts in nobody's scores.")
        super().__init__(title, text, {None: _("Cancel")})
        self.first_focus = "#joiner"

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        field = Field(self._name_at_first, "", words.as_name, id="joiner")
        field.select_on_focus = True  # so that typing replaces the name
        yield Box(Text(_("Name")), field, id="joiner-row")

    def answer_buttons(self) -> list[TextButton]:
        return [TextButton(_("Join"), id="join"), *super().answer_buttons()]

    @on(Input.Submitted)
    @on(Button.Pressed, "#join")
    def _join(self) -> None:
        self.answer(self.query_one(Field).value)


class WhoStillPlays(Dialog[frozenset[int] | None]):
    """Its result is the seats for the next game. Those who are away are not ticked at first."""

    def __init__(self, session: Session) -> None:
        super().__init__(_("Who still plays?"), "", {None: _("Back")})
        self._session, self.first_focus = session, "#deal"

    def compose_body(self) -> ComposeResult:
        session = self._session
        with Box(id="still-playing"):
            for seat in range(len(session.players)):
                yield Toggle(seat_label(self.app, session, seat), seat not in session.seats.away, id=f"plays-{seat}")

    def answer_buttons(self) -> list[TextButton]:
        return [TextButton(_("Start"), id="deal"), *super().answer_buttons()]

    @on(Button.Pressed, "#deal")
    def _deal(self) -> None:
        if staying := frozenset(seat for seat, toggle in enumerate(self.query(Toggle)) if toggle.value):
            self.answer(staying)
        else:
            self.app.remark(_("Tick at least one player."))
