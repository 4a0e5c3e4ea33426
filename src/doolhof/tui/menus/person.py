"""The dialogs for adding, changing and removing a saved person."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.widgets import Button, Checkbox, Input, OptionList

from doolhof.engine import Colour
from doolhof.engine.pieces import Player
from doolhof.household import saved_people
from doolhof.household.household import Household
from doolhof.household.saved_people import NameRefused
from doolhof.storage.files import new_id
from doolhof.storage.json_store import StoreError
from doolhof.storage.people import People, Person
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.pieces import symbols
from doolhof.tui.pieces.pictures import draw_face
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.controls import PictureButton, TextButton, value_of
from doolhof.tui.widgets.dialog import Dialog, Question, YesOrNo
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
        favourites = Counter(each.colour for each in self._household().people)
        self._person = person or Person(new_id(), "", min(Colour, key=lambda colour: favourites[colour]))

    def _household(self) -> Household:
        """As it is now: another terminal may change it while this dialog is open."""
        return Household(self.app.settings.names)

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
        person, before, household = self._person, self._before, self._household()
        if before:
            changes = {key: value for key, value in person._asdict().items() if value != getattr(before, key)}
            self._store(person.id, partial(saved_people.change, person.id, household, **changes))
        elif (known_id := household.known_id(person.name)) and not household.person(known_id):
            title = self.app.look.with_name(_("Is this the same {name}?"), household.names[known_id], 46)
            text = _("Someone of that name has played here before. If it is the same person, they keep their scores.")
            self.app.push_screen(Question(title, text, {known_id: _("Yes"), person.id: _("No")}), self._add)
        else:
            self._add(person.id)

    def _add(self, person_id: str | None) -> None:
        if person_id:
            self._store(person_id, partial(saved_people.add, self._person._replace(id=person_id), self._household()))

    @on(Button.Pressed, "#remove")
    def _ask_to_remove(self) -> None:
        def remove(agreed: bool | None) -> None:
            if agreed:
                self._store(person.id, partial(saved_people.change, person.id, self._household(), removed=True))

        person = self._before or self._person
        title = self.app.look.with_name(_("Remove {name}?"), person.name, 46)
        self.app.push_screen(YesOrNo(title, _("Their scores are kept."), _("Remove")), remove)

    def _store(self, person_id: str, write: Callable[[], None]) -> None:
        try:
            write()
        except (NameRefused, StoreError) as error:
            self.query_one("#fault", Text).show(self.app.look.shorten(str(error), 130))
        else:
            self.answer(person_id)
