"""Loads, checks and changes the settings, which are one TOML file in the platform's config folder."""

import os
import re
from collections.abc import Collection, MutableMapping
from pathlib import Path
from typing import Any, NamedTuple

from doolhof.storage import files
from doolhof.storage.keys import ADDED_LATER, DEFAULT_KEYS, Keys, key_error
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import AUTOMATIC, LANGUAGES, _, set_language

THEMES = ("dark", "light", "high-contrast")
PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "off": 0.0}  # a factor on the duration of animations
PIECES = ("auto", "images", "large", "small")
COLOURS = ("auto", "truecolour", "256", "16", "none")
LONGEST_PEEK = 60


class Settings(NamedTuple):
    language: str = AUTOMATIC
    theme: str = "dark"
    animation: str = "normal"
    peek_seconds: float = 3
    names: tuple[str, ...] = ()
    keys: Keys = DEFAULT_KEYS
    pieces: str = "auto"
    colours: str = "auto"
    ascii: bool = False


class SettingsError(Exception):
    """A settings file that cannot be read or written. Its text names the file, and the line where there is one."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{words.printable(path())}: {cause}")
        self.cause = f"{path().name}: {cause}"


class _BadValue(Exception):
    def __init__(self, key: str, cause: str) -> None:
        self.key, self.cause = key, cause


def path() -> Path:
    return files.config_folder() / "settings.toml"


def load() -> Settings:
    try:
        if not path().exists():
            return Settings()
        return _read()
    except OSError as error:
        raise SettingsError(words.os_error_text(error)) from None


def changed(settings: Settings, **changes: Any) -> tuple[Settings, str]:
    """Apply the language, and store the changes. Also returns a message if they could not be stored."""
    if "language" in changes:
        set_language(changes["language"])
    try:
        change(**changes)
    except SettingsError as error:
        return settings._replace(**changes), _(
            "This lasts until you quit; it is not stored. {cause}", cause=error.cause
        )
    return settings._replace(**changes), ""


def change(**changes: Any) -> None:
    """Store only these changes, so that command-line flags are never saved. Comments stay. A broken file is left."""
    import tomlkit

    from doolhof.record import text

    try:
        file = Path(os.path.realpath(path()))  # `resolve` raises on a loop of links
        with files.locked(file.parent):
            before = load()
            document = tomlkit.parse(text.as_strict_toml(text.read(file)) if file.exists() else "")
            for name, value in changes.items():
                if name == "keys":
                    _change_keys(document.setdefault(_as_written(name, document), {}), before.keys, value)
                else:
                    document[_as_written(name, document)] = list(value) if isinstance(value, tuple) else value
            files.replace(file, tomlkit.dumps(document).encode())
    except OSError as error:
        raise SettingsError(words.os_error_text(error)) from None


def _change_keys(table: MutableMapping[str, Any], before: Keys, after: Keys) -> None:
    for command, keys in after.items():
        name = _as_written(command, table)
        if keys in (DEFAULT_KEYS[command], ()):
            table.pop(name, None)
        elif keys != before[command]:
            table[name] = list(keys)


def _as_written(name: str, table: Collection[str]) -> str:
    """The file may have it in capitals."""
    return next((written for written in table if written.lower() == name), str(name))


def _read() -> Settings:
    from doolhof.record import RecordError, text

    data = text.read(path())
    try:
        return Settings(**{key.lower(): _checked(key.lower(), value) for key, value in text.parse(data).items()})
    except RecordError as error:
        raise SettingsError(str(error)) from None
    except _BadValue as bad:
        pattern = re.compile(rf"""(^|[\[{{,.])\W*{re.escape(bad.key)}["']?\s*[=\].]""", re.IGNORECASE)
        lines = enumerate(text.as_text(data).splitlines(), 1)
        line = next((number for number, line in lines if pattern.search(line.partition("#")[0])), 1)
        raise SettingsError(f"{text.line_place(line)}: {bad.cause}") from None


def _checked(key: str, value: object) -> Any:
    choices: dict[str, Collection[str]] = {
        "language": [AUTOMATIC, *LANGUAGES],
        "theme": THEMES,
        "animation": PACES,
        "pieces": PIECES,
        "colours": COLOURS,
    }
    if key == "ascii":
        if not isinstance(value, bool):
            raise _BadValue(key, words.unknown(str(value), ("true", "false")))
        return value
    if key in choices:
        if (word := str(value).lower()) not in choices[key]:
            raise _BadValue(key, words.unknown(str(value), choices[key]))
        return word
    if key == "peek_seconds":
        if isinstance(value, bool) or not isinstance(value, int | float) or not 1 <= value <= LONGEST_PEEK:
            raise _BadValue(key, _("This must be from {least} to {most}.", least=1, most=LONGEST_PEEK))
        return value
    if key == "names":
        names = _texts(key, value)
        if fault := next(filter(None, map(words.name_error, names)), None):
            raise _BadValue(key, fault)
        return names
    if key == "keys":
        return _keys(value)
    raise _BadValue(key, words.unknown(key, Settings._fields))


def _texts(key: str, value: object) -> tuple[str, ...]:
    texts: list[Any] = value if isinstance(value, list) else [value]
    if not all(isinstance(text, str) for text in texts):
        raise _BadValue(key, _("This must be text in quotes."))
    return tuple(texts)


def _keys(table: object) -> Keys:
    if not isinstance(table, dict):
        raise _BadValue("keys", _("This must be a table of keys."))
    rebound = {}
    for name, value in table.items():
        if name.lower() not in list(Command):
            raise _BadValue(name, words.unknown(name, list(Command)))
        bound = _texts(name, value) or ("",)
        rebound[Command(name.lower())] = tuple(key if len(key) == 1 else key.lower() for key in bound)
    taken = {key for bound in rebound.values() for key in bound}
    newer_defaults = {
        command: tuple(key for key in DEFAULT_KEYS[command] if key not in taken) for command in ADDED_LATER
    }
    keys = {**DEFAULT_KEYS, **newer_defaults, **rebound}
    for command, bound in rebound.items():
        if fault := next(filter(None, (key_error(key, command, keys) for key in bound)), None):
            raise _BadValue(command, fault)
    return keys
