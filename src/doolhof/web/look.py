"""Builds the message that gives the page its pictures, colours and translated words."""

from functools import cache

from doolhof.art import shapes, svg
from doolhof.art.colours import TRUECOLOUR_PALETTES
from doolhof.engine import Colour, Treasure
from doolhof.engine.tiles import CORNER, STRAIGHT, TEE
from doolhof.storage.settings import Settings
from doolhof.table.screens import Place
from doolhof.text import commands, words
from doolhof.text.commands import Command
from doolhof.text.kinds import WORDINGS
from doolhof.text.language import _, current_language
from doolhof.web.mazes import Message

_ICONS = (
    *("push", "walk", "stay", "back", "tip", "film", "eye", "hand", "sound", "muted", "door", "teddy", "robot"),
    *("play", "again", "maze", "star", "tick", "heart", "candle", "smoke", "stub"),
    *("bolt", "phone", "gear", "medal", "sticker"),
    *(each.icon for each in WORDINGS.values()),
)
_TILES = [str(tile) for shape in (STRAIGHT, CORNER, TEE) for tile in shape.rotations]


def look(settings: Settings) -> Message:
    theme = settings.theme
    palette = TRUECOLOUR_PALETTES[theme]
    return {
        "language": current_language(),
        "scheme": "light" if theme == "light" else "dark",
        "colours": {role: colour for role, colour in palette.items() if not role.startswith("night-")},
        "pictures": _pictures(theme),
        "treasures": {treasure: words.treasure(treasure) for treasure in Treasure},
        "keys": {key: command for command, keys in settings.keys.items() for key in keys},
        "words": _words(),
    }


@cache
def _pictures(theme: str) -> dict[str, str]:
    """Each is an SVG file, by its name."""
    palette = TRUECOLOUR_PALETTES[theme]
    drawings = {name: svg.outlined(name) for name in (*Treasure, *Colour, *_ICONS)}
    drawings |= {f"{colour}-pawn": shapes.counter(colour, 49, 46, 43, palette) for colour in Colour}
    drawings |= {f"{colour}-home": shapes.house(colour, 50, 50, 96, palette) for colour in Colour}
    drawings |= {tile: shapes.corridor(tile, palette, lit=False) for tile in _TILES}
    drawings |= {f"{tile}-lit": shapes.corridor(tile, palette, lit=True) for tile in _TILES}
    drawings |= {
        "hedge": shapes.hedge(palette, "day-wall", "wall"),
        "slid": shapes.hedge(palette, "day-line", "line"),
        "stone": shapes.stone(palette),
        "cursor": shapes.cursor(palette, reachable=True),
        "refused": shapes.no_entry(palette),
    }
    files = {name: _svg_file(drawing, 100, 100) for name, drawing in drawings.items()}
    return files | {"logo": _svg_file(svg.outlined("logo"), 700, 120)}


def _svg_file(drawing: str, width: int, height: int) -> str:
    file = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{drawing}</svg>'
    return file.replace('"', "'")  # which JSON need not escape


def connection_words(place: Place) -> dict[str, str]:
    """These are in the page itself, since they are needed when no message comes."""
    at_home = {
        "offline": _("Looking for the game. Are you on the same Wi-Fi?"),
        "gone": _("Still no game. It may have been closed. To play again, scan the new code on the screen."),
        "closed": _("The game has closed. To play again, scan the new code on the screen."),
        "blocked": _(
            "The page has loaded, but it cannot reach the game. "
            "On an iPhone, turn off Private Relay. Or turn off a VPN, or try another browser."
        ),
        "old": _("This browser is too old for the game. Try a newer one, or another device."),
        "notFound": _("This address does not lead to a game. Scan the code on the screen again."),
        "dropped": _("Too many pages are open."),
        "tryAgain": _("Try again"),
    }
    not_admitted = {
        "notAdmitted": _("The table has not let you in."),
        "timedOut": _("Nobody at the table has answered yet."),
        "sentAway": _("The table has ended your visit."),
        "busy": _("Too many people are waiting."),
    }
    on_the_computer = {
        "offline": _("Looking for the game. Is its terminal still open?"),
        "gone": _("The game has closed. To play again, start it in the terminal."),
        "closed": _("This page has closed. To play again, open it from the terminal."),
        "notFound": _("This page has closed. To play again, open it from the terminal."),
        "blocked": _("The page has loaded, but it cannot reach the game. Try another browser."),
    }
    far_away = {
        "offline": _("The connection is lost. Trying again."),
        "gone": _("Still no connection. This page keeps trying, and you keep your seat."),
        "closed": _("This link has closed. Ask the table for a new one."),
        "notFound": _("This link has closed. Ask the table for a new one."),
        "blocked": _("The page has loaded, but it cannot reach the game. Tell the table, or try another network."),
        "invited": _("You are invited to a game of Doolhof."),
        "ask": _("Ask to join"),
    }
    return at_home | not_admitted | {Place.COMPUTER: on_the_computer, Place.FAR_AWAY: far_away}.get(place, {})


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
        "spare": _("Spare"),
        "arrow": _("arrow"),
        "home": _("going home"),
        "peek": _("peek"),
        "toPush": _("Tap an arrow to try a push."),
        "toChoose": _("Turn the spare, or tap a lit square."),
        "shutIn": _("No way out. Turn the spare, or try another arrow."),
        "toStay": _("No corridor leads anywhere. You stay here this turn."),
        "toWalk": _("Tap a lit square, or stay."),
        "toConfirm": _("Happy with it? Tap the big button."),
        "trying": _("This is only a try. The lit squares would be in reach."),
        "barred": _("Not there: that would undo the last push."),
        "noCorridor": _("No corridor leads there."),
        "late": _("Too late: the game has moved on."),
        "watch": _("Just watch"),
        "door": _("Menu"),
        "addPerson": f"+ {_('Person')}",
        "newPerson": _("A new person"),
        "name": _("Name"),
        "little": _("Little one"),
        "save": _("Save"),
        **{colour: words.colour(colour) for colour in Colour},
        "yes": _("Yes"),
        "no": _("No"),
        "replay": commands.label(Command.RECAP),
        "sound": _("Sound"),
        "share": _("Share this screen"),
        "whoShares": _("Who plays on this screen?"),
        "start": _("Start"),
        "hold": _("hold to see"),
        "toHold": _("Press and hold the card to see it."),
        "passOn": _("pass on"),
        "takeBack": commands.label(Command.TAKE_BACK),
        "away": _("away"),
        "offline": _("offline"),
        "card": _("card"),
        "help": _("How to play"),
        "copy": _("Copy the link"),
        "copied": _("Copied."),
        "code": _("The code to scan"),
        "lit": _("within reach"),
        "playTip": _("play the tip"),
        "toTake": _("Take the screen with the big button, or tap an arrow."),
        "toGoHome": _("All found! Open a way to your house. Tap an arrow."),
        "withinReach": _("The stars mark where you want to be. Tap that square."),
        "alreadyPushed": _("You have pushed. Now tap a lit square, or stay."),
    }
