"""The dialogs for adding, changing and removing a saved person."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.widgets import Button, Checkbox, Input, OptionList

from doolhof.engine import Colour
from doolhof.engine.pieces import Player
from doolhof.household import saved_people
from doolhof.household.saved_people import NameRefused
from doolhof.session.actions import Refusal
from doolhof.storage.json_store import StoreError
from doolhof.storage.people import People, Person
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.pieces import symbols
from doolhof.tui.pieces.pictures import draw_face
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.controls import PictureButton, TextButton, value_of
from doolhof.tui.widgets.dialog import Dialog, YesOrNo
from doolhof.tui.widgets.forms import Field, ItemList, Toggle


class PersonList(Dialog[Person | None]):
    def __init__(self, people: People) -> None:
        super().__init__(_("Change a person"), "", {None: _("Back")})
        self._people, self.first_focus = people, "#person-list"

    def compose_body(self) -> ComposeResult:
        lines = (f"{symbols.pawn(self.app.look, person.colour)} {person.name}" for person in self._people)
        yield ItemList(lines, id="person-list")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.answer(self._people[event.option_index])


class PersonDialog(Dialog[str | None]):
    """Its result is the person's id, once they have been added, changed or removed."""

    def __init__(self, person: Person | None) -> None:
        super().__init__(_("Change a person") if person else _("A new person"), "", {None: _("Cancel")})
        self._before, self.first_focus = person, "#name"
        self._person = person or self.app.table.people.blank()

    def compose_body(self) -> ComposeResult:
        person = self._person
        yield Box(Text(_("Name")), Field(person.name, "", words.as_name, id="name"), id="name-row")
        with Box(id="pawns"):
            for colour in Colour:
                yield PictureButton(partial(self._draw_pawn, colour), colour, id=colour)
        yield Box(Toggle(_("Little one"), person.little, id="little"), classes="buttons")
        yield Text(_("A little one has open cards, no walk home, and a hand that helps."), classes="dim centred")
        yield Text(id="fault", classes="alert centred")

    def answer_buttons(self) -> list[TextButton]:
        remove = [TextButton(_("Remove"), id="remove")] if self._before else []
        return [TextButton(_("Save"), id="save"), *remove, *super().answer_buttons()]

    def _draw_pawn(self, colour: Colour, canvas: Canvas, has_focus: bool) -> None:
        chosen = colour is self._person.colour
        player = Player(colour, little=chosen and self._person.little)
        draw_face(canvas, player, words.colour(colour), has_focus, chosen=chosen)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._set(name=event.value.strip())

    def on_checkbox_changed(self, event: Checkbox.Changed) -> None:
        self._set(little=event.value)

    @on(Button.Pressed, "#pawns PictureButton")
    def _set_pawn(self, event: Button.Pressed) -> None:
        self._set(colour=value_of(event))

    def _set(self, **changes: Any) -> None:
        self._person = self._person._replace(**changes)
        self.query_one("#fault", Text).show("")
        for button in self.query(PictureButton):
            button.repaint()

    @on(Button.Pressed, "#save")
    @on(Input.Submitted)
    def _save(self) -> None:
        person, before, table = self._person, self._before, self.app.table
        if before:
            changes = {key: value for key, value in person._asdict().items() if value != getattr(before, key)}
            self._change(**changes)
        else:
            self._attempt(partial(table.people.add, table.terminal, person, self.answer))

    @on(Button.Pressed, "#remove")
    def _ask_to_remove(self) -> None:
        title = self.app.look.with_name(_("Remove {name}?"), (self._before or self._person).name, 46)
        question = YesOrNo(title, _("Their scores are kept."), _("Remove"))
        self.app.push_screen(question, lambda agreed: self._change(removed=True) if agreed else None)

    def _change(self, **changes: Any) -> None:
        if self._attempt(partial(saved_people.change, self._person.id, self.app.table.household(), **changes)):
            self.answer(self._person.id)

    def _attempt(self, store: Callable[[], None]) -> bool:
        try:
            store()
        except (NameRefused, Refusal, StoreError) as error:
            self.query_one("#fault", Text).show(self.app.look.shorten(str(error), 130))
            return False
        return True
