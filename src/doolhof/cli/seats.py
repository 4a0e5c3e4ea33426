"""Turns the options of `doolhof play` into a `Seating`: the players, their cards and their rules."""

from argparse import Namespace
from collections.abc import Iterator, Sequence

from doolhof.engine import Board, Colour, Level
from doolhof.engine.together import USUAL_STACK
from doolhof.people import adaptive_difficulty
from doolhof.people.even_stacks import evened
from doolhof.people.household import Household
from doolhof.session.bot_levels import Bot
from doolhof.session.seating import Seating, opposite
from doolhof.text import words
from doolhof.text.language import _

_SETUP_OPTIONS = (
    "kids",
    "together",
    "candles",
    "board",
    "players",
    "names",
    "colours",
    "bots",
    "cards",
    "open_cards",
    "no_return_home",
    "open_cards_for",
    "no_return_home_for",
    "even",
    "fair",
    "seed",
)


def setup_flags(options: Namespace) -> list[str]:
    """The flags given that describe a new game."""
    given = (name for name in _SETUP_OPTIONS if (value := getattr(options, name)) is not None and value is not False)
    return [f"--{name.replace('_', '-')}" for name in given]


def check_together_options(options: Namespace) -> None:
    if options.candles and not options.together:
        options.refuse(_("--candles is for a Together game. Add --together."))
    if options.together and options.even:
        options.refuse(_("--even cannot go with --together, in which everyone shares one stack."))
    if options.together and len(options.cards or ()) > 1:
        options.refuse(_("With --together there is one stack. Give --cards one number."))


def add_opponent_for_lone_child(options: Namespace) -> None:
    """With --kids, a child who would race alone gets the computer as an opponent."""
    people = options.players or max(len(options.names or ()), len(options.colours or ()))
    if not options.kids or people > 1 or len(options.cards or ()) > 2:
        return
    if not (options.bots or options.together):
        options.bots, options.players = (Bot(Level.MATCH),), 2
    if options.colours and len(options.colours) == len(options.bots) == 1:
        options.colours = (*options.colours, opposite(*options.colours))


def player_count(options: Namespace) -> int | None:
    """How many play, if the options say."""
    lists = {"--names": options.names, "--colours": options.colours}
    if options.cards and len(options.cards) > 1:
        if options.even:
            options.refuse(_("--even chooses each player's cards. Give --cards one number: the largest stack."))
        lists["--cards"] = options.cards
    sizes = {flag: len(values) for flag, values in lists.items() if values}
    count: int | None = options.players or max(sizes.values(), default=None)
    if options.bots:
        sizes["--bots"] = len(options.bots)
        if not options.players and set(sizes) <= {"--names", "--bots"}:  # the named people (or one), plus the bots
            count = max(*sizes.values(), min(len(Colour), sizes.get("--names", 1) + len(options.bots)))
    if options.together and not count:
        count = 1 if options.kids else 2
    if count and count > len(Colour):
        options.refuse(_("A game has 1 to 4 players."))
    for flag, size in sizes.items():
        # There may be fewer names or bots than players. The other seats are people, named after their colour.
        if count and (size > count or (size < count and flag not in ("--names", "--bots"))):
            options.refuse(
                _("{flag} lists {size}, but the number of players is {count}.", flag=flag, size=size, count=count)
            )
    return count


def seating_from(options: Namespace, count: int) -> Seating:
    board = Board(options.board or (Board.SMALL if options.kids else Board.CLASSIC))
    names = options.names or (() if options.kids else options.settings.names)
    seating = Seating.default(count, names, board)._replace(seed=options.seed, fair=options.fair)
    for seat in range(count):
        seating = seating.with_player(seat, open_cards=options.open_cards, return_home=not options.no_return_home)
        if options.colours:
            seating = seating.with_player(seat, colour=options.colours[seat])
    if options.kids:
        seating = seating.for_little_ones()
    if options.together:
        stack = options.cards[0] if options.cards else USUAL_STACK[board]
        if stack < count:
            options.refuse(f"--cards: {words.stack_too_small(count)}")
        seating = seating._replace(stack=stack, candles=options.candles)
    elif options.cards:
        seating = seating._replace(cards=options.cards if len(options.cards) > 1 else options.cards * count)
    if (in_all := seating.stack or sum(seating.cards)) > len(board.treasures):
        options.refuse(words.too_many_cards(in_all, board))
    for seat, bot in enumerate(options.bots or (), count - len(options.bots or ())):
        seating = seating.with_player(seat, bot=bot.level)
        if not options.names:
            seating = seating.with_player(seat, name="")
    for seat in _seats_named(options, "--open-cards-for", options.open_cards_for, seating):
        seating = seating.with_player(seat, open_cards=True)
    for seat in _seats_named(options, "--no-return-home-for", options.no_return_home_for, seating):
        seating = seating.with_player(seat, return_home=False)
    if options.even:
        seating = evened(seating._replace(even=max(seating.cards)), Household.load())
    return _with_strengths(seating, options.bots or ())


def named_bot_warning(options: Namespace, seating: Seating) -> str:
    """What to say if the computer has taken a seat that may have been meant for a person."""
    taken = [player for player in seating.players if player.bot and player.name]
    if options.players or not options.names or not taken:
        return ""
    warning, count = _("The computer plays as {list}.", list=words.names(taken)), len(seating.players) + len(taken)
    advice = _("For a seat of its own, add --players {count} and lengthen --cards and --colours to match.", count=count)
    return words.printable(f"{warning} {advice}" if count <= len(Colour) else warning)


def _with_strengths(seating: Seating, bots: Sequence[Bot]) -> Seating:
    given = {
        seat: bot.strength
        for seat, bot in enumerate(bots, len(seating.players) - len(bots))
        if bot.strength is not None
    }
    if given:  # the seating then counts as set by hand, so give any other `match` its learned strength now
        seating = adaptive_difficulty.with_level(
            seating,
            adaptive_difficulty.suitable_level(seating.players, seating.board, Household.load()),
        )
    for seat, strength in given.items():
        seating = seating.with_player(seat, strength=strength)
    return seating


def _seats_named(options: Namespace, flag: str, names: list[str] | None, seating: Seating) -> Iterator[int]:
    """Each of `names` is a player's name, or else a colour."""
    for name in names or ():
        by_name = [
            seat
            for seat, player in enumerate(seating.players)
            if words.name_key(words.name(player)) == words.name_key(name)
        ]
        seats = by_name or [seat for seat, player in enumerate(seating.players) if player.colour == name.lower()]
        if not seats:
            options.refuse(f"{flag}: {words.unknown(name, [words.name(player) for player in seating.players])}")
        if len(seats) > 1:
            options.refuse(
                _("{flag}: several players are called {word}. Give the colour.", flag=flag, word=words.quoted(name))
            )
        yield seats[0]
