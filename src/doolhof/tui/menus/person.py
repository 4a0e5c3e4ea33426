"""The dialogs for adding, changing and removing a saved person."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.widgets import OptionList

from doolhof.engine import Colour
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
from doolhof.tui.pieces.choices import draw_face
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.controls import ActionButton, Field, ItemList, PictureButton, Toggle
from doolhof.tui.widgets.dialog import Answer, Dialog, Question


class PersonList(Dialog):
    def __init__(self, people: People, chosen: Callable[[Person], None]) -> None:
        super().__init__(_("Change a person"), "", [Answer(_("Back"))])
        self._people, self._chosen, self.first_focus = people, chosen, "#person-list"

    def compose_body(self) -> ComposeResult:
        lines = (f"{symbols.pawn(self.app.look, person.colour)} {person.name}" for person in self._people)
        yield ItemList(lines, id="person-list")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.answer(partial(self._chosen, self._people[event.option_index]))


class PersonDialog(Dialog):
    """`done` is given the person's id, once they have been added, changed or removed."""

    def __init__(self, person: Person | None, done: Callable[[str], None]) -> None:
        super().__init__(_("Change a person") if person else _("A new person"), "", [Answer(_("Cancel"))])
        self._before, self._done, self.first_focus = person, done, "#name"
        favourites = Counter(each.colour for each in self._household().people)
        self._person = person or Person(new_id(), "", min(Colour, key=lambda colour: favourites[colour]))

    def _household(self) -> Household:
        """As it is now: another terminal may change it while this dialog is open."""
        return Household(self.app.settings.names)

    def compose_body(self) -> ComposeResult:
        person = self._person
        name = Field(person.name, "", words.as_name, lambda text: self._set(name=text.strip()), id="name")
        yield Box(Text(_("Name")), name, id="name-row")
        with Box(id="pawns"):
            for colour in Colour:
                yield PictureButton(partial(self._draw_pawn, colour), partial(self._set, colour=colour), id=colour)
        little = Toggle(_("Little one"), person.little, lambda little: self._set(little=little), id="little")
        yield Box(little, classes="buttons")
        yield Text(_("A little one has open cards, no walk home, and a hand that helps."), classes="dim centred")
        yield Text(id="fault", classes="alert centred")

    def answer_buttons(self) -> list[ActionButton]:
        remove = [ActionButton(_("Remove"), self._ask_to_remove, id="remove")] if self._before else []
        return [ActionButton(_("Save"), self._save, id="save"), *remove, *super().answer_buttons()]

    def action_confirm(self) -> None:
        if not self.is_typing:
            super().action_confirm()
        elif not self.app.keyboard.held:
            self._save()

    def _draw_pawn(self, colour: Colour, canvas: Canvas, has_focus: bool) -> None:
        chosen = colour is self._person.colour
        badge = "teddy" if chosen and self._person.little else ""
        draw_face(canvas, colour, words.colour(colour), badge, chosen=chosen, has_focus=has_focus)

    def _set(self, **changes: Any) -> None:
        self._person = self._person._replace(**changes)
        self.query_one("#fault", Text).show("")
        for button in self.query(PictureButton):
            button.repaint()

    def _save(self) -> None:
        person, before, household = self._person, self._before, self._household()
        if before:
            changes = {key: value for key, value in person._asdict().items() if value != getattr(before, key)}
            self._store(person.id, partial(saved_people.change, person.id, household, **changes))
        elif (known_id := household.known_id(person.name)) and not household.person(known_id):
            title = self.app.look.with_name(_("Is this the same {name}?"), household.names[known_id], 46)
            text = _("Someone of that name has played here before. If it is the same person, they keep their scores.")
            yes, no = Answer(_("Yes"), partial(self._add, known_id)), Answer(_("No"), partial(self._add, person.id))
            self.app.push_screen(Dialog(title, text, [yes, no]))
        else:
            self._add(person.id)

    def _add(self, person_id: str) -> None:
        self._store(person_id, partial(saved_people.add, self._person._replace(id=person_id), self._household()))

    def _ask_to_remove(self) -> None:
        assert self._before is not None
        person_id, title = self._before.id, self.app.look.with_name(_("Remove {name}?"), self._before.name, 46)
        remove = partial(
            self._store, person_id, partial(saved_people.change, person_id, self._household(), removed=True)
        )
        self.app.push_screen(Question(title, _("Their scores are kept."), Answer(_("Remove"), remove)))

    def _store(self, person_id: str, write: Callable[[], None]) -> None:
        try:
            write()
        except (NameRefused, StoreError) as error:
            self.query_one("#fault", Text).show(self.app.look.shorten(str(error), 130))
        else:
            self.close()
            self._done(person_id)
