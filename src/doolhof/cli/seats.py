"""Turns the options of `doolhof play` into a `Setup`, and refuses those that do not fit together."""

from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace

from doolhof.engine import Board, Colour, Level, Player
from doolhof.engine.deal import usual_colours
from doolhof.engine.kinds import KINDS, Race, even_share
from doolhof.household.household import Household
from doolhof.setup.bot_levels import Bot
from doolhof.setup.choices import SeatChoice, Setup, Size
from doolhof.text import words
from doolhof.text.language import _

_SETUP_OPTIONS = (
    "kids",
    *(name for name in KINDS if name != Race.name),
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


def choose_kind(options: Namespace) -> None:
    """Sets `options.kind`, from the flag that has that kind's name."""
    named = [kind for name, kind in KINDS.items() if getattr(options, name, False)]
    if len(named) > 1:
        options.refuse(_("{flag} cannot go with {other}.", flag=f"--{named[0].name}", other=f"--{named[1].name}"))
    options.kind = kind = named[0] if named else Race
    if options.candles and not kind.is_team:
        options.refuse(_("--candles is for a Together game. Add --together."))
    if kind.is_team and options.even:
        options.refuse(_("--even cannot go with --together, in which everyone shares one stack."))
    if kind.is_team and len(options.cards or ()) > 1:
        options.refuse(_("With --together there is one stack. Give --cards one number."))


def add_opponent_for_lone_child(options: Namespace) -> None:
    """With --kids, a child who would race alone gets the computer as an opponent."""
    people = options.players or max(len(options.names or ()), len(options.colours or ()))
    if not options.kids or people > 1 or len(options.cards or ()) > 2:
        return
    if not (options.bots or options.kind.is_team):
        options.bots, options.players = (Bot(Level.MATCH),), 2
    if options.colours and len(options.colours) == len(options.bots) == 1:
        options.colours = (*options.colours, options.colours[0].opposite)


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
    if options.kind is not Race and not count:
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


def rules_for_everyone(options: Namespace) -> SeatChoice:
    """For a seat that is filled in New game, where the rules that no option gives follow the person."""
    open_cards, no_return_home = options.kids or options.open_cards, options.kids or options.no_return_home
    return SeatChoice(
        little=(open_cards and no_return_home) or None,
        open_cards=open_cards or None,
        return_home=False if no_return_home else None,
    )


def setup_from(options: Namespace, count: int, household: Household) -> Setup:
    """What the options say. All else is left to the defaults."""
    board = Board(options.board or (Board.SMALL if options.kids else Board.CLASSIC))
    is_team = options.kind.is_team
    cards: tuple[int, ...] = options.cards or ((Size.SMALL.cards(count),) if options.kids and not is_team else ())
    if is_team and cards and cards[0] < count:
        options.refuse(f"--cards: {words.stack_too_small(count)}")
    if (in_all := sum(cards) * (count if len(cards) == 1 and not is_team else 1)) > len(board.treasures):
        options.refuse(words.too_many_cards(in_all, board))
    one_number = cards[0] if len(cards) == 1 else None
    setup = Setup(
        tuple(_seats(options, count, household)),
        kind=options.kind,
        size=Size.of(board),
        even=options.even or None,
        fair=options.fair,
        cards=None if is_team else one_number,
        stack=one_number if is_team else None,
        candles=options.candles,
        seed=options.seed,
    )
    for seat, number in enumerate(cards if len(cards) > 1 else ()):
        setup = setup.with_seat(seat, cards=number)
    for seat in _seats_named(options, "--open-cards-for", options.open_cards_for, setup):
        setup = setup.with_seat(seat, open_cards=True)
    for seat in _seats_named(options, "--no-return-home-for", options.no_return_home_for, setup):
        setup = setup.with_seat(seat, return_home=False)
    seats = (
        replace(seat, little=True) if seat.open_cards and seat.return_home is False else seat for seat in setup.seats
    )
    return replace(setup, seats=tuple(seats))


def with_nothing_added(setup: Setup, household: Household) -> Setup:
    """For a game that starts at once, on either board: all the cards, and the usual rules, saved people apart."""
    seats = tuple(
        seat
        if household.person(seat.person_id)
        else replace(
            seat, little=bool(seat.little), open_cards=bool(seat.open_cards), return_home=seat.return_home is None
        )
        for seat in setup.seats
    )
    cards = setup.cards or even_share(len(seats), setup.size.board)
    return replace(setup, seats=seats, opponent=None, even=bool(setup.even), cards=cards)


def _seats(options: Namespace, count: int, household: Household) -> Iterator[SeatChoice]:
    names = (*(options.names or (() if options.kids else options.settings.names)), *[""] * count)
    bots = (*[None] * count, *(options.bots or ()))[-count:]
    for name, colour, bot in zip(names, options.colours or usual_colours(count), bots, strict=False):
        seat = replace(rules_for_everyone(options), colour=colour)
        if bot:
            yield replace(seat, name=name if options.names else "", bot=bot.level, strength=bot.strength)
        else:
            yield replace(seat, name=name, person_id=household.id_for(name))


def named_bot_warning(options: Namespace, setup: Setup) -> str:
    """What to say if the computer has taken a seat that may have been meant for a person."""
    taken = [seat.name for seat in setup.seats if seat.bot and seat.name]
    if options.players or not taken:
        return ""
    warning, count = _("The computer plays as {list}.", list=", ".join(taken)), len(setup.seats) + len(taken)
    advice = _("For a seat of its own, add --players {count} and lengthen --cards and --colours to match.", count=count)
    return words.printable(f"{warning} {advice}" if count <= len(Colour) else warning)


def _seats_named(options: Namespace, flag: str, names: list[str] | None, setup: Setup) -> Iterator[int]:
    """Each of `names` is a player's name, or else a colour."""
    known = [words.name(Player(seat.colour, seat.name, bot=seat.bot)) for seat in setup.seats if seat.colour]
    for name in names or ():
        by_name = [number for number, each in enumerate(known) if words.name_key(each) == words.name_key(name)]
        seats = by_name or [number for number, seat in enumerate(setup.seats) if seat.colour == name.lower()]
        if not seats:
            options.refuse(f"{flag}: {words.unknown(name, known)}")
        if len(seats) > 1:
            options.refuse(
                _("{flag}: several players are called {word}. Give the colour.", flag=flag, word=words.quoted(name))
            )
        yield seats[0]
