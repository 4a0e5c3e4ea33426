"""Reading what was typed, in the language spoken or in English."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum

from doolhof.engine import NotationError, Square, Tile, Turn
from doolhof.text.language import N_, _, spoken

# Words that may stand round an action without changing it.
_ABOUT_AN_ACTION = N_("push shift go walk move in at to and then")


class Request(StrEnum):
    """Each value lists the words that ask for it; the first is the one that help shows."""

    WHERE = N_("where")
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
    STAY = N_("stay")
    UNDO = N_("undo")
    REDO = N_("redo again")
    RECAP = N_("recap")
    RETRY = N_("retry restart")
    SOLUTION = N_("solution answer")
    RULES = N_("rules")
    HELP = N_("help ?")
    QUIT = N_("quit exit q")
    YES = N_("yes y")

    @property
    def word(self) -> str:
        return _(self.value).split()[0]


def words_in(text: str) -> list[str]:
    """Lower case and without accents, which not every keyboard has."""
    bare = "".join(each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each))
    if spoken() == "de":  # where ü is also typed, and in ASCII shown, as ue
        bare = re.sub("([aou])e", r"\1", bare)
    return re.findall(r"\w+|^\?$", bare)


def known(spellings: str) -> list[str]:
    """The words of a list, in the language spoken and in English."""
    return words_in(_(spellings)) + words_in(spellings) + re.findall(r"\?", spellings)


def mentions(line: str, phrase: str) -> bool:
    return f" {' '.join(words_in(phrase))} " in f" {' '.join(words_in(line))} "


def request_in(line: str) -> Request | None:
    """The request whose word comes first. "What" and "where" give way to others, as in "where is my card"."""
    asked = [request for word in words_in(line) for request in Request if word in known(request.value)]
    return min(asked, key=lambda request: (request is Request.SQUARE, request is Request.WHERE), default=None)


def action_in(line: str, spare: Tile, *, shifted: bool) -> Turn | Square | None:
    """A turn, a push or a square to walk to, in notation or in words such as "push NE at b1"."""
    with suppress(NotationError):
        return Turn.parse(line)
    fillers = known(_ABOUT_AN_ACTION)
    signs = re.findall(r"[^\w\s,.]", line)  # each is a drawn tile, or shows that this is no action
    parts = [word for word in words_in(line) if word not in fillers] + signs
    try:
        squares = [Square.parse(part) for part in parts if part[-1].isdigit()]
        tiles = [Tile.parse(part) for part in parts if not part[-1].isdigit()]
    except NotationError:
        return None
    match squares, tiles:
        case [square], []:
            return square if shifted else Turn(square, spare)
        case [arrow], [tile]:
            return Turn(arrow, tile)
        case [arrow, square], [tile]:
            return Turn(arrow, tile, square)
    return None


def typed() -> Iterator[str]:
    """Each line typed, until the input ends."""
    while sys.stdin and (line := sys.stdin.readline()):
        yield line.strip().lstrip("\ufeff")[:200]


def say(*sentences: str) -> None:
    for sentence in filter(None, sentences):
        print(sentence, flush=True)


def agrees(question: str, lines: Iterator[str]) -> bool:
    say(f"{question} {_('Type yes or no.')}")
    return request_in(next(lines, "")) is Request.YES
