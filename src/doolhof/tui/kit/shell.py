"""The stack of screens, and all that they share. It takes keys, clicks and time, and gives a canvas."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from math import inf
from typing import Any, Protocol, TypeVar, cast

from doolhof.storage.keys import command_for
from doolhof.storage.settings import Settings
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.keyboard import is_capital, is_foreign
from doolhof.tui.kit.offers import REPEAT
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.look import Depth, Look, Theme

SMALLEST = 80, 23

T = TypeVar("T")
Runner = Callable[[Callable[[], Any], Callable[[Any], None]], None]


class Route:
    """Somewhere to go, as a value: so one screen opens another without importing it."""


class Layer(Protocol):
    """What the shell asks of a screen; `Screen` says what each means."""

    see_through: bool
    modal: bool

    @property
    def typing(self) -> bool: ...
    def draw(self, canvas: Canvas) -> None: ...
    def press(self, key: str) -> None: ...
    def click(self, target: object) -> None: ...
    def hover(self, target: object) -> None: ...
    def paste(self, text: str) -> None: ...
    def tick(self) -> None: ...
    def cover(self) -> None: ...
    def wake_at(self) -> float | None: ...
    def exit_message(self) -> str: ...


class Shell:
    def __init__(
        self,
        settings: Settings,
        router: Callable[[Shell, Route], None],
        themes: Mapping[str, Theme],
        *,
        depth: Depth,
        ascii: bool,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.settings = settings
        self.clock = clock
        self.runner: Runner = lambda work, done: done(work())  # the app puts a thread in its place
        self.copy: Callable[[str], None] = lambda text: None  # and the clipboard in this one's
        # From any thread: the app runs the job in its own once it has drawn, and draws again if that returns True.
        self.post: Callable[[Callable[[], object]], object] = lambda job: job()
        self.screens: list[Layer] = []
        self.finished = False
        self.held = False  # whether the key being handled is repeating by itself
        self.spot: tuple[int, int] | None = None  # where the click being handled fell; None for a key
        self.caps_lock = False  # whether the last letter was a capital that means nothing as such
        self.size = SMALLEST
        self._remark, self._remark_until = "", -inf
        self._hovered: tuple[Layer, object] | None = None
        self._router, self._themes, self._depth, self._ascii = router, themes, depth, ascii
        self._last_key = "", -inf
        self._in_view: Layer | None = None
        self._parting_words = ""  # from a screen that has since been closed
        self.canvas = Canvas(*self.size, self.look)

    @property
    def look(self) -> Look:
        wishes = self.settings
        depth = self._depth if wishes.colours == "auto" else cast(Depth, wishes.colours)
        return Look(self._themes[wishes.theme], depth, self._ascii or wishes.ascii, wishes.pieces)

    def keep_to_ascii(self) -> None:
        self._ascii = True
        self.tick()

    def remark(self, text: str, seconds: float = 4.0) -> None:
        """Say something above the footer of whatever screen, until the next key or click at most."""
        self._remark, self._remark_until = text, self.clock() + seconds

    @property
    def top(self) -> Layer:
        return self.screens[-1]

    @property
    def cramped(self) -> bool:
        return self.size[0] < SMALLEST[0] or self.size[1] < SMALLEST[1]

    def go(self, route: Route) -> None:
        self._router(self, route)

    def open(self, screen: Layer) -> None:
        self.screens.append(screen)

    def switch(self, screen: Layer) -> None:
        self._parting_words = self.exit_message()
        self.screens = [screen]

    def replace(self, screen: Layer) -> None:
        self.screens[-1] = screen

    def close(self) -> None:
        """Go back one screen; from the only one, leave."""
        if len(self.screens) > 1:
            self._parting_words = self.screens.pop().exit_message() or self._parting_words
        else:
            self.quit()

    def quit(self) -> None:
        self.finished = True

    def exit_message(self) -> str:
        """What to print when the program ends."""
        return next(filter(None, (screen.exit_message() for screen in self.screens)), self._parting_words)

    def in_background(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        self.runner(work, done)

    def command(self, key: str) -> Command | None:
        return command_for(key, self.settings.keys)

    def _meant(self, key: str) -> str:
        """A key that is bound, or typed into a field, is taken as it comes."""
        taken = self.top.typing or self.command(key)
        if not taken and is_foreign(key):
            self.remark(_("The keys are Latin letters. Switch your keyboard's layout, or use the mouse."))
        elif not taken and is_capital(key):
            if not self.caps_lock:
                self.remark(_("Is Caps Lock on? Then R and U work the other way."))
            self.caps_lock = True
            return key.lower()
        elif len(key) == 1 and key.islower():
            self.caps_lock = False
        return key

    def press(self, key: str) -> None:
        if not self.caps_lock:  # that remark comes once, and the row that follows a column must not wipe it
            self._remark_until = -inf
        key = self._meant(key)
        (last, at), now = self._last_key, self.clock()
        self.held, self._last_key = key == last and now - at <= REPEAT, (key, now)
        if not self.cramped:
            self.top.press(key)
        self.held = False
        self.tick()

    def paste(self, text: str) -> None:
        if not self.cramped:
            self.top.paste(text)
        self.tick()

    def click(self, x: int, y: int) -> None:
        self.spot, self._hovered, self._remark_until = (x, y), None, -inf
        if not self.cramped:
            self.top.click(self.canvas.target_at(x, y))
        self.spot = None
        self.tick()

    def hover(self, x: int, y: int) -> bool:
        """Whether the mouse has come over something else, so that the screen has been drawn again."""
        target = self.canvas.target_at(x, y)
        # With its type: an arrow's target and a seat's are both tuples of one number.
        hovered, self._hovered = self._hovered, (self.top, (type(target), target))
        if self.cramped or hovered == self._hovered:
            return False
        self.top.hover(target)
        self.tick()
        return True

    def resize(self, columns: int, rows: int) -> None:
        self.size = columns, rows
        self.tick()

    def tick(self) -> None:
        """Let time pass on the top screen, and draw. Under a dialog or a notice, a game stands still."""
        if not self.cramped:
            self.top.tick()
        in_view = None if self.cramped else self.top
        if self._in_view and self._in_view is not in_view:
            self._in_view.cover()
        self._in_view = in_view
        self.canvas = canvas = Canvas(*self.size, self.look, self.settings.keys)
        if self.cramped:
            _draw_notice(canvas)
            return
        lowest = max(depth for depth, screen in enumerate(self.screens) if depth == 0 or not screen.see_through)
        for screen in self.screens[lowest:]:
            if screen.see_through and screen.modal:
                canvas.fade()
            canvas.targets.clear()
            screen.draw(canvas)
        if self.clock() >= self._remark_until:
            self._remark = ""
        if self._remark:
            _draw_remark(canvas, self._remark)

    def next_tick(self) -> float | None:
        """Seconds until something changes by itself; None if nothing will."""
        moments = () if self.cramped else (self.top.wake_at(), self._remark_until if self._remark else None)
        return min((max(0.0, when - self.clock()) for when in moments if when is not None), default=None)


def _draw_remark(canvas: Canvas, text: str) -> None:
    lines = canvas.wrap(text, canvas.area.width - 2)
    for y, line in enumerate(lines, canvas.area.bottom - 1 - len(lines)):
        canvas.fill(row := Rect(0, y, canvas.area.width), "accent")
        canvas.centre(row, line, "on-accent")


def _draw_notice(canvas: Canvas) -> None:
    _x, _y, columns, rows = canvas.area
    text = _(
        "Doolhof needs 80x23. This window is {columns}x{rows}. Make it larger to go on.", columns=columns, rows=rows
    )
    lines = canvas.wrap(text, max(2, columns))
    for y, line in enumerate(lines[:rows], max(0, (rows - len(lines)) // 2)):
        canvas.centre(Rect(0, y, columns), line)
