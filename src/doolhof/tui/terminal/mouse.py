"""Ignores clicks of other buttons, a click that refocuses the window, and a double click that lands on a new screen."""

from collections.abc import Callable
from math import inf

from textual.geometry import Offset

from doolhof.table.guard import DOUBLE_CLICK

_LEFT_BUTTON = 1
_NEARBY_OFFSETS = [Offset(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]  # how far the mouse may move in a double click
_REFOCUS = 0.3  # seconds after the window has got its focus back, within which a click is the one that gave it


class ClickFilter:
    def __init__(self, widget_at: Callable[[Offset], object]) -> None:
        self._widget_at = widget_at
        self._ignore_until = -inf
        self._last_at = -inf
        self._last_widgets: dict[Offset, object] = {}  # what was under and round the last click

    def window_lost_focus(self) -> None:
        self._ignore_until = inf

    def window_got_focus(self, now: float) -> None:
        self._ignore_until = min(self._ignore_until, now + _REFOCUS)

    def accepts(self, button: int, spot: Offset, now: float) -> bool:
        """Whether this press of a button counts. The second of a double click must not act on what the first opened."""
        ignore_until, self._ignore_until = self._ignore_until, -inf
        if button != _LEFT_BUTTON:
            return False
        is_second = now - self._last_at < DOUBLE_CLICK and spot in self._last_widgets
        self._last_at = now
        if now < ignore_until:
            self._last_widgets = {}
            return False
        if is_second and self._last_widgets[spot] not in (None, self._widget_at(spot)):
            return False
        self._last_widgets = {spot + slip: self._widget_at(spot + slip) for slip in _NEARBY_OFFSETS}
        return True
