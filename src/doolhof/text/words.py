"""Translated names and sentences for treasures, players, turns and errors, shared by all front ends."""

import errno
import time
import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence

from doolhof.engine.board import Board
from doolhof.engine.errors import IllegalAction, Reason
from doolhof.engine.history import Played
from doolhof.engine.maze import Maze
from doolhof.engine.outcome import Ending
from doolhof.engine.pieces import NAME_LIMIT, Colour, Level, Player, Treasure, is_control
from doolhof.engine.squares import SPARE, Square
from doolhof.engine.turn import Phase
from doolhof.engine.view import Seat, View
from doolhof.text.language import AUTOMATIC, LANGUAGES, N_, _, ngettext

Naming = Callable[[Player], str]  # `name`, or a version of it that shortens

# Each treasure's bare name, and its name as the object of a sentence.
_TREASURES = {
    Treasure.BOOK: (N_("book"), N_("the book")),
    Treasure.GOLD: (N_("gold"), N_("the gold")),
    Treasure.SCROLL: (N_("scroll"), N_("the scroll")),
    Treasure.CROWN: (N_("crown"), N_("the crown")),
    Treasure.KEY: (N_("key"), N_("the key")),
    Treasure.SKULL: (N_("skull"), N_("the skull")),
    Treasure.RING: (N_("ring"), N_("the ring")),
    Treasure.VASE: (N_("vase"), N_("the vase")),
    Treasure.GEM: (N_("gem"), N_("the gem")),
    Treasure.BOW: (N_("bow"), N_("the bow")),
    Treasure.LANTERN: (N_("lantern"), N_("the lantern")),
    Treasure.CUP: (N_("cup"), N_("the cup")),
    Treasure.SCORPION: (N_("scorpion"), N_("the scorpion")),
    Treasure.BUTTERFLY: (N_("butterfly"), N_("the butterfly")),
    Treasure.OWL: (N_("owl"), N_("the owl")),
    Treasure.RAT: (N_("rat"), N_("the rat")),
    Treasure.SNAIL: (N_("snail"), N_("the snail")),
    Treasure.LADYBIRD: (N_("ladybird"), N_("the ladybird")),
    Treasure.BAT: (N_("bat"), N_("the bat")),
    Treasure.DRAGON: (N_("dragon"), N_("the dragon")),
    Treasure.GHOST: (N_("ghost"), N_("the ghost")),
    Treasure.ORB: (N_("orb"), N_("the orb")),
    Treasure.UNICORN: (N_("unicorn"), N_("the unicorn")),
    Treasure.MUSHROOM: (N_("mushroom"), N_("the mushroom")),
}
_COLOURS = {Colour.RED: N_("Red"), Colour.YELLOW: N_("Yellow"), Colour.BLUE: N_("Blue"), Colour.GREEN: N_("Green")}
_LEVELS = {
    Level.EASY: N_("easy"),
    Level.NORMAL: N_("normal"),
    Level.HARD: N_("hard"),
    Level.EXPERT: N_("expert"),
    Level.MATCH: N_("match"),
}
_BOT_NAMES = dict(zip(Colour, ("Rusty", "Pip", "Wally", "Hoppe"), strict=True))  # the same in every language
MATCH_LEVELS = 20  # the strength of `match` is shown as a level from 1 to this
_REFUSALS = {
    Reason.GAME_OVER: N_("The game is over."),
    Reason.SHIFT_FIRST: N_("Push the spare in first."),
    Reason.ALREADY_SHIFTED: N_("The spare is in. Now walk, or stay."),
    Reason.OFF_BOARD: N_("{subject} is not on the small board."),
    Reason.NO_ARROW: N_("There is no arrow at {subject}."),
    Reason.PUSHED_BACK: N_("Not at {subject}: the spare has just come out there."),
    Reason.WRONG_SHAPE: N_("The spare does not have the shape {subject}."),
    Reason.OUT_OF_REACH: N_("No corridor leads to {subject}."),
    Reason.NOBODY_TO_PLAY_ON: N_("There is nobody to play on."),
}
_ENDINGS = {
    Ending.FINISHED_FIRST: N_("{name} wins"),
    Ending.ALL_FOUND: N_("Won together!"),
    Ending.CANDLES_OUT: N_("The candles are out"),
}
_OS_ERRORS: dict[int | None, str] = {
    errno.ENOENT: N_("There is no such file."),
    errno.EISDIR: N_("This is a folder, not a file."),
    errno.EACCES: N_("Permission is denied."),
    errno.EPERM: N_("Permission is denied."),
    errno.ENOSPC: N_("The disk is full."),
    errno.EROFS: N_("The disk is read-only."),
    errno.ENOTDIR: N_("A file stands where a folder should be."),
    errno.EEXIST: N_("A file stands where a folder should be."),
}


def treasure(which: Treasure) -> str:
    return _(_TREASURES[which][0])


def the(which: Treasure) -> str:
    """The treasure with its article, as the object of a sentence."""
    return _(_TREASURES[which][1])


def colour(which: Colour) -> str:
    return _(_COLOURS[which])


def level(which: Level) -> str:
    return _(_LEVELS[which])


def name(player: Player) -> str:
    return player.name or (_BOT_NAMES[player.colour] if player.bot else colour(player.colour))


def match_level_of(strength: float) -> int:
    return 1 + round(strength * (MATCH_LEVELS - 1))


def bot_level(seat: Seat) -> str:
    """A computer player's level in words. For `match` in a race, it is its number."""
    played = seat.player.bot and seat.kind.level_played(seat.player.bot)
    if played is Level.MATCH:
        return match_level(match_level_of(seat.player.strength or 0))
    return level(played) if played else ""


def match_level(number: int) -> str:
    return _("level {number} of {most}", number=number, most=MATCH_LEVELS)


def next_match_level(was: int | None, now: int) -> str:
    if was is None:
        return _("Next game: level {now} of {most}, to suit the whole table.", now=now, most=MATCH_LEVELS)
    if was == now:
        return _("The computer stays at level {now} of {most}.", now=now, most=MATCH_LEVELS)
    return _("The computer goes from level {was} to level {now} of {most}.", was=was, now=now, most=MATCH_LEVELS)


def labelled(label: object, text: object) -> str:
    """As in "label: text". It is translated, because French has a space before its colon."""
    return _("{label}: {text}", label=label, text=text)


def names(players: Iterable[Player]) -> str:
    return ", ".join(map(name, players))


def looked_at(players: Sequence[Player]) -> str:
    """That someone has seen these players' cards while it was not their turn."""
    return _("Card seen out of turn: {list}.", list=names(players)) if players else ""


def refusal(error: IllegalAction) -> str:
    return _(_REFUSALS[error.reason], subject=error.subject)


def not_on_this_board(what: object) -> str:
    return refusal(IllegalAction(Reason.OFF_BOARD, what))


def too_many_cards(count: int, board: Board) -> str:
    return _("--cards asks for {count} cards, but this board has only {most}.", count=count, most=len(board.treasures))


def stack_too_small(players: int) -> str:
    return _("Each player draws a card, so the stack needs at least {count}.", count=players)


def not_a_turn(text: object) -> str:
    return _("{word} is not a turn such as b1 NES c3.", word=quoted(text))


def os_error_text(error: OSError) -> str:
    """Why a file could not be read or written, without its path."""
    return _(_OS_ERRORS[error.errno]) if error.errno in _OS_ERRORS else f"{error.strerror or type(error).__name__}."


def unknown(word: str, known: Collection[str]) -> str:
    """An error message that suggests the closest known word, or else lists them all."""
    from difflib import get_close_matches

    if close := get_close_matches(word[:40].lower(), known, n=1):
        return _("{word} is not known. Did you mean {guess}?", word=quoted(word), guess=quoted(close[0]))
    return _("{word} is not known. Choose from: {options}.", word=quoted(word), options=", ".join(known))


def name_error(text: str) -> str | None:
    """Why this cannot be a player's name, if it cannot."""
    if len(text) > NAME_LIMIT:
        return _("A name has at most {limit} characters.", limit=NAME_LIMIT)
    return _("A name cannot hold control characters.") if any(map(is_control, text)) else None


def name_key(name: str) -> str:
    """Two names are the same if their keys are: in any letter case, spacing or encoding of an accent."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def as_name(typed: str) -> str:
    """As much of something typed or pasted as a name may hold."""
    return "".join(character for character in typed if not is_control(character)).lstrip()[:NAME_LIMIT]


def printable(text: object) -> str:
    """Untrusted text with its control characters escaped, so that the terminal does not act on them."""
    if (whole := str(text)).isprintable():
        return whole
    return "".join(ascii(character)[1:-1] if is_control(character) else character for character in whole)


def quoted(text: object) -> str:
    """A short, safe quotation of something that was typed or read."""
    whole = str(text)
    return f'"{printable(whole[:30])}{"..." if len(whole) > 30 else ""}"'


def ending(how: Ending, players: int) -> str:
    """For a race, the text has {name} where the winner's name goes."""
    return _("Everything is found!") if (how, players) == (Ending.ALL_FOUND, 1) else _(_ENDINGS[how])


def finds(player: Player, what: Treasure, naming: Naming = name) -> str:
    return _("{name} found {treasure}!", name=naming(player), treasure=the(what))


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count)


def languages() -> dict[str, str]:
    """The values of that setting, each with its label."""
    return {AUTOMATIC: _("as the system"), **LANGUAGES}


def themes() -> dict[str, str]:
    return {"dark": _("dark"), "light": _("light"), "high-contrast": _("high contrast")}


def what_phones_mean() -> str:
    return _(
        "With Phones, each player scans a code and holds their own card. That opens the game to your home network."
    )


def turn_count(count: int) -> str:
    return ngettext("{count} turn", "{count} turns", count)


def result_or_turns(view: View) -> str:
    return status(view) if view.mover is None else turn_count(len(view.history))


def date(timestamp: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(timestamp))


def turn_summary(played: Played) -> str:
    """What a turn did, without saying who did it."""
    arrow, _tile, square = played.turn
    if square is None:
        return _("pushed at {arrow}", arrow=arrow)
    if played.found:
        return _("pushed at {arrow}, found {treasure}", arrow=arrow, treasure=the(played.found))
    if square == played.shifted.pawn(played.seat):
        return _("pushed at {arrow}, stayed", arrow=arrow)
    return _("pushed at {arrow}, went to {square}", arrow=arrow, square=square)


def spare(maze: Maze) -> str:
    if carried := maze.treasure_at(SPARE):
        return _("The spare is {tile} and carries {treasure}.", tile=maze.spare, treasure=the(carried))
    return _("The spare is {tile}.", tile=maze.spare)


def forbidden(maze: Maze) -> list[str]:
    return [_("The arrow at {arrow} is barred.", arrow=maze.forbidden)] if maze.forbidden else []


def square(maze: Maze, which: Square) -> str:
    """A square, with the treasure on it."""
    lying = maze.treasure_at(which)
    return f"{which} ({treasure(lying)})" if lying else str(which)


def reach(maze: Maze, seat: int) -> str:
    squares = sorted(maze.reach(maze.pawn(seat)), key=str)
    return _("Within reach: {list}.", list=", ".join(square(maze, each) for each in squares))


def status(view: View) -> str:
    """Who is to do what, or how the game has ended."""
    if view.outcome:
        winners = names(view.players[seat] for seat in view.outcome.winners)
        return ending(view.outcome.ending, len(view.seats)).replace("{name}", winners)
    mover = name(view.players[view.to_play])
    return _("{name} is to push.", name=mover) if view.phase is Phase.SHIFT else _("{name} is to walk.", name=mover)


def no_plan_within(limit: int) -> str:
    return _("No plan of up to {limit} turns reaches the goal, and the search stops there.", limit=limit)


def stars(count: int) -> str:
    return ("★" * count).ljust(3, "☆")


def games_as_stars(won: Iterable[bool]) -> str:
    return "".join("★" if each else "☆" for each in won)


def out_of(number: int, most: int) -> str:
    return _("{number} of {most}", number=number, most=most)


def streak(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days)


def games_and_wins(games: int, wins: int, helped_wins: int) -> str:
    helped = f" ({_('{count} with help', count=helped_wins)})" if helped_wins else ""
    return (
        f"{ngettext('{count} game', '{count} games', games)}, {ngettext('{count} win', '{count} wins', wins)}{helped}"
    )


def finds_seen(taken: int, chances: int) -> str:
    return ngettext("You saw {taken} of {count} find.", "You saw {taken} of {count} finds.", chances, taken=taken)


def no_scores() -> str:
    return _("There are no scores yet. Finish a game first.")
