"""From the options of `doolhof play` to a table."""

from argparse import Namespace

from doolhof.engine import Colour, Treasure
from doolhof.language import _
from doolhof.seating import Seating

_TABLE_OPTIONS = ("players", "names", "colours", "cards", "open_cards", "no_return_home", "seed")


def table_options(options: Namespace) -> list[str]:
    """The flags given that describe a new game."""
    given = (name for name in _TABLE_OPTIONS if (value := getattr(options, name)) is not None and value is not False)
    return [f"--{name.replace('_', '-')}" for name in given]


def player_count(options: Namespace) -> int | None:
    """How many play, if the options say."""
    lists = {"--names": options.names, "--colours": options.colours}
    if options.cards and len(options.cards) > 1:
        lists["--cards"] = options.cards
    sizes = {flag: len(values) for flag, values in lists.items() if values}
    count: int | None = options.players or max(sizes.values(), default=None)
    if count and count > len(Colour):
        options.refuse(_("A game has 1 to 4 players."))
    for flag, size in sizes.items():
        # Names may run short, since a player without one goes by their colour.
        if count and (size > count or (size < count and flag != "--names")):
            options.refuse(
                _("{flag} lists {size}, but the number of players is {count}.", flag=flag, size=size, count=count)
            )
    return count


def seating(options: Namespace, count: int, usual_names: tuple[str, ...]) -> Seating:
    table = Seating.usual(count, options.names or usual_names)._replace(seed=options.seed)
    if options.cards:
        table = table._replace(cards=options.cards if len(options.cards) > 1 else options.cards * count)
    if sum(table.cards) > len(Treasure):
        options.refuse(_("--cards asks for {count} cards, but there are only 24.", count=sum(table.cards)))
    for seat in range(count):
        table = table.changing(seat, open_cards=options.open_cards, return_home=not options.no_return_home)
        if options.colours:
            table = table.changing(seat, colour=options.colours[seat])
    return table
