"""Buttons and the footer. They are apart from `forms`, whose widgets would slow the start screen's launch."""

from collections.abc import Callable
from typing import Any

from textual.containers import HorizontalScroll
from textual.content import Content
from textual.widgets import Button, Footer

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
