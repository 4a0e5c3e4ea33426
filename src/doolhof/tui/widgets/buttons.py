"""Buttons and the footer for menus and dialogs, and what a menu's keys expect of any control."""

from collections.abc import Callable

from textual.content import Content
from textual.geometry import Size
from textual.widgets import Button, Checkbox, Footer

from doolhof.tui.painting.buttons import draw_picture_button
from doolhof.tui.painting.canvas import Canvas
from doolhof.tui.widgets.base import Box
from doolhof.tui.widgets.picture import Picture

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
