"""The controls of menus and dialogs: Textual's own, made to show names as plain text and to pass on unused keys."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from textual.binding import Binding, BindingType
from textual.containers import HorizontalScroll, VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.widgets import Button, Checkbox, Footer, Input, OptionList, Select

from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.pieces.pictures import draw_option
from doolhof.tui.widgets.base import Box, Picture


class TextButton(Button, Box):
    """Its `value` tells it from the others of its kind."""

    def __init__(self, label: str, value: Any = None, **options: Any) -> None:
        super().__init__(Content(self.app.look.spell(label)), compact=True, **options)
        self.value = value
        self.active_effect_duration = 0  # while that effect lasts, a button ignores clicks


class PictureButton(TextButton, Picture):
    """`draw(canvas, has_focus)` draws it."""

    def __init__(self, draw: Callable[[Canvas, bool], object], value: Any = None, **options: Any) -> None:
        super().__init__("", value, **options)
        self.show(lambda canvas: draw(canvas, self.has_focus))

    def watch_has_focus(self, has_focus: bool) -> None:
        super().watch_has_focus(has_focus)
        self.repaint()


def icon_button(icon: str, label: str, value: Any = None, chosen: bool | None = None, **options: Any) -> PictureButton:
    def draw(canvas: Canvas, has_focus: bool) -> None:
        draw_option(canvas, icon, label, has_focus, chosen=chosen)

    return PictureButton(draw, value, **options)


def value_of(event: Button.Pressed) -> Any:
    assert isinstance(event.button, TextButton)
    return event.button.value


class Toggle(Checkbox, Box):
    """A checkbox whose tick shows without colours too."""

    def __init__(self, label: str, value: bool, *, id: str) -> None:
        super().__init__(Content(self.app.look.spell(label)), value, compact=True, id=id)

    def render(self) -> Content:
        tick = "x" if self.app.look.ascii else "✓"
        return Content(f" [{tick if self.value else ' '}] {self.label.plain} ")

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self.render().cell_length


class Choice(Select[int], Box, inherit_bindings=False):
    """One of several values. Enter opens the list; `+`, `-` and Space go through it without opening it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "show_overlay", show=False),
        Binding("plus,space", "choose_next(1)", show=False),
        Binding("minus", "choose_next(-1)", show=False),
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

    def action_choose_next(self, by: int) -> None:
        self.value = (self._index + by) % len(self._choices)


class Field(Input, Box):
    """A line of text. `clean` gives as much of what was typed or pasted as the field may hold."""

    def __init__(self, text: str, hint: str, clean: Callable[[str], str], *, id: str) -> None:
        self._clean = clean
        super().__init__(text, self.app.look.spell(hint), select_on_focus=False, compact=True, id=id)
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


class Faces(HorizontalScroll, can_focus=False, inherit_bindings=False):
    """A row that scrolls to whichever has the focus. It has no keys of its own."""


class MenuFooter(Footer):
    """Textual builds its footer again whenever the focus moves, which is slow. This one does so only if it differs."""

    _shown: object = None

    async def recompose(self) -> None:
        if not self.is_attached:
            return
        if (bindings := [each.binding for each in self.screen.active_bindings.values()]) != self._shown:
            self._shown = bindings
            await super().recompose()
