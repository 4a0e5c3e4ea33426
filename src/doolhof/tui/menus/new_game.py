"""New game, on one screen: click who plays, choose the game, and start."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.widgets import Button, Checkbox

from doolhof.engine import Level
from doolhof.engine.kinds import MOST_CANDLES
from doolhof.setup.choices import NAMELESS, SeatChoice, Setup
from doolhof.setup.kinds import Plan
from doolhof.storage.people import Person
from doolhof.table.new_game import SIZES, Face, NewGame
from doolhof.text import words
from doolhof.text.kinds import WORDINGS
from doolhof.text.language import _
from doolhof.text.together import candle_count
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.game.person import PersonDialog, PersonList
from doolhof.tui.menus.more_options import MoreOptionsScreen, number_choice
from doolhof.tui.pieces.pictures import draw_face
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.controls import Faces, PictureButton, TextButton, icon_button, value_of
from doolhof.tui.widgets.forms import Choice, Toggle
from doolhof.tui.widgets.menu import MenuScreen

_FACES_IN_VIEW = 6


class NewGameScreen(MenuScreen):
    """Each change builds the page again. That also makes the second half of a double click miss: see `tui.mouse`."""

    first_focus = "#start"

    def __init__(self, given: Setup | None = None, new_seat: SeatChoice = NAMELESS) -> None:
        super().__init__()
        self.new_game = NewGame(self.app.table.household, given, new_seat)
        self.app.listeners.wants_browser |= self.setup.browser

    @property
    def setup(self) -> Setup:
        return self.new_game.setup

    def heading(self) -> str:
        return _("Who plays?")

    def compose_page(self) -> ComposeResult:
        new_game, setup, plan = self.new_game, self.setup, self.new_game.plan
        yield Faces(*self._faces(plan), id="faces")
        with Box(id="add", classes="buttons"):
            yield TextButton(f"+ {_('Person')}", id="add-person")
            yield TextButton(f"+ {_('Computer')}", Level.MATCH, id="add-computer", classes="add")
            yield TextButton(f"+ {_('Player')}", None, id="add-player", classes="add")
            yield TextButton(_("Change a person"), id="change-person", disabled=not new_game.household.people)
        with Box(id="game"):
            for kind, wording in WORDINGS.items():
                name, changed = wording.icon, replace(setup, kind=kind)
                yield icon_button(name, _(wording.name), changed, kind is setup.kind, id=name, classes="option")
            for size, (icon, label) in SIZES.items():
                yield icon_button(icon, _(label), setup.with_size(size), size is setup.size, id=size, classes="option")
            yield icon_button("play", _("Start"), id="start")
        error = self.app.look.shorten(new_game.error, 130)
        yield Text(error or new_game.about, id="about", classes="alert centred" if error else "dim centred")
        with Box(id="more", classes="buttons"):
            with Box(id="for-this-kind"):  # it keeps its room, so that the others stay where they are
                if plan and plan.kind.candles:
                    counts = range(1, MOST_CANDLES + 1)
                    yield number_choice(counts, candle_count, plan.kind.candles, setup.candles, id="candles")
                elif plan and new_game.can_be_evened_out:
                    yield Toggle(_("Even it out"), bool(plan.kind.even), id="even")
            yield Toggle(_("Fair game"), setup.fair, id="fair")
            yield Toggle(_("Phones"), self.app.listeners.wants_phones, id="phones")
            yield Toggle(_("Browser"), self.app.listeners.wants_browser, id="browser")
            yield TextButton(_("More options"), id="options")

    def _faces(self, plan: Plan | None) -> list[Box]:
        """If not all fit, those who play come first."""
        faces, names = self.new_game.faces, [person.name for person in self.new_game.household.people]
        boxes = []
        for number, face in enumerate(faces):
            name = f"person-{number}" if face.person_id else f"seat-{face.seat}"
            boxes.append(self._face(plan, face.seat, PictureButton(partial(_draw_face, face, names), face, id=name)))
        return sorted(boxes, key=lambda box: len(faces) > _FACES_IN_VIEW and not box.has_class("-seated"))

    def _face(self, plan: Plan | None, seat: int | None, button: PictureButton) -> Box:
        """Under the face of someone who races stands their stack."""
        if plan is None or seat is None or not plan.stacks:
            return Box(button, classes="face" if seat is None else "face -seated")
        most = len(self.setup.size.board.treasures) - sum(plan.stacks) + plan.stacks[seat]
        stack = number_choice(
            range(1, most + 1),
            words.card_count,
            plan.stacks[seat],
            self.setup.seats[seat].cards,
            id=f"cards-{seat}",
            name=str(seat),
        )
        return Box(button, stack, classes="face -seated")

    # Changes

    def _change(self, setup: Setup, focus: str = "", explanation: str = "") -> None:
        self.new_game.change(setup, explanation)
        self.call_later(self.rebuild, focus)

    def _attempt(self, change: Callable[[], None], focus: str = "") -> None:
        self.app.attempt(change)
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
        self._attempt(partial(self.new_game.set_fair, fair=event.value))

    @on(Checkbox.Changed, "#phones")
    def _set_phones(self, event: Checkbox.Changed) -> None:
        self.app.listeners.wants_phones = event.value
        self.app.listeners.close_unwanted()
        self._change(self.setup, explanation=_("Each player's card is on their own phone.") if event.value else "")

    @on(Checkbox.Changed, "#browser")
    def _set_browser(self, event: Checkbox.Changed) -> None:
        self.app.listeners.wants_browser = event.value
        self.app.listeners.close_unwanted()
        explanation = _("You play on the illustrated board, in this computer's browser.") if event.value else ""
        self._change(replace(self.setup, browser=event.value), explanation=explanation)

    @on(Button.Pressed, ".face PictureButton")
    def _face_pressed(self, event: Button.Pressed) -> None:
        self._attempt(partial(self.new_game.choose, value_of(event)))

    @on(Button.Pressed, ".add")
    def _add_player_or_computer(self, event: Button.Pressed) -> None:
        self._attempt(partial(self.new_game.add, value_of(event)))

    @on(Button.Pressed, "#add-person")
    def _add_person(self) -> None:
        self.app.push_screen(PersonDialog(None), partial(self._person_changed, is_new=True))

    @on(Button.Pressed, "#change-person")
    def _choose_whom_to_change(self) -> None:
        def change(person: Person | None) -> None:
            if person:
                self.app.push_screen(PersonDialog(person), partial(self._person_changed, is_new=False))

        self.app.push_screen(PersonList(self.new_game.household.people), change)

    def _person_changed(self, person_id: str | None, *, is_new: bool) -> None:
        if person_id:
            self._attempt(partial(self.new_game.person_changed, person_id, is_new=is_new))

    @on(Button.Pressed, "#options, #start")
    def _go_on(self, event: Button.Pressed) -> None:
        if not self.setup.seats:
            self.app.remark(self.new_game.about)
        elif event.button.id == "start":
            self.app.table.games.start(self.setup)
        else:
            self.app.push_screen(MoreOptionsScreen(self.new_game), lambda _nothing: self._change(self.setup, "#start"))


def _draw_face(face: Face, names: list[str], canvas: Canvas, has_focus: bool) -> None:
    is_seated = face.seat is not None
    label = canvas.look.short_name(face.label, names, canvas.area.width - 2 * is_seated)
    draw_face(canvas, face.player, label, has_focus, chosen=is_seated, twin=face.twin)
