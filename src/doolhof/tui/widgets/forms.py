"""Checkboxes, choices, fields and lists: Textual's own, made to show names as plain text and to pass on unused keys."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from textual.actions import SkipAction
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.widgets import Checkbox, Input, OptionList, Select

from doolhof.tui.widgets.base import Box


class Toggle(Checkbox, Box):
    """A checkbox whose tick shows without colours too."""

    def __init__(self, label: str, value: bool, *, id: str) -> None:
        super().__init__(Content(self.app.look.spell(label)), value, compact=True, id=id)

    def render(self) -> Content:
        tick = "x" if self.app.look.ascii else "✓"
        return Content(f"[{tick if self.value else ' '}] {self.label.plain}")

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self.render().cell_length


class Choice(Select[int], Box, inherit_bindings=False):
    """One of several values. Enter opens the list; `+`, `-` and Space go through it without opening it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "show_overlay", show=False),
        Binding("plus,space", "choose_next(1)", show=False),
        Binding("minus", "choose_next(-1)", show=False),
        Binding("left", "choose_sideways(-1)", show=False),
        Binding("right", "choose_sideways(1)", show=False),
    ]

    @dataclass
    class Chosen(Message):
        """Someone has chosen another value."""

        choice: "Choice"
        value: Any

        @property
        def control(self) -> "Choice":
            return self.choice

    def __init__(self, options: Sequence[tuple[str, Any]], chosen: Any, **others: Any) -> None:
        self._choices = [value for _label, value in options]
        self._index = self._choices.index(chosen)
        labels = [(Content(self.app.look.spell(label)), index) for index, (label, _value) in enumerate(options)]
        super().__init__(labels, value=self._index, allow_blank=False, type_to_search=False, compact=True, **others)

    def on_select_changed(self) -> None:
        if isinstance(self.value, int) and self.value != self._index:
            self._index = self.value
            self.post_message(self.Chosen(self, self._choices[self._index]))

    def action_choose_sideways(self, by: int) -> None:
        """Only in a row of its own. Elsewhere these keys move the focus."""
        if not (self.parent and self.parent.has_class("setting")):
            raise SkipAction
        self.action_choose_next(0 if self.expanded else by)

    def action_choose_next(self, by: int) -> None:
        self.value = (self._index + by) % len(self._choices)


class Field(Input, Box):
    """A line of text. `clean` gives as much of what was typed or pasted as the field may hold."""

    def __init__(self, text: str, hint: str, clean: Callable[[str], str], *, id: str) -> None:
        self._clean = clean
        super().__init__(text, self.app.look.spell(hint), select_on_focus=False, compact=True, id=id)
        self.add_class("takes-text")
        self.cursor_blink = False

    def validate_value(self, value: str) -> str:
        return self._clean(value)


class ItemList(OptionList, Box):
    """Lines of plain text, of which one is highlighted. Past its first or last line, the focus moves on."""

    def __init__(self, lines: Iterable[str] = (), *, id: str) -> None:
        super().__init__(id=id, markup=False, compact=True)
        self.add_lines(lines)

    def add_lines(self, lines: Iterable[str]) -> None:
        self.add_options([Content(self.app.look.spell(line)) for line in lines])
        if self.highlighted is None and self.option_count:
            self.highlighted = 0

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return (action, self.highlighted) not in (("cursor_up", 0), ("cursor_down", self.option_count - 1))


class Scroll(VerticalScroll):
    """It takes the focus only if there is more than it shows. Past its top or its bottom, the focus moves on."""

    def allow_focus(self) -> bool:
        return self.max_scroll_y > 0

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return (action, self.scroll_y) not in (("scroll_up", 0), ("scroll_down", self.max_scroll_y))

    def action_scroll_up(self) -> None:
        self.scroll_relative(y=-1, animate=False, immediate=True)

    def action_scroll_down(self) -> None:
        self.scroll_relative(y=1, animate=False, immediate=True)
