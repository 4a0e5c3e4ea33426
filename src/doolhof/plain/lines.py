"""Reading what was typed, in the language spoken or in English."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from enum import StrEnum

from doolhof.language import N_, _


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
    return re.findall(r"\w+|^\?$", bare)


def mentions(line: str, phrase: str) -> bool:
    wanted = words_in(phrase)
    return f" {' '.join(wanted)} " in f" {' '.join(words_in(line))} " if wanted else bool(phrase) and phrase in line


def request_in(line: str) -> Request | None:
    """The request whose word comes first in the line. "What" gives way to any other, as in "what is my card"."""
    asked = [
        request
        for word in words_in(line)
        for request in Request
        if any(word in words_in(spelled) for spelled in f"{_(request.value)} {request.value}".split())
    ]
    return min(asked, key=lambda request: request is Request.SQUARE, default=None)


def typed() -> Iterator[str]:
    """Each line typed, until the input ends."""
    while sys.stdin and (line := sys.stdin.readline()):
        yield line.strip().lstrip("\ufeff")[:200]


def say(*sentences: str) -> None:
    for sentence in filter(None, sentences):
        print(sentence, flush=True)
