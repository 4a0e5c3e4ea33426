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
    "film": "🎥 [>", "play": "⏩ >>", "hand": "👆 /\\", "robot": "🤖 []", "race": "🏁 |#", "teddy": "🐻 :3",
    "bolt": "⚡ !!", "maze": "🏰 ##", "again": "🔁 @>", "resume": "📌 |>", "phone": "📱 [.", "key": "🔑 o-",
    "cup": "🏆 \\/", "gear": "🔧 {}", "together": "🤝 <3",
}  # fmt: skip


def icon(look: Look, name: str) -> str:
    emoji, letters = _ICONS[name].split()
    return letters if look.ascii else emoji


def treasure(look: Look, which: Treasure) -> str:
    return _letters(current_language())[which] if look.ascii else _TREASURES[which]


def pawn(look: Look, colour: Colour) -> str:
    return f"@{list(Colour).index(colour) + 1}" if look.ascii else _PAWNS[colour]


def behind_pawn(look: Look, colour: Colour, *, moving: bool = False) -> str:
    """White where it can be: the yellow chick is lost on yellow, and the mover's tile has the mover's colour."""
    return "white" if look.has_shades or (moving and look.depth != "none") else colour


def home(look: Look) -> str:
    return "/\\" if look.ascii else "🏠"


@cache
def _letters(language: str) -> dict[Treasure, str]:
    """Two letters for each treasure: its initial, and the first later letter that no other has taken."""
    letters: dict[Treasure, str] = {}
    for each in sorted(Treasure, key=lambda each: len(words.treasure(each))):
        name = "".join(filter(str.isalpha, to_ascii(words.treasure(each))))
        pairs = (name[0].upper() + later.lower() for later in name[1:] + "xyz")
        letters[each] = next(pair for pair in pairs if pair not in letters.values())
    return letters
