"""The commands and their options."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from typing import Any, NoReturn

from doolhof import __version__
from doolhof.cli import values
from doolhof.language import _
from doolhof.words import printable


class _Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(formatter_class=RawDescriptionHelpFormatter, allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)}\n{_('See: {command} --help', command=self.prog)}\n")


def parse(argv: list[str]) -> Namespace:
    top = _Parser(
        prog="doolhof",
        description=_("The shifting-maze board game. With no command it opens the start screen."),
        epilog=_examples(
            ("play --players 3", _("three people at one keyboard")),
            ("play --names Anna,Joost --open-cards --cards 4", _("a short game for young children")),
        ),
    )
    top.add_argument("--version", action="version", version=f"doolhof {__version__}", help=_("show the version"))
    commands = top.add_subparsers(title=_("commands"), metavar="COMMAND", required=True)
    for name, run, summary, add_options in (
        ("play", "play:play", _("play a game"), _play),
        ("resume", "play:resume", _("go on with the last unfinished game"), _game),
        ("games", "games:games", _("list or delete saved games"), _games),
        ("replay", "play:replay", _("watch a game again"), _game),
        ("show", "reports:show", _("check a record and print its last position"), _show),
    ):
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=run, refuse=command.error)
        add_options(command)
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version")):
        if late := next((word for word in argv if word in commands.choices), None):
            top.error(_("Options follow their command, as in: {example}", example=f"doolhof {late} {argv[0]}"))
        argv = ["play", *argv]
    return top.parse_args(argv)


def _examples(*lines: tuple[str, str]) -> str:
    return "\n".join([_("examples:"), *(f"  doolhof {command}\n      {meaning}" for command, meaning in lines)])


def _json(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help=_("print JSON, for programs"))


def _play(command: ArgumentParser) -> None:
    add = command.add_argument
    add("file", nargs="?", metavar="FILE", help=_("go on from the end of this record, which is never changed"))
    add("--players", type=values.between(1, 4), metavar="N", help=_("2 to 4 players, or 1 to practise"))
    add("--names", type=values.names, metavar="A,B", help=_("the players' names"))
    add("--colours", "--colors", type=values.colours, metavar="A,B", help="red, yellow, blue, green")
    add("--cards", type=values.card_counts, metavar="N", help=_("cards for each player, or one by one: 3,8,8"))
    add("--open-cards", action="store_true", help=_("all cards face up, to be found in any order"))
    add("--no-return-home", action="store_true", help=_("the last find wins"))
    add("--seed", type=values.whole_number, metavar="N", help=_("the same number gives the same deal"))
    command.epilog = _examples(
        ("play --players 3", _("three people at one keyboard")),
        ("play --names Anna,Joost --open-cards --cards 4", _("a short game for young children")),
    )


def _show(command: ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE", help=_("a game record"))
    _json(command)


def _game(command: ArgumentParser) -> None:
    command.add_argument("game", nargs="?", metavar="FILE", help=_("a record, or a number from: doolhof games"))


def _games(command: ArgumentParser) -> None:
    command.add_argument("--delete", metavar="N", help=_("delete the game with this number"))
    _json(command)
