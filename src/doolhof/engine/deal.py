"""Setting up a new game."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from doolhof.engine.board import Board
from doolhof.engine.chance import Chance
from doolhof.engine.game import Game
from doolhof.engine.kinds import KINDS, Kind, Race, Together
from doolhof.engine.maze import Maze
from doolhof.engine.pieces import Colour, Player, Treasure
from doolhof.engine.position import Position
from doolhof.engine.squares import SPARE, Square
from doolhof.engine.tiles import Tile


def usual_colours(players: int) -> tuple[Colour, ...]:
    if not 1 <= players <= len(Colour):
        raise ValueError("a game has 1 to 4 players")
    return (Colour.RED, Colour.BLUE) if players == 2 else tuple(Colour)[:players]


def lay_maze(board: Board, chance: Chance, pawns: Iterable[Square]) -> Maze:
    pile = chance.shuffled(board.loose_tiles)
    tiles: dict[int, Tile] = {}
    loose: dict[Treasure, int] = {}
    for place in (*board.squares, Square(SPARE)):
        if (tile := board.fixed_tiles.get(place)) is None:
            shape, treasure = pile.pop()
            tile = chance.choice(shape.rotations)
            if treasure:
                loose[treasure] = place
        tiles[place] = tile
    return Maze.lay(board, tiles, loose, pawns)


def deal(
    players: int | Sequence[Player],
    *,
    seed: int,
    cards: int | Sequence[int] | None = None,
    board: Board | str = Board.CLASSIC,
    fair: bool = False,
    kind: str | None = None,
    candles: int | None = None,
) -> Game:
    """A new game for `players`, in turn order, with `cards` each. A seed gives the same deal in every release.

    `kind` is "race", "chase" or "together". Together needs `candles`, and those alone also mean Together. Its `cards`
    is the size of its one stack.
    """
    if isinstance(players, int):
        players = [Player(colour) for colour in usual_colours(players)]
    return deal_kind(_kind_named(kind, candles), players, seed=seed, cards=cards, board=Board(board), fair=fair)


def _kind_named(name: str | None, candles: int | None) -> Kind:
    if name is None:
        name = Race.name if candles is None else Together.name
    if name not in KINDS:
        raise ValueError(f"kind is one of {', '.join(KINDS)}, not {name!r}")
    if (name == Together.name) == (candles is None):
        raise ValueError(f"kind {name!r} {'needs' if candles is None else 'has no'} candles")
    kind = KINDS[name]
    return kind() if issubclass(kind, Race) else kind.starting_with(candles)


def deal_kind(
    kind: Kind, players: Sequence[Player], *, seed: int, cards: int | Sequence[int] | None, board: Board, fair: bool
) -> Game:
    if not isinstance(players, Collection) or not all(isinstance(player, Player) for player in players):
        raise TypeError(f"players is a number or a list of Player, not {players!r}")
    if not players or len({player.colour for player in players}) < len(players):
        raise ValueError("a game has 1 to 4 players, each with a colour of their own")
    chance = Chance("deal", seed)
    maze = lay_maze(board, chance, (board.homes[player.colour] for player in players))
    dealt = kind.deal(players, tuple(chance.shuffled(board.treasures)), cards, board)
    return replace(Game.begin(Position(maze, dealt, kind)), fair=fair)
