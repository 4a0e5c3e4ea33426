"""Reading what was typed, in the language spoken or in English."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum
from itertools import dropwhile, pairwise

from doolhof.engine import NotationError, Square, Tile, Turn
from doolhof.text.language import N_, _, spoken

# Words that may stand round an action without changing it.
_PUSHING, _WALKING, _JOINING = N_("push shift"), N_("go walk move"), N_("and then")
_ABOUT_AN_ACTION, _TOWARDS = N_("in at to"), N_("to")
_WISHING = N_("please want would d like will ll let s us")
# With those, all that may stand round a request that changes something. Any other word might ask about it, or deny it.
_POLITE = N_("to the a my me this that it last move turn game here now just again show give put take go oops agree")
_ME = N_("I")  # anywhere but first, it makes a question


class Request(StrEnum):
    """Each value lists the words that ask for it, and so is no button's label. Help shows the first."""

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


_CHANGING = (Request.TIP, Request.STAY, Request.UNDO, Request.REDO, Request.RETRY, Request.SOLUTION, Request.QUIT)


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
    if Request.REPEAT in asked:  # in Dutch and German, "say that again" has the word for a retry in it
        asked = [request for request in asked if request is not Request.RETRY]
    yielding = (Request.SQUARE, Request.REPEAT, Request.WHERE)
    return min(asked, key=lambda request: [request is each for each in yielding], default=None)


def is_meant(request: Request, line: str) -> bool:
    """False if the request would change something, and the line may be a question or a denial."""
    if request not in (*_CHANGING, Request.YES):
        return True
    return not re.search("[?¿？]", line) and set(_wish_in(line)) <= {"ok", *known(request.value), *known(_POLITE)}


def _wish_in(line: str) -> list[str]:
    """Its words, without those of "yes, I would like ..., please"."""
    line = re.sub(r"(?i)\bs\W?il\b", "", line)  # of "s'il te plaît": on its own, "il" is somebody else
    said = list(dropwhile([*known(Request.YES.value), "ok"].__contains__, words_in(line)))
    wishing = known(_WISHING)
    return [word for word in (said[1:] if said and said[0] in known(_ME) else said) if word not in wishing]


def action_in(line: str, spare: Tile, *, shifted: bool) -> Turn | Square | None:
    """A turn, a push or a square to walk to, in notation or in words such as "push NE at b1"."""
    with suppress(NotationError):
        return Turn.parse(line)
    said, pushing, walking = _wish_in(line), known(_PUSHING), known(_WALKING)
    fillers = [*pushing, *walking, *known(_JOINING), *known(_ABOUT_AN_ACTION)]
    signs = re.findall(r"[^\w\s,.'’!]", line)  # each is a drawn tile, or shows that this is no action
    parts = [word for word in said if word not in fillers] + signs
    if all(part[-1].isdigit() for part in parts) and _has_tile_en(line):
        parts.append("en")
    verb = next((word for word in said if word in pushing or word in walking), None)
    if verb is None and said and said[0] in known(_TOWARDS):
        verb = walking[0]
    if verb is None and said != words_in(line):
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
    """In Dutch and French "en" is a word too. That is written small, and leads on to a square or a verb."""
    if re.search(r"\bEN\b", line) and not line.isupper():
        return True
    onward = [*known(_PUSHING), *known(_WALKING), *known(_JOINING)[1:2]]  # the last is "then"
    return any(
        word == "en" and not following[-1:].isdigit() and following not in onward
        for word, following in pairwise([*words_in(line), ""])
    )


def typed() -> Iterator[str]:
    """Each line typed, until the input ends."""
    while sys.stdin and (line := sys.stdin.readline()):
        yield line.strip().lstrip("\ufeff")[:200]


def say(*sentences: str) -> None:
    for sentence in filter(None, sentences):
        print(sentence, flush=True)


def agrees(question: str, lines: Iterator[str]) -> bool:
    answer = Request.REPEAT.word
    while request_in(answer) is Request.REPEAT:
        say(f"{question} {_('Type yes or no.')}")
        answer = next(lines, "")
    return (request_in(answer) is Request.YES or mentions(answer, "ok")) and is_meant(Request.YES, answer)
