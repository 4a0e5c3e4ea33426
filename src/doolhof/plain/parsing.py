"""Works out what a typed line asks for. It understands the game's language, and English too."""

import re
import unicodedata
from contextlib import suppress
from enum import StrEnum
from itertools import dropwhile, pairwise

from doolhof.engine import NotationError, Square, Tile, Turn
from doolhof.text.language import N_, _, current_language

# Words that can be added to an action without changing its meaning.
_PUSHING, _WALKING, _JOINING = N_("push shift"), N_("go walk move"), N_("and then")
_PREPOSITIONS, _TOWARDS = N_("in at to"), N_("to")
_PLEASE = N_("please want would d like will ll let s us")
# The other words that are allowed in a request that changes something. Any more could make it a question or a denial.
_HARMLESS = N_("to the a my me this that it last move turn game here now just again show give put take go oops agree")
_ME = N_("I")  # allowed as the first word only: "will I stay" is a question


class Request(StrEnum):
    """Each value is a list of the words that make this request, and is not for display. Help shows the first word."""

    WHERE = N_("where whereabouts")
    PREVIEW = N_("preview try")
    ROW = N_("row")
    COLUMN = N_("column")
    SQUARE = N_("square what")
    BOARD = N_("board maze")
    SPARE = N_("spare")
    REACH = N_("reach")
    PLAYERS = N_("players score")
    CARD = N_("card cards peek")
    TIP = N_("tip hint")
    STAY = N_("stay remain")
    UNDO = N_("undo back")
    REDO = N_("redo reinstate")
    REPEAT = N_("repeat again say pardon whose")
    RECAP = N_("recap")
    RETRY = N_("retry restart")
    SOLUTION = N_("solution answer")
    RULES = N_("rules")
    HELP = N_("help ?")
    QUIT = N_("quit exit q stop")
    YES = N_("yes y")

    @property
    def word(self) -> str:
        return _(self.value).split()[0]


_CHANGES_SOMETHING = (
    Request.TIP,
    Request.STAY,
    Request.UNDO,
    Request.REDO,
    Request.RETRY,
    Request.SOLUTION,
    Request.QUIT,
)


def words_in(text: str) -> list[str]:
    """The words, in lower case and without accents, which not every keyboard has."""
    bare = "".join(each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each))
    if current_language() == "de":  # where ü is also typed, and in ASCII shown, as ue
        bare = re.sub("([aou])e", r"\1", bare)
    return re.findall(r"\w+|^\?$", bare)


def accepted_words(word_list: str) -> list[str]:
    """The words of a space-separated list, translated and in English."""
    return words_in(_(word_list)) + words_in(word_list) + re.findall(r"\?", word_list)


def mentions(line: str, phrase: str) -> bool:
    return f" {' '.join(words_in(phrase))} " in f" {' '.join(words_in(line))} "


def parse_request(line: str) -> Request | None:
    """The first request that the line names. "What", "say" and "where" count last, as in "where is my card"."""
    asked = [request for word in words_in(line) for request in Request if word in accepted_words(request.value)]
    if Request.REPEAT in asked:  # in Dutch and German, "say that again" has the word for a retry in it
        asked = [request for request in asked if request is not Request.RETRY]
    weak = (Request.SQUARE, Request.REPEAT, Request.WHERE)
    return min(asked, key=lambda request: [request is each for each in weak], default=None)


def is_deliberate(request: Request, line: str) -> bool:
    """False if the request would change something, and the line may be a question or a denial."""
    if request not in (*_CHANGES_SOMETHING, Request.YES):
        return True
    return not re.search("[?¿？]", line) and set(_essential_words(line)) <= {
        "ok",
        *accepted_words(request.value),
        *accepted_words(_HARMLESS),
    }


def _essential_words(line: str) -> list[str]:
    """The line's words, without the polite ones of "yes, I would like ..., please"."""
    line = re.sub(r"(?i)\bs\W?il\b", "", line)  # of "s'il te plaît": on its own, "il" means "he"
    essential = list(dropwhile([*accepted_words(Request.YES.value), "ok"].__contains__, words_in(line)))
    polite = accepted_words(_PLEASE)
    return [
        word
        for word in (essential[1:] if essential and essential[0] in accepted_words(_ME) else essential)
        if word not in polite
    ]


def parse_action(line: str, spare: Tile, *, shifted: bool) -> Turn | Square | None:
    """A turn, a push or a square to walk to, in notation or in words such as "push NE at b1"."""
    with suppress(NotationError):
        return Turn.parse(line)
    essential, pushing, walking = _essential_words(line), accepted_words(_PUSHING), accepted_words(_WALKING)
    fillers = [*pushing, *walking, *accepted_words(_JOINING), *accepted_words(_PREPOSITIONS)]
    symbols = re.findall(r"[^\w\s,.'’!]", line)  # each is a tile's glyph, or else the line is no action
    parts = [word for word in essential if word not in fillers] + symbols
    if all(part[-1].isdigit() for part in parts) and _has_tile_en(line):
        parts.append("en")
    verb = next((word for word in essential if word in pushing or word in walking), None)
    if verb is None and essential and essential[0] in accepted_words(_TOWARDS):
        verb = walking[0]
    if verb is None and essential != words_in(line):
        return None  # "I like b1" asks for nothing
    try:
        squares = [Square.parse(part) for part in parts if part[-1].isdigit()]
        tiles = [Tile.parse(part) for part in parts if not part[-1].isdigit()]
    except NotationError:
        return None
    match squares, tiles:
        case [square], [] if verb is None:
            return square if shifted else Turn(square, spare)
        case [square], []:
            return square if verb in walking else Turn(square, spare)
        case _ if verb in walking:
            return None
        case [arrow], [tile]:
            return Turn(arrow, tile)
        case [arrow, square], [tile]:
            return Turn(arrow, tile, square)
    return None


def _has_tile_en(line: str) -> bool:
    """Whether "en" is the tile EN. The Dutch and French word is in lower case, before a square or a verb."""
    if re.search(r"\bEN\b", line) and not line.isupper():
        return True
    after_the_word = [
        *accepted_words(_PUSHING),
        *accepted_words(_WALKING),
        *accepted_words(_JOINING)[1:2],
    ]  # the last is "then"
    return any(
        word == "en" and not following[-1:].isdigit() and following not in after_the_word
        for word, following in pairwise([*words_in(line), ""])
    )
