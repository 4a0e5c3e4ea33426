"""Changing the settings. Each change shows at once and is stored at once."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from doolhof.engine import Colour, Treasure
from doolhof.storage import settings
from doolhof.storage.keys import USUAL_KEYS, key_fault
from doolhof.text import commands, language, words
from doolhof.text.commands import Command
from doolhof.text.language import LANGUAGES, N_, _
from doolhof.tui.kit.controls import draw_footer
from doolhof.tui.kit.form import Form, cycle
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.corridor import draw_parade
from doolhof.tui.painting.look import key_name
from doolhof.tui.screens.page import draw_page

_THEMES = {"dark": N_("dark"), "light": N_("light"), "high-contrast": N_("high contrast")}
_PACES = {"slow": N_("slow"), "normal": N_("normal speed"), "fast": N_("fast"), "off": N_("off")}
_PIECES = {"auto": N_("to suit the window"), "large": N_("large pictures"), "small": N_("small emoji")}
_COLOURS = {"auto": N_("as the terminal says"), "truecolour": N_("millions"), "none": N_("none")}
_SAMPLE = (Treasure.KEY, Colour.RED, None, Treasure.OWL, Colour.BLUE)
_PEEKS = (1, 2, 3, 5, 10, 20)


class _Changing(Form):
    fault = ""

    def change(self, **changes: Any) -> None:
        self.shell.settings = self.shell.settings._replace(**changes)
        if "language" in changes:
            language.speak(changes["language"])
        try:
            settings.change(**changes)
            self.fault = ""
        except settings.SettingsError as error:
            self.fault = _("This lasts until you quit; it is not stored. {cause}", cause=error.cause)


class SettingsScreen(_Changing):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "language")

    def draw_form(self, canvas: Canvas) -> None:
        sample = 7 if canvas.area.height >= 30 else 4  # rows of the test picture
        pitch = 2 if canvas.area.height >= 36 else 1
        x, y, width, _height = page = draw_page(canvas, _("Settings"), 64, 14 + 7 * pitch + sample)
        draw_parade(canvas, page._replace(height=sample - 1), _SAMPLE)
        y += sample
        now = self.shell.settings
        rows: tuple[tuple[str, str, str, Sequence[object]], ...] = (
            (
                "language",
                _("Language"),
                LANGUAGES.get(now.language) or _("as the system"),
                [language.AUTOMATIC, *LANGUAGES],
            ),
            ("theme", _("Theme"), _(_THEMES[now.theme]), settings.THEMES),
            ("pieces", _("Pieces"), _(_PIECES[now.pieces]), settings.PIECES),
            ("ascii", _("ASCII only"), _("yes") if now.ascii else _("no"), (False, True)),
            ("colours", _("Colours"), _(_COLOURS.get(now.colours, now.colours)), settings.COLOURS),
            ("animation", _("Animation"), _(_PACES[now.animation]), list(settings.PACES)),
            ("peek_seconds", _("Peek time"), f"{now.peek_seconds:g} s", _PEEKS),
        )
        for name, label, text, options in rows:
            canvas.write(x, y, label, room=26)
            self.choice(canvas, Rect(x + 28, y, width - 28), name, text, partial(self._step, name, options))
            y += pitch
        canvas.write(x, y, _("Usual names"), room=26)
        for seat, name in enumerate(self._names):
            self.field(canvas, Rect(x + 28, y + seat, width - 28), seat, name, str(seat + 1), partial(self._name, seat))
        y += len(Colour) + 1
        keys = _("Keys"), lambda: self.shell.open(KeysScreen(self.shell))
        self.buttons(canvas, Rect(x, y, width), [keys, (_("Back"), self.shell.close)])
        if lines := canvas.wrap(canvas.shorten(self.fault, 3 * width - 20), width) if self.fault else ():
            place = Rect(x, min(y + 2, page.bottom - len(lines)), width, len(lines))
            place = place if place.y > y else page._replace(height=sample)  # in a low window, over the picture
            canvas.fill(place, "page")
            canvas.paragraph(place, "\n".join(lines), "alert")
        draw_footer(canvas, [*self.offers(), KeyHint(Command.CANCEL)])

    @property
    def _names(self) -> list[str]:
        return [*self.shell.settings.names, *[""] * len(Colour)][: len(Colour)]

    def _step(self, name: str, options: Sequence[object], step: int) -> None:
        self.change(**{name: cycle(options, getattr(self.shell.settings, name), step)})

    def _name(self, seat: int, text: str) -> None:
        names = self._names
        names[seat] = words.as_name(text)
        while names and not names[-1]:
            names.pop()
        self.change(names=tuple(names))


class KeysScreen(_Changing):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, next(iter(Command)))
        self._asking: Command | None = None

    def draw_form(self, canvas: Canvas) -> None:
        page = draw_page(canvas, _("Keys"), 78, 36)
        keys, per_column, step = self.shell.settings.keys, (len(Command) + 1) // 2, 2 if page.height >= 30 else 1
        for number, command in enumerate(Command):
            column, row = divmod(number, per_column)
            x, y = page.x + 40 * column, page.y + row * step
            bound = "?" * 3 if command is self._asking else canvas.shorten(" ".join(map(key_name, keys[command])), 7)
            self.button(canvas, Rect(x, y, 10), command, bound, partial(self._ask, command), left=True)
            canvas.write(x + 11, y, commands.description(command), room=28)
        y = page.y + per_column * step + 1
        usual = _("Usual keys"), lambda: self.change(keys=USUAL_KEYS)
        self.buttons(canvas, Rect(page.x, y, page.width), [usual, (_("Back"), self.shell.close)])
        note = self.fault or (_("Press the new key, or Esc to keep the old one.") if self._asking else "")
        canvas.paragraph(
            Rect(page.x, y + 2, page.width, 5), canvas.shorten(note, 300), "alert" if self.fault else "accent"
        )
        draw_footer(canvas, [*self.offers(), KeyHint(Command.CANCEL)])

    @property
    def typing(self) -> bool:
        return self._asking is not None

    def _ask(self, command: Command) -> None:
        self._asking, self.fault = command, ""

    def press(self, key: str) -> None:
        command, self._asking = self._asking, None
        if command is None:
            super().press(key)
        elif key != "escape":
            self.fault = key_fault(key, command, self.shell.settings.keys) or ""
            if not self.fault:
                self.change(keys={**self.shell.settings.keys, command: (key,)})

    def click(self, target: object) -> None:
        self._asking = None
        super().click(target)
