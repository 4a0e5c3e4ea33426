"""The controls of menus and dialogs: Textual's own, made to show names as plain text."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, Generic, TypeVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Button, Checkbox, Footer, Input, OptionList, Select

from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.pieces.buttons import draw_picture_button
from doolhof.tui.widgets.base import Box, Picture

Callback = Callable[[], object]


class Control(Box):
    """The players can choose their own keys for confirm, cancel and the directions, so the screen passes those on."""

    TAKES_TEXT = False

    def confirm(self) -> bool:
        """Each of these returns False to leave the key to the screen."""
        return False

    def cancel(self) -> bool:
        return False

    def move(self, across: int, down: int, *, alone_in_row: bool) -> bool:
        return False


class ActionButton(Button, Control):
    """A button that calls a function. Its label is never read as markup."""

    def __init__(self, label: str, callback: Callback, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(Content(self.app.look.spell(label)), id=id, classes=classes, compact=True)
        self.callback = callback
        self.active_effect_duration = 0  # while that effect lasts, a button ignores clicks

    def show_label(self, label: str) -> None:
        self.label = Content(self.app.look.spell(label))
        self.refresh(layout=True)

    def confirm(self) -> bool:
        if self.screen.is_active:  # an earlier click may already have opened another screen
            self.callback()
        return True

    def on_button_pressed(self) -> None:
        self.confirm()


class PictureButton(ActionButton, Picture):
    """`draw(canvas, has_focus)` draws it."""

    def __init__(
        self,
        draw: Callable[[Canvas, bool], object],
        callback: Callback,
        *,
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__("", callback, id=id, classes=classes)
        self.show(lambda canvas: draw(canvas, self.has_focus))

    def watch_has_focus(self, has_focus: bool) -> None:
        super().watch_has_focus(has_focus)
        self.repaint()


def icon_button(icon: str, label: str, callback: Callback, *, id: str) -> PictureButton:
    def draw(canvas: Canvas, has_focus: bool) -> None:
        draw_picture_button(canvas, canvas.area, icon, canvas.wrap(label, canvas.area.width), highlighted=has_focus)

    return PictureButton(draw, callback, id=id)


class Toggle(Checkbox, Control):
    """A checkbox whose tick shows without colours too. The callback is given the new value."""

    def __init__(self, label: str, value: bool, callback: Callable[[bool], object], *, id: str) -> None:
        super().__init__(Content(self.app.look.spell(label)), value, compact=True, id=id)
        self._callback = callback

    def render(self) -> Content:
        tick = "x" if self.app.look.ascii else "✓"
        return Content(f" [{tick if self.value else ' '}] {self.label.plain} ")

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self.render().cell_length

    def confirm(self) -> bool:
        self.toggle()
        return True

    def on_checkbox_changed(self) -> None:
        self._callback(self.value)


class MenuFooter(Footer):
    """Textual builds its footer again whenever the focus moves, which is slow. This one does so only if it differs."""

    _shown: object = None

    async def recompose(self) -> None:
        if not self.is_attached:
            return
        if (bindings := [each.binding for each in self.screen.active_bindings.values()]) != self._shown:
            self._shown = bindings
            await super().recompose()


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
