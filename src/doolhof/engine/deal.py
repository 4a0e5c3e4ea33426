"""Setting up a new game."""

from collections.abc import Iterable, Sequence
from itertools import islice

from doolhof.engine.chance import Chance
from doolhof.engine.game import Game
from doolhof.engine.maze import Maze
from doolhof.engine.pieces import FIXED_TILES, LOOSE_TILES, TREASURES, Colour, Player, Treasure
from doolhof.engine.position import Hand, Position
from doolhof.engine.squares import SPARE, Square
from doolhof.engine.tiles import Tile


def usual_colours(players: int) -> tuple[Colour, ...]:
    if not 1 <= players <= len(Colour):
        raise ValueError("a game has 1 to 4 players")
    return (Colour.RED, Colour.BLUE) if players == 2 else tuple(Colour)[:players]


def even_share(players: int) -> int:
    return len(TREASURES) // players


def lay_maze(chance: Chance, pawns: Iterable[Square]) -> Maze:
    pile = chance.shuffled(LOOSE_TILES)
    tiles: list[Tile] = []
    loose: dict[Treasure, int] = {}
    for place in range(SPARE + 1):
        if (tile := FIXED_TILES.get(Square(place))) is None:
            shape, treasure = pile.pop()
            tile = chance.choice(shape.rotations)
            if treasure:
                loose[treasure] = place
        tiles.append(tile)
    return Maze.lay(tiles, loose, pawns)


def deal(players: int | Sequence[Player], *, seed: int, cards: int | Sequence[int] | None = None) -> Game:
    """A new game for `players`, in turn order, with `cards` each. A seed gives the same deal in every release."""
    if isinstance(players, int):
        players = [Player(colour) for colour in usual_colours(players)]
    if not players or len({player.colour for player in players}) < len(players):
        raise ValueError("a game has 1 to 4 players, each with a colour of their own")
    if cards is None:
        cards = even_share(len(players))
    counts = [cards] * len(players) if isinstance(cards, int) else cards
    if len(counts) != len(players) or min(counts) < 1 or sum(counts) > len(TREASURES):
        raise ValueError("cards needs a count of at least 1 for each player, and at most 24 in all")
    chance = Chance("deal", seed)
    maze = lay_maze(chance, (player.colour.home for player in players))
    deck = iter(chance.shuffled(TREASURES))
    hands = tuple(Hand(player, tuple(islice(deck, count))) for player, count in zip(players, counts, strict=True))
    return Game.begin(Position(maze, hands))
