"""Builds the message that gives the phone page its pictures, colours and translated words."""

from doolhof.art import sheets
from doolhof.art.colours import TRUECOLOUR_PALETTES
from doolhof.engine import Colour, Treasure
from doolhof.phones.messages import Message
from doolhof.text import commands, words
from doolhof.text.commands import Command
from doolhof.text.language import _, current_language

_ICONS = ("push", "walk", "stay", "back", "tip")


def look(theme: str) -> Message:
    large, small = sheets.sheet(sheets.LARGE), sheets.sheet(sheets.SMALL)
    pictures = {name: large[name] for name in (*Treasure, *Colour, "home", "hand")} | {
        name: small[name] for name in _ICONS
    }
    return {
        "language": current_language(),
        "colours": {
            role: colour for role, colour in TRUECOLOUR_PALETTES[theme].items() if not role.startswith("night-")
        },
        "pictures": pictures | {f"{colour}-pawn": large[animal] for colour, animal in sheets.ANIMALS.items()},
        "treasures": {treasure: words.treasure(treasure) for treasure in Treasure},
        "words": _words(),
    }


def _words() -> dict[str, str]:
    return {
        "push": _("push"),
        "walk": _("walk"),
        "stay": commands.label(Command.STAY),
        "pushAndWalk": _("push and walk"),
        "pushAndStay": _("push and stay"),
        "turn": commands.label(Command.TURN),
        "tip": commands.label(Command.TIP),
        "back": commands.label(Command.CANCEL),
        "arrow": _("arrow"),
        "home": _("going home"),
        "peek": _("peek"),
        "toPush": _("Tap an arrow to try a push."),
        "toChoose": _("Turn the spare, or tap a lit square."),
        "shutIn": _("No way out. Turn the spare, or try another arrow."),
        "toStay": _("No corridor leads anywhere. You stay here this turn."),
        "toWalk": _("Tap a lit square, or stay."),
        "toConfirm": _("Happy with it? Tap the big button."),
        "trying": _("Only you see this. The lit squares would be in reach."),
        "barred": _("The spare has just come out there."),
        "noCorridor": _("No corridor leads there."),
        "late": _("Too late: the game has moved on."),
        "over": _("Keep this page open for the next game."),
        "offline": _("Looking for the game. Are you on the same Wi-Fi?"),
        "closed": _("The game has closed. To play again, scan the new code on the screen."),
    }
