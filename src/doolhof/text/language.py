"""Chooses the game's language, and translates messages with gettext catalogues."""

import gettext
import os
import re
import sys
from pathlib import Path

AUTOMATIC = "auto"  # use the system's language
LANGUAGES = {"en": "English", "nl": "Nederlands", "fr": "Français", "de": "Deutsch"}

# French drops the e of "de" before a vowel. An h may go either way, and "de Hugo" is never wrong.
_BEFORE_A_NAME = re.compile(r"\bde (?=\{(name|other|list)\})")
_VOWEL = re.compile(r"[aeiouà-æè-ïò-öø-üœ]|y[^aeiouéè]", re.IGNORECASE)

_catalogue = gettext.NullTranslations()
_spoken = "en"


def set_language(language: str) -> None:
    """Set the language of all messages."""
    global _catalogue, _spoken
    _spoken = language = system_language() if language == AUTOMATIC else language
    if language == "en":
        _catalogue = gettext.NullTranslations()
    else:
        _catalogue = gettext.translation("doolhof", Path(__file__).with_name("locale"), [language])


def current_language() -> str:
    """The code of the current language."""
    return _spoken


def system_language() -> str:
    """The first language of the system's locale that the game has, or English."""
    locale_name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if sys.platform == "win32" and not locale_name:
        import ctypes
        import locale

        locale_name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    preferred = [*os.environ.get("LANGUAGE", "").split(":"), locale_name]
    # A Mac's terminal names no language when there is no locale for the pair of language and region.
    if sys.platform == "darwin" and locale_name in ("", "C.UTF-8") and not os.environ.get("LC_ALL"):
        preferred += _apple_languages()
    return next((name[:2] for name in preferred if name[:2] in LANGUAGES and not name[2:3].isalpha()), "en")


def _apple_languages() -> list[str]:
    """The preferred languages in System Settings, such as nl-BE. Reading the file saves starting `defaults`."""
    import plistlib

    try:
        preferences = plistlib.loads((Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes())
        return [str(name) for name in preferences["AppleLanguages"]]
    except Exception:  # plistlib raises many kinds of error for a bad file, and the game must still start
        return []


def _(message: str, /, **values: object) -> str:
    """Translate and fill in. Values are never parsed, so a player's text stays text."""
    text = _catalogue.gettext(message)
    if values and _spoken == "fr":
        text = _BEFORE_A_NAME.sub(lambda word: "d’" if _VOWEL.match(str(values[word[1]])) else word[0], text)
    return text.format(**values) if values else text


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    return _catalogue.ngettext(one, many, count).format(count=count, **values)


def N_(message: str) -> str:
    """Mark a message for the catalogues, to be translated where it is shown."""
    return message
