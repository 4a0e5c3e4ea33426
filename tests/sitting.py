"""A player at the app, under Textual's `run_test`, with a clock that moves only when the player waits.

`Pilot.press` waits for the processor to go idle, which takes tens of milliseconds a key and would move the clock. So
`Sitting` posts the same events as a terminal's driver does, on an event loop that skips over its sleeps.
"""

import asyncio
import contextvars
import re
import selectors
import unicodedata
from collections.abc import Callable
from functools import lru_cache, partial
from types import SimpleNamespace
from typing import NamedTuple

from rich.cells import cell_len, split_graphemes
from textual import events
from textual._compositor import Compositor
from textual.content import Content
from textual.css.stylesheet import Stylesheet
from textual.geometry import Size
from textual.widgets import Button, Checkbox, Footer, OptionList

from doolhof.engine import Game
from doolhof.household.household import Household
from doolhof.setup.choices import Setup
from doolhof.storage.saves import Save
from doolhof.storage.settings import Settings
from doolhof.table.new_game import NewGame
from doolhof.table.table import Table
from doolhof.tui.app import DoolhofApp
from doolhof.tui.canvas.look import colour
from doolhof.tui.menus.more_options import MoreOptionsScreen
from doolhof.tui.menus.too_small import TooSmallScreen
from doolhof.tui.play.board_screen import BoardScreen
from doolhof.tui.play.game_view import GameView
from doolhof.tui.play.play_screen import PlayScreen
from doolhof.tui.widgets.base import Picture, Text
from doolhof.tui.widgets.forms import Choice
from doolhof.web.listeners import Listeners
from tests.support import keys_for

_RENDER = Compositor.render_update  # it is turned off in the app, so that only `cells` takes the time to draw
OPEN_SITTINGS = []  # a fixture closes them after each test
_MOMENT = 1e-7  # seconds. Sleeping this long lets the app finish all that it can do without time passing
_PARSE, _PARSED = Stylesheet._parse_rules, {}


def _parse_once(stylesheet, css, *arguments, **options):
    """Parsing the stylesheets would be a third of the time that each app takes to start."""
    key = css, arguments, tuple(options.items()), tuple(stylesheet._variables.values())
    if key not in _PARSED:
        _PARSED[key] = _PARSE(stylesheet, css, *arguments, **options)
    return _PARSED[key]


def patch_textual(monkeypatch):
    """Textual's timers follow the event loop's clock, repaints come at once, and animations have few frames."""
    monkeypatch.setattr("textual.timer._time", SimpleNamespace(get_time=lambda: asyncio.get_running_loop().time()))
    monkeypatch.setattr("textual.screen.UPDATE_PERIOD", 1e-9)
    for pieces in ("in_cells.CellPieces", "as_images.ImagePieces"):
        monkeypatch.setattr(f"doolhof.tui.pieces.{pieces}.FRAME_TIME", 0.1)
    monkeypatch.setattr("doolhof.tui.following.gc", SimpleNamespace(collect=lambda: None))
    monkeypatch.setattr("doolhof.tui.results.end._FRAME", 0.4)
    monkeypatch.setattr(GameView, "prepare", lambda _view, _scenes: None)  # it would only save time later
    monkeypatch.setattr(Compositor, "render_update", lambda *_arguments, **_options: None)
    monkeypatch.setattr(Stylesheet, "_parse_rules", _parse_once)


class _SkippingSelector(selectors.DefaultSelector):
    now = 100.0

    def select(self, timeout=None):
        assert timeout is not None, "the app waits for something that never comes"
        self.now += timeout
        return []


class _Loop(asyncio.SelectorEventLoop):
    """Time jumps to the next timer whenever there is nothing to do. Work for a thread is done at once, or is held."""

    def __init__(self):
        self._time = _SkippingSelector()
        self.held_jobs = None
        super().__init__(self._time)

    def time(self):
        return self._time.now

    def run_in_executor(self, _executor, job, *arguments):
        future = self.create_future()

        def finish():
            if not future.cancelled():
                future.set_result(job(*arguments))

        finish() if self.held_jobs is None else self.held_jobs.append(finish)
        return future


class _App(DoolhofApp):
    has_quit = False

    def exit(self, *_arguments, **_options):
        self.has_quit = True


def options_form(setup=None):
    """More options, by default for two players without a name."""
    return MoreOptionsScreen(NewGame(Household, setup or Setup()))


class AtTable(NamedTuple):
    """What is being played when the app opens."""

    begin: Callable


def saved_game(game, save=None):
    return AtTable(lambda table: table.games.open(game, save or Save()))


def new_game(setup):
    return AtTable(lambda table: table.games.start(setup))


def lesson(number=0):
    return AtTable(lambda table: table.exercises.start_lesson(number))


def solving(puzzle, name=""):
    return AtTable(lambda table: table.exercises.start_puzzle(puzzle, name))


class Sitting:
    """`start` is a game, an `AtTable`, or a function that makes the first screen.

    Every step fails if anything is cut off.
    `images` is the protocol of a terminal that shows them. `take_output` then gives what it is sent.
    """

    def __init__(
        self,
        start=None,
        size=(80, 23),
        settings=None,
        *,
        phones=None,
        depth="truecolour",
        ascii=False,
        images=None,
        **options,
    ):
        self._loop, self._rows, self._output = _Loop(), (), ""
        settings = settings or Settings()
        start = saved_game(start) if isinstance(start, Game) else start
        self.table = Table(settings.names, self._loop.time)
        if isinstance(start, AtTable):
            start.begin(self.table)
        options |= {"depth": depth, "ascii": ascii, "first_screen": None if isinstance(start, AtTable) else start}
        self._ready, self._closing = asyncio.Event(), asyncio.Event()

        async def run():
            try:
                self.app = _App(self.table, settings, phones or Listeners(), **options)
                if images:
                    self.app.use_images(images, known_to_work=True)
                async with self.app.run_test(size=size, notifications=True) as self.pilot:
                    self._context = contextvars.copy_context()
                    self._ready.set()
                    await self._closing.wait()
            finally:
                self._ready.set()

        self._task = self._loop.create_task(run())
        OPEN_SITTINGS.append(self)
        self._loop.run_until_complete(self._ready.wait())
        if self._task.done():
            self.close()
        self.wait(0)

    def close(self):
        """Shut the app down. This raises whatever has crashed it."""
        if self in OPEN_SITTINGS:
            OPEN_SITTINGS.remove(self)
            self._closing.set()
            try:
                self._loop.run_until_complete(self._task)
                self._loop.run_until_complete(_cancel_other_tasks())
            finally:
                self.table.listeners.clear()
                self._loop.close()

    # What the player sees

    @property
    def now(self):
        return self._loop.time()

    @property
    def look(self):
        return self.app.look

    @property
    def size(self):
        return tuple(self.app.size)

    @property
    def screen(self):
        return self.app.screen

    @property
    def board_screen(self):
        return next(each for each in reversed(self.app.screen_stack) if isinstance(each, BoardScreen))

    @property
    def state(self):
        return next(each for each in reversed(self.app.screen_stack) if isinstance(each, PlayScreen)).state

    @property
    def view(self):
        return self.state.view

    @property
    def layout(self):
        """Where the board's squares and margins are on the screen."""
        return self.board_screen.game_view.board.screen_layout

    @property
    def too_small(self):
        return isinstance(self.screen, TooSmallScreen)

    @property
    def has_quit(self):
        return self.app.has_quit

    @property
    def cells(self):
        """Rows of (text, foreground, background, bold). Compare colours with `colour`."""
        compositor, behind = self.screen._compositor, self.app._background_screens
        # Only what Textual has marked as changed is drawn again, so a repaint that is forgotten shows in a test.
        if compositor._dirty_regions and (update := self._context.run(_RENDER, compositor, screen_stack=behind)):
            self._rows = _after(self._rows, update)
            if self.look.images:
                self._output += "".join(self.app.image_output.convert(update.render_segments(self.app.console)))
        return self._rows

    def take_output(self):
        _up_to_date = self.cells
        output, self._output = self._output, ""
        return output

    @property
    def text(self):
        return "\n".join("".join(cell[0] for cell in row) for row in self.cells)

    @property
    def escape_codes(self):
        """What a terminal is sent when the whole screen is drawn."""
        _up_to_date = self.cells  # drawing everything makes Textual forget what had changed
        update = self._context.run(self.screen._compositor.render_full_update)
        return update.render_segments(self.app.console)

    def cells_in(self, area):
        x, y, width, height = area
        return tuple(row[x : x + width] for row in self.cells[y : y + height])

    def colour(self, role):
        """A role's colour as `cells` has it. Without colours, a background is "reverse", "underline" or None."""
        return _name(colour(self.look, role))

    def says(self, *phrases):
        """Whether each phrase stands on the screen: whole words, side by side or wrapped to the very next row."""
        rows = self.text.splitlines()
        return all(any(_stands(phrase.split(), rows[y:]) for y in range(len(rows))) for phrase in phrases)

    def area_of(self, target):
        """Of a target on the board screen, or of the widget that a selector such as "#start" picks. None if hidden."""
        if type(target) is str:
            return self.screen.query_one(target).region or None
        return self._call(self.screen.game_view.area_of, target) if isinstance(self.screen, BoardScreen) else None

    # What the player does

    def press(self, *keys):
        """Characters, names such as "enter" and "ctrl+l", and "wheel-up" or "wheel-down"."""
        for key in keys:
            self.send(_key_event(key, self.size))
        return self

    def burst(self, *inputs):
        """Keys, and clicks on targets where those are now, all sent before the app has handled the first."""
        messages = []
        for each in inputs:
            if type(each) is str:
                messages.append(_key_event(each, self.size))
            else:
                messages += [_mouse_event(kind, *self._middle(each), 1) for kind in (events.MouseDown, events.MouseUp)]
        return self.send(*messages)

    def hold(self, key, seconds):
        """As a keyboard repeats: once, a pause, and then thirty times a second."""
        self.press(key).wait(0.5)
        for _ in range(round(30 * (seconds - 0.5))):
            self.press(key).wait(1 / 30)
        return self

    def play(self, turn):
        return self.press(*keys_for(self.view.maze, turn))

    def paste(self, text):
        return self.send(events.Paste(text))

    def click(self, target, button=1):
        return self.click_at(*self._middle(target), button)

    def click_at(self, x, y, button=1):
        return self.send(_mouse_event(events.MouseDown, x, y, button), _mouse_event(events.MouseUp, x, y, button))

    def drag(self, start, end):
        (x0, y0), (x1, y1) = self._middle(start), self._middle(end)
        self.send(_mouse_event(events.MouseDown, x0, y0, 1), _mouse_event(events.MouseMove, x1, y1, 1))
        return self.send(_mouse_event(events.MouseUp, x1, y1, 1))

    def hover(self, target):
        return self.send(_mouse_event(events.MouseMove, *self._middle(target), 0))

    def choose(self, label):
        """Click on the words `label`, after a pause, so that it is never the second half of a double click."""
        self.wait(0.5)
        for y, row in reversed(list(enumerate(self.cells))):
            for x in range(len(row)):
                if row[x][0] == label[0] and "".join(cell[0] for cell in row[x:]).startswith(label):
                    return self.click_at(x, y)
        raise AssertionError(f"no {label!r} in\n{self.text}")

    def select(self, selector, label):
        """Open a choice with the mouse, and go to the option with that label with the keys."""
        self.wait(0.5).click(selector)
        options = self.screen.query_one(selector, Choice).query_one(OptionList)
        wanted = [str(option.prompt) for option in options.options].index(label) - options.highlighted
        return self.press(*["down" if wanted > 0 else "up"] * abs(wanted), "enter")

    def resize(self, columns, rows):
        self.app._driver._size = size = Size(columns, rows)
        return self.send(events.Resize(size, size)).wait(0.01)  # Textual waits a moment for more

    def phone(self, colour=None, **options):
        """A phone that speaks to the game as the server would have it do, but with no socket."""
        from tests.web.support import Phone  # only here, so that a test can see what the game itself imports

        return Phone(_BrowsersInApp(self, self.app.listeners.browsers), colour, **options)

    def show(self, start):
        """In place of every screen. It is quicker than starting another app."""
        self.do(self.table.stop)
        if isinstance(start, AtTable):
            return self.do(lambda: start.begin(self.table))
        return self.do(lambda: self.app.call_next(self._replace_screens, start))

    def _replace_screens(self, make_screen):
        while len(self.app.screen_stack) > 1:
            self.app.pop_screen()
        self.app.push_screen(make_screen())

    def hold_background_work(self):
        """From now on, work for a thread waits in the list that this returns. `do` one of them to finish it."""
        self._loop.held_jobs = []
        return self._loop.held_jobs

    def send(self, *messages):
        """All at once, as a burst from the terminal."""
        for message in messages:
            message.time = self.now
        return self.do(lambda: [self.app.post_message(message) for message in messages])

    def do(self, job):
        """Run a function inside the app, and let the app finish what follows from it."""
        self._call(job)
        return self.wait(0)

    def wait(self, seconds=3.0):
        self._loop.run_until_complete(asyncio.sleep(seconds + _MOMENT))
        if self.app.crash_report:
            self.close()
        self._check_that_everything_fits()
        return self

    def _call(self, job, *arguments):
        async def call():
            return job(*arguments)

        return self._loop.run_until_complete(self._loop.create_task(call(), context=self._context))

    def _middle(self, target):
        area = self.area_of(target)
        assert area, f"nothing means {target!r} in\n{self.text}"
        return area.x + area.width // 2, area.y + area.height // 2

    def _check_that_everything_fits(self):
        if not self.too_small:
            cut_off = self._context.run(lambda: list(_cut_off(self.screen)))
            assert not cut_off, f"{cut_off}\n{self.text}"
            assert not self.look.ascii or self.text.isascii(), self.text


class _BrowsersInApp:
    def __init__(self, sitting, browsers):
        self._sitting, self._browsers = sitting, browsers

    def receive(self, connection, text, place):
        job = partial(self._browsers.receive, connection, text, place)
        self._sitting.do(lambda: self._sitting.app.post_web_job(job))


async def _cancel_other_tasks():
    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    await asyncio.gather(*others, return_exceptions=True)


def _cut_off(screen):
    for widget, place in screen._compositor.full_map.items():
        if not isinstance(widget, Picture | Text | Button | Checkbox | Choice | Footer) or not widget.visible:
            continue
        if place.region and place.region not in place.clip and not _scrolls(widget):
            yield f"{widget} at {place.region} is outside {place.clip}"
        elif isinstance(widget, Picture):
            yield from widget.canvas.clipped
        elif (
            isinstance(widget, Button) and cell_len(str(widget.label)) > widget.size.width - 2 * widget.styles.line_pad
        ):
            yield str(widget.label)
        elif isinstance(widget, Choice) and widget.id != "first":  # that one holds names, which may be of any length
            labels = (str(label) for label, _value in widget._options)
            yield from (label for label in labels if cell_len(label) > place.region.width - 2 > 0)
        elif isinstance(widget, Footer) and widget.max_scroll_x > 1:  # the last key ends in a space
            yield "the footer"
        elif isinstance(widget, Text) and widget.content and widget.styles.text_overflow != "ellipsis":
            size, wraps = place.region.shrink(widget.styles.gutter), widget.styles.text_wrap == "wrap"
            if (not wraps and max(map(cell_len, widget.content.splitlines())) > size.width) or (
                wraps and _lines(widget.content, size.width) > size.height and widget.id != "warning"
            ):
                yield widget.content


def _scrolls(widget):
    return any(parent.show_vertical_scrollbar or parent.show_horizontal_scrollbar for parent in widget.ancestors[:-1])


@lru_cache(maxsize=1024)
def _lines(text, width):
    return Content(text).get_height({}, width)


def _key_event(key, size):
    if key.startswith("wheel"):
        kind = events.MouseScrollUp if key == "wheel-up" else events.MouseScrollDown
        return _mouse_event(kind, size[0] // 2, size[1] // 2, 0)
    if len(key) > 1:
        return events.Key(key, {"space": " ", "enter": "\r", "tab": "\t"}.get(key))
    name = key if key.isalnum() else re.sub("[- ]", "_", unicodedata.name(key).lower())
    return events.Key({"plus_sign": "plus", "hyphen_minus": "minus", "solidus": "slash"}.get(name, name), key)


def _mouse_event(kind, x, y, button):
    return kind(None, x, y, 0, 0, button, False, False, False, screen_x=x, screen_y=y)


def _after(rows, update):
    """The screen after one of Textual's updates, which has either whole rows or spans of them."""
    if not hasattr(update, "spans"):
        return tuple(tuple(cell for strip in line for cell in _cells_of(strip)) for line in update.strips)
    rows = list(rows)
    for y, left, right in update.spans:
        for (x, strip), end in zip(update.chops[y].items(), update.chop_ends[y], strict=True):
            if strip is not None and x <= right and end > left:
                cells = _cells_of(strip.crop(0, min(end, right) - x))
                rows[y] = rows[y][:x] + cells + rows[y][x + len(cells) :]
    return tuple(rows)


def _cells_of(strip):
    return tuple(cell for text, style, _control in strip for cell in _cells_in(text, style))


@lru_cache(maxsize=1 << 14)
def _cells_in(text, style):
    background = None if not style else "reverse" if style.reverse else _name(style.bgcolor)
    if background is None and style and style.underline:
        background = "underline"
    cells = []
    for start, end, width in split_graphemes(text)[0]:
        shown = text[start:end]
        rest = (
            (None, background, False)
            if shown == " " or not style
            else (_name(style.color), background, bool(style.bold))
        )
        cells += [(shown, *rest), *[("", *rest)] * (width - 1)] if width else []
    return tuple(cells)


def _name(rich_colour):
    if rich_colour is None or rich_colour.is_default:
        return None
    return rich_colour.triplet.hex if rich_colour.triplet else rich_colour.number


def _stands(words, rows, wrapped=False):
    if not words or not rows:
        return not words
    for count in range(len(words), 0, -1):
        # A row that the phrase runs off must end there, and one that it runs on to must begin there.
        before = r"(?:^|(?<=[^\w.,:!?]) |^ |[^\w ])" if wrapped else r"(?<!\w)"
        after = r"(?!\w)" if count == len(words) else r"(?! ?\w)"
        if re.search(before + re.escape(" ".join(words[:count])) + after, rows[0]) and _stands(
            words[count:], rows[1:], True
        ):
            return True
    return False
