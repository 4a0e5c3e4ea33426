"""Treasures, pawns and homes in two cells each: an emoji, or letters in ASCII."""

from functools import cache

from doolhof.engine.pieces import Colour, Treasure
from doolhof.text import words
from doolhof.text.language import current_language
from doolhof.text.spelling import to_ascii
from doolhof.tui.canvas.look import Look

# Each is one code point, from Unicode 9 or earlier, and two cells wide in every terminal that has emoji.
_TREASURES = dict(zip(Treasure, "📖💰📜👑🔑💀💍🏺💎🏹🏮🏆🦂🦋🦉🐀🐌🐞🦇🐉👻🔮🦄🍄", strict=True))
_PAWNS = dict(zip(Colour, "🦊🐥🐳🐸", strict=True))
_ICONS = {
    "push": "👉 ->", "walk": "👣 ::", "turn": "🔄 ()", "stay": "✋ ||", "back": "⏪ <<", "tip": "💡 ?!", "eye": "👀 oo",
    "film": "🎥 [>", "play": "⏩ >>", "home": "🏠 /\\", "robot": "🤖 []", "race": "🏁 |#", "teddy": "🐻 :3",
    "bolt": "⚡ !!", "maze": "🏰 ##", "again": "🔁 @>", "resume": "📌 |>", "phone": "📱 [.", "key": "🔑 o-",
    "cup": "🏆 \\/", "gear": "🔧 {}", "together": "🤝 <3", "star": "⭐ **", "heart": "💖 <3", "chase": "🏃 =>",
}  # fmt: skip
_PALE = (Treasure.GHOST, Treasure.SKULL, Treasure.RAT, Treasure.RING, Treasure.UNICORN, Treasure.BOOK, Treasure.SCROLL)


def treasure(look: Look, which: Treasure) -> str:
    return _letters(current_language())[which] if look.ascii else _TREASURES[which]


def pawn(look: Look, colour: Colour) -> str:
    return f"@{list(Colour).index(colour) + 1}" if look.ascii else _PAWNS[colour]


def of(look: Look, name: str) -> str:
    """For a treasure, a colour's pawn, or the name of an icon."""
    if isinstance(name, Treasure):
        return treasure(look, name)
    if isinstance(name, Colour):
        return pawn(look, name)
    emoji, letters = _ICONS[name].split()
    return letters if look.ascii else emoji


def behind(name: str, usual: str) -> str:
    """The background for a picture. In high contrast, the pale treasures get a dark one."""
    return f"{usual}-for-pale" if isinstance(name, Treasure) and name in _PALE else usual


@cache
def _letters(language: str) -> dict[Treasure, str]:
    """Two letters for each treasure: its initial, and the first later letter that no other has taken."""
    letters: dict[Treasure, str] = {}
    for each in sorted(Treasure, key=lambda each: len(words.treasure(each))):
        name = "".join(filter(str.isalpha, to_ascii(words.treasure(each))))
        pairs = (name[0].upper() + later.lower() for later in name[1:] + "xyz")
        letters[each] = next(pair for pair in pairs if pair not in letters.values())
    return letters
