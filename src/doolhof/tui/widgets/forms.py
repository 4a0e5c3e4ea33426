"""Textual's Select, Input and OptionList, made to follow the keys in the settings and to show names as plain text."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, Generic, TypeVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, OptionList, Select

from doolhof.tui.widgets.buttons import Control

T = TypeVar("T")


class Choice(Select[int], Control, Generic[T], inherit_bindings=False):
    """One of several values. Confirm opens the list; `+`, `-` and Space go through it without opening it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("plus,space", "choose_next(1)", show=False),
        Binding("minus", "choose_next(-1)", show=False),
    ]

    def __init__(
        self, options: Sequence[tuple[str, T]], chosen: T, callback: Callable[[T], object], *, id: str
    ) -> None:
        self._choices, self._callback = list(options), callback
        self._index = self._index_of(chosen)
        super().__init__(
            self._labels(), value=self._index, allow_blank=False, type_to_search=False, compact=True, id=id
        )

    def on_select_changed(self) -> None:
        if isinstance(self.value, int) and self.value != self._index:
            self._index = self.value
            self._callback(self._choices[self._index][1])

    def action_choose_next(self, by: int) -> None:
        self.value = (self._index + by) % len(self._choices)

    def confirm(self) -> bool:
        options = self.query_one(OptionList)
        if self.expanded:
            self.value = options.highlighted or 0
        self._expand(not self.expanded)
        return True

    def cancel(self) -> bool:
        was_open = self.expanded
        self._expand(False)
        return was_open

    def move(self, across: int, down: int, *, alone_in_row: bool) -> bool:
        if self.expanded and down:
            options = self.query_one(OptionList)
            (options.action_cursor_down if down > 0 else options.action_cursor_up)()
        elif across and alone_in_row and not self.expanded:
            self.action_choose_next(across)
        return self.expanded or bool(across and alone_in_row)

    def _expand(self, expanded: bool) -> None:
        self.expanded = expanded
        if not expanded:
            self.screen.set_focus(self)

    def _labels(self) -> list[tuple[Content, int]]:
        return [(Content(self.app.look.spell(label)), index) for index, (label, _value) in enumerate(self._choices)]

    def _index_of(self, chosen: T) -> int:
        return [value for _label, value in self._choices].index(chosen)


class Field(Input, Control):
    """A line of text. `clean` gives as much of what was typed or pasted as the field may hold."""

    TAKES_TEXT = True

    def __init__(
        self, text: str, hint: str, clean: Callable[[str], str], callback: Callable[[str], object], *, id: str
    ) -> None:
        self._clean, self._callback, self._reported = clean, callback, text
        super().__init__(text, self.app.look.spell(hint), select_on_focus=False, compact=True, id=id)
        self.cursor_blink = False

    def validate_value(self, value: str) -> str:
        return self._clean(value)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        editing = key in ("left", "right", "home", "end", "backspace", "delete")
        return editing or super().check_consume_key(key, character)

    def on_input_changed(self) -> None:
        if self.value != self._reported:
            self._reported = self.value
            self._callback(self.value)


class ItemList(OptionList, Control):
    """Lines of plain text, of which one is highlighted. Past its first or last line, the focus moves on."""

    def __init__(self, lines: Iterable[str] = (), *, id: str) -> None:
        super().__init__(id=id, markup=False, compact=True)
        self.add_lines(lines)

    def add_lines(self, lines: Iterable[str]) -> None:
        self.add_options([Content(self.app.look.spell(line)) for line in lines])
        if self.highlighted is None and self.option_count:
            self.highlighted = 0

    def confirm(self) -> bool:
        self.action_select()
        return True

    def move(self, across: int, down: int, *, alone_in_row: bool) -> bool:
        wanted = (self.highlighted or 0) + down
        if down and 0 <= wanted < self.option_count:
            self.highlighted = wanted
            return True
        return False
