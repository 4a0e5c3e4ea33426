"""The rules in pictures, and the keys. Every page may ask for this."""

from doolhof.engine.kinds import Kind
from doolhof.storage.keys import Keys
from doolhof.table.menus.values import Item, Layout, Menu, Section
from doolhof.text import commands
from doolhof.text.commands import Command, key_for
from doolhof.text.kinds import rules, wording
from doolhof.text.language import _

_KEYS = (Command.TURN, Command.CONFIRM, Command.STAY, Command.TIP, Command.TAKE_BACK, Command.RECAP)


def help_menu(kind: Kind, keys: Keys) -> Menu:
    pictures = (
        ("found+gem", "found+key", "found+crown", wording(kind).icon),
        ("slid+NES", "play", "hedge+NS", "hedge+SW", "hedge+EW"),
        ("hedge+ES-lit+red-pawn", "hedge+EW-lit", "hedge+NEW-lit", "hedge+NW-lit+dragon"),
        ("card+dragon", "play", "hedge+EW+dragon"),
    )
    steps = [Item(heading, None, each, text) for (heading, text), each in zip(rules(kind), pictures, strict=True)]
    key_rows = [
        Item(_("choose an arrow or square"), note=key_for(None, keys)),
        Item(_("choose it by name"), note="b 1"),
        Item(_("hold it down to see your card"), note=key_for(Command.PEEK, keys)),
        *(Item(commands.description(each), note=key_for(each, keys)) for each in (*_KEYS, Command.QUIT)),
    ]
    return Menu(_("How to play"), [Section(Layout.STEPS, steps), Section(Layout.KEYS, key_rows, _("Keys"))])
