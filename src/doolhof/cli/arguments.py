"""Defines the commands and their options, and parses the command line."""

import os
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable
from itertools import pairwise

from doolhof import __version__
from doolhof.cli import values
from doolhof.cli.parser import Parser
from doolhof.engine import Board, Level
from doolhof.engine.kinds import MOST_CANDLES
from doolhof.storage.settings import PACES, PIECES, THEMES
from doolhof.text.language import LANGUAGES, _
from doolhof.text.words import unknown

_FOR_PROGRAMMERS = ("solve", "arena", "show")
_LIST_OPTIONS = ("--names", "--colours", "--colors", "--bots", "--cards", "--open-cards-for", "--no-return-home-for")


def language_in(argv: list[str]) -> str | None:
    """The language asked for, found ahead of the parser so that its messages are in that language too."""
    words = [part.lower() for word in argv for part in word.split("=", 1)]
    return next((value for flag, value in pairwise(words) if flag == "--lang" and value in LANGUAGES), None)


def parse(argv: list[str]) -> Namespace:
    top = Parser(
        prog="doolhof",
        description=_("The shifting-maze board game. With no command it opens the start screen."),
        epilog=_examples(
            ("learn", _("learn the game in five minutes")),
            ("play --players 3", _("three people at one keyboard")),
            ("play --kids", _("a short game for young children")),
            ("play --together", _("a game that everyone wins or loses")),
        ),
    )
    top.add_argument("--version", action="version", version=f"doolhof {__version__}", help=_("show the version"))
    commands = top.add_subparsers(title=_("commands"), metavar="COMMAND", required=True)
    for_programmers = [_("commands for programmers:")]
    for name, run, summary, add_options in (
        ("play", "play:play", _("play a game"), _play),
        ("learn", "play:learn", _("learn the game in five minutes"), _learn),
        ("resume", "play:resume", _("go on with the last unfinished game"), _resume),
        ("games", "games:games", _("list or delete saved games"), _games),
        ("scores", "scores:run", _("see the family's games and wins"), _scores),
        ("replay", "play:replay", _("watch a game again"), _game),
        ("review", "review:run", _("see the race and the moments that mattered"), _review),
        ("puzzle", "puzzle:run", _("solve today's puzzle, or another"), _puzzle),
        ("solve", "reports:solve", _("print a plan with the fewest turns to the mover's goal"), _show),
        ("arena", "arena:run", _("play computer players against each other"), _arena),
        ("show", "reports:show", _("check a record and print its last position"), _show),
    ):
        if name in _FOR_PROGRAMMERS:
            command = commands.add_parser(name, description=summary)
            for_programmers.append(f"  {name:9} {summary}")
        else:
            command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=run, refuse=command.error, theme=None, animation=None, pieces=None)
        command.set_defaults(phones=False, browser=False, host=None, port=None, public_url=None, public_port=None)
        add_options(command)
        _appearance(command, board=run.startswith("play:") or name in ("puzzle", "review"))
    top.epilog = "\n".join([str(top.epilog), "", *for_programmers])
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version")):
        misplaced = (
            word for flag, word in pairwise(argv) if word in commands.choices and not flag.endswith(("names", "-for"))
        )
        if command_name := next(misplaced, None):
            top.error(_("Options follow their command, as in: {example}", example=f"doolhof {command_name} {argv[0]}"))
        argv = ["play", *argv]
    elif argv[0] not in commands.choices and not argv[0].startswith("-"):
        top.error(_players_hint(argv[0]) or unknown(argv[0], list(commands.choices)))
    options, unrecognised = top.parse_known_args(argv := _rejoin_lists(argv))
    if (options.public_url is None) != (options.public_port is None):
        options.refuse(_("--public-url and --public-port go together."))
    if options.run == "play:play" and options.file and not os.path.exists(options.file):  # noqa: PTH110
        if hint := _players_hint(options.file):
            options.refuse(hint)
        if options.names:
            options.refuse(_("Put commas between the names, as in: {example}", example='--names "Anna,Jan Joost"'))
    return top.parse_args(argv) if unrecognised else options


def _players_hint(word: str) -> str:
    """Advice for someone who has typed a number of players without its flag."""
    if word not in ("1", "2", "3", "4"):
        return ""
    return _("To choose the number of players, type: {example}", example=f"doolhof play --players {word}")


def _rejoin_lists(argv: list[str]) -> list[str]:
    """The shell splits `--names Anna, Joost` at its space, so join such a list again."""
    joined: list[str] = []
    in_list = False
    for word in argv:
        if in_list and not word.startswith("-") and (joined[-1].endswith(",") or word.startswith(",")):
            joined[-1] += word
        else:
            in_list = word.partition("=")[0] in _LIST_OPTIONS or (bool(joined) and joined[-1] in _LIST_OPTIONS)
            joined.append(word)
    return joined


def _examples(*lines: tuple[str, str]) -> str:
    return "\n".join([_("examples:"), *(f"  doolhof {command}\n      {meaning}" for command, meaning in lines)])


def _appearance(command: ArgumentParser, *, board: bool) -> None:
    add = command.add_argument_group(_("language and looks")).add_argument
    add("--lang", type=values.one_of(LANGUAGES), metavar="|".join(LANGUAGES), help=_("the language"))
    add("--ascii", action="store_true", help=_("draw with ASCII characters only"))
    add("--plain", action="store_true", help=_("line by line, for screen readers and pipes"))
    command.set_defaults(has_screen=board)
    if board:
        add("--theme", type=values.one_of(THEMES), metavar="|".join(THEMES), help=_("the colours"))
        add("--animation", type=values.one_of(PACES), metavar="|".join(PACES), help=_("how fast things move"))
        add("--pieces", type=values.one_of(PIECES), metavar="|".join(PIECES), help=_("real images, pixel art or emoji"))


def _json(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help=_("print JSON, for programs"))


def _board_and_walk_home(add: Callable[..., object]) -> None:
    add("--board", type=values.one_of(list(Board)), metavar="|".join(Board), help=_("7x7, or 5x5"))
    add("--no-return-home", action="store_true", help=_("the last find wins"))


def _browser(add: Callable[..., object]) -> None:
    add("--browser", action="store_true", help=_("play on the illustrated board, in this computer's browser"))


def _phones(command: ArgumentParser) -> None:
    add = command.add_argument_group(_("other screens")).add_argument
    _browser(add)
    add("--phones", action="store_true", help=_("each player scans a code, and their phone holds their card"))
    add("--host", type=values.address, metavar="ADDRESS", help=_("the address of this computer that phones use"))
    add("--port", type=values.between(0, 65535), metavar="N", help=_("its port; 0 for any that is free"))
    add(
        "--public-url",
        type=values.https_origin,
        metavar="URL",
        help=_("for guests in another house: the address of your HTTPS proxy or tunnel"),
    )
    add(
        "--public-port",
        type=values.between(1, 65535),
        metavar="N",
        help=_("the port of 127.0.0.1 that it passes on to"),
    )


def _play(command: ArgumentParser) -> None:
    command.usage = f"%(prog)s [{_('options')}] [FILE]"
    add = command.add_argument_group(_("who plays")).add_argument
    add("--players", type=values.between(1, 4), metavar="N", help=_("2 to 4 players, or 1 to practise"))
    add("--open-cards", action="store_true", help=_("for children: all cards face up, to be found in any order"))
    add(
        "--kids",
        action="store_true",
        help=_("for little ones: the small board, three open cards, no walk home. One child alone gets the computer"),
    )
    add("--names", type=values.names, metavar="A,B", help=_("the players' names"))
    add("--colours", "--colors", type=values.colours, metavar="A,B", help="red, yellow, blue, green")
    add(
        "--bots",
        type=values.levels,
        metavar="A,B",
        help=_("computer players for the last seats: {levels}", levels=", ".join([*Level, "match:0.4"])),
    )

    add = command.add_argument_group(_("the game")).add_argument
    add("--chase", action="store_true", help=_("everyone runs for the same face-up cards"))
    add("--together", action="store_true", help=_("everyone wins or loses together. --cards is then the one stack"))
    add(
        "--candles",
        type=values.between(1, MOST_CANDLES),
        metavar="N",
        help=_("with --together: each turn without a find costs one"),
    )
    add("--cards", type=values.card_counts, metavar="N", help=_("cards for each player, or one by one: 3,8,8"))
    _board_and_walk_home(add)
    add("--seed", type=values.whole_number, metavar="N", help=_("the same number gives the same deal"))
    add("file", nargs="?", metavar="FILE", help=_("go on from the end of this record, which is never changed"))

    add = command.add_argument_group(_("a chance for everyone")).add_argument
    add("--even", action="store_true", help=_("even it out: whoever often wins gets more cards"))
    add("--fair", action="store_true", help=_("no tips and no take-backs, except for little ones"))
    for flag, meaning in (
        ("--open-cards-for", _("open cards for these players only")),
        ("--no-return-home-for", _("no walk home for these players only")),
    ):
        add(flag, type=values.names, action="extend", metavar="A,B", help=meaning)

    _phones(command)
    command.epilog = _examples(
        ("play --players 3", _("three people at one keyboard")),
        ("play --players 3 --bots easy,hard", _("you against two computer players")),
        ("play --names Anna,Joost,Mila --cards 3,8,8 --open-cards-for Anna", _("a child at a table of adults")),
    )


def _learn(command: ArgumentParser) -> None:
    command.add_argument(
        "lesson", nargs="?", type=values.whole_number, default=1, metavar="N", help=_("the lesson to begin with")
    )
    _browser(command.add_argument)


def _show(command: ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE", help=_("a game record"))
    _json(command)


def _game(command: ArgumentParser) -> None:
    command.add_argument("game", nargs="?", metavar="FILE", help=_("a record, or a number from: doolhof games"))


def _games(command: ArgumentParser) -> None:
    command.add_argument("--delete", metavar="N", help=_("delete the game with this number"))
    _json(command)


def _scores(command: ArgumentParser) -> None:
    command.add_argument("--forget", metavar="NAME", help=_("take this name out of the scores"))
    _json(command)


def _arena(command: ArgumentParser) -> None:
    add = command.add_argument
    add("entrants", nargs="+", metavar="PLAYER", help=_("a level, or your own module:function"))
    add("--games", type=values.between(1, 1_000_000), default=100, metavar="N", help=_("how many games to play"))
    add("--seed", type=values.whole_number, default=1, metavar="N", help=_("the number of the first deal"))
    add("--patience", type=values.seconds, metavar="SECONDS", help=_("stop when a bot takes this long over one turn"))
    add("--cards", type=values.between(1, 12), metavar="N", help=_("cards for each player"))
    add("--together", action="store_true", help=SUPPRESS)  # these two only to say why they are refused
    add("--candles", help=SUPPRESS)
    add("--open-cards", action="store_true", help=_("all cards face up, to be found in any order"))
    _board_and_walk_home(add)
    _json(command)
    command.epilog = _examples(("arena mybot:choose hard --games 400", _("measure a bot of your own")))


def _resume(command: ArgumentParser) -> None:
    _game(command)
    command.add_argument("--play-on", action="store_true", help=_("after a win, let the others play for their places"))
    _phones(command)


def _review(command: ArgumentParser) -> None:
    _game(command)
    _json(command)


def _puzzle(command: ArgumentParser) -> None:
    add, levels = command.add_argument, ("easy", "medium", "hard")
    add("file", nargs="?", metavar="FILE", help=_("a puzzle that a friend sent"))
    add("--name", type=values.name, default="", metavar="NAME", help=_("whose stars and streak this is for"))
    add("--level", type=values.one_of(levels), metavar="|".join(levels), help=_("par 1, 2 or 3"))
    add("--seed", type=values.whole_number, metavar="N", help=_("the puzzle with this number instead of today's"))
    add("--path", type=values.between(1, 40), metavar="N", help=_("this puzzle of the path, from 1 to 40"))
    add("--date", type=values.past_day, metavar="YYYY-MM-DD", help=_("the puzzle of an earlier day"))
    add("--export", action="store_true", help=_("print its record instead of playing it"))
    _browser(add)
