"""Setting up a new game."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import islice

from doolhof.engine.board import Board
from doolhof.engine.chance import Chance
from doolhof.engine.game import Game
from doolhof.engine.maze import Maze
from doolhof.engine.pieces import Colour, Player, Treasure
from doolhof.engine.position import Hand, Position
from doolhof.engine.squares import SPARE, Square
from doolhof.engine.tiles import Tile
from doolhof.engine.together import MOST_CANDLES, USUAL_STACK


def usual_colours(players: int) -> tuple[Colour, ...]:
    if not 1 <= players <= len(Colour):
        raise ValueError("a game has 1 to 4 players")
    return (Colour.RED, Colour.BLUE) if players == 2 else tuple(Colour)[:players]


def even_share(players: int, board: Board) -> int:
    return len(board.treasures) // players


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
    candles: int | None = None,
) -> Game:
    """A new game for `players`, in turn order, with `cards` each. A seed gives the same deal in every release.

    With `candles` it is a Together game, and `cards` is the size of its one stack.
    """
    board = Board(board)
    if isinstance(players, int):
        players = [Player(colour) for colour in usual_colours(players)]
    if not isinstance(players, Collection) or not all(isinstance(player, Player) for player in players):
        raise TypeError(f"players is a number or a list of Player, not {players!r}")
    if not players or len({player.colour for player in players}) < len(players):
        raise ValueError("a game has 1 to 4 players, each with a colour of their own")
    chance = Chance("deal", seed)
    maze = lay_maze(board, chance, (board.homes[player.colour] for player in players))
    deck = chance.shuffled(board.treasures)
    start = _race(maze, players, deck, cards) if candles is None else _together(maze, players, deck, cards, candles)
    return replace(Game.begin(start), fair=fair)


def _race(maze: Maze, players: Sequence[Player], deck: list[Treasure], cards: int | Sequence[int] | None) -> Position:
    if cards is None:
        cards = even_share(len(players), maze.board)
    counts = [cards] * len(players) if isinstance(cards, int) else cards
    if not isinstance(counts, Collection) or not all(isinstance(count, int) for count in counts):
        raise TypeError(f"cards is a whole number or a list of them, not {cards!r}")
    if len(counts) != len(players) or min(counts) < 1 or sum(counts) > len(deck):
        raise ValueError(f"cards needs a count of at least 1 for each player, and at most {len(deck)} in all")
    undealt = iter(deck)
    hands = (Hand(player, tuple(islice(undealt, count))) for player, count in zip(players, counts, strict=True))
    return Position(maze, tuple(hands))


def _together(maze: Maze, players: Sequence[Player], deck: list[Treasure], cards: object, candles: object) -> Position:
    if type(candles) is not int:
        raise TypeError(f"candles is a whole number, not {candles!r}")
    if not 1 <= candles <= MOST_CANDLES:
        raise ValueError(f"candles is from 1 to {MOST_CANDLES}, not {candles}")
    if cards is None:
        cards = USUAL_STACK[maze.board]
    if not isinstance(cards, int) or not len(players) <= cards <= len(deck):
        raise ValueError(f"with candles, cards is one number from {len(players)} to {len(deck)}, not {cards!r}")
    return Position.together(maze, players, deck[:cards], candles)
