"""Generates puzzles. A seed or a date gives everyone the same one, because no search has a time limit."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import islice
from typing import NamedTuple

from doolhof.analysis.review import Moment
from doolhof.bots import solver
from doolhof.engine import ARROWS, Board, Colour, Game, Player, Treasure
from doolhof.engine.chance import Chance
from doolhof.engine.deal import lay_maze
from doolhof.engine.hand import AllCards, Hand
from doolhof.engine.position import Position
from doolhof.text import words
from doolhof.text.kinds import wording
from doolhof.text.language import N_, _
from doolhof.training.puzzles.ideas import Idea, ideas_in

PARS = {N_("easy"): 1, N_("medium"): 2, N_("hard"): 3}
DEFAULT_LEVEL = "medium"
# By par (the fewest turns), the most solutions that a puzzle may have.
# A solution is a sequence of shifts, of which there are about 40, 1,500 and 60,000.
FEW_SOLUTIONS = {1: 2, 2: 8, 3: 400}
_MAX_TRIES = {1: 300, 2: 200, 3: 8}  # positions to try for the wanted idea, before any idea is accepted
_CARDS_PER_MAZE = 8


class Puzzle(NamedTuple):
    game: Game
    solution: solver.Plan
    ideas: frozenset[Idea] = frozenset()  # those that every solution has
    level: str = ""
    seed: int | None = None  # None for one from a file
    day: date | None = None
    number: int | None = None  # on the path
    from_review: bool = False  # a find that was missed in a game. Its result is not stored

    @property
    def par(self) -> int:
        return len(self.solution)

    @property
    def card(self) -> Treasure | None:
        """None if the goal is the way home."""
        return next(iter(self.game.start.hands[0].cards), None)

    def played_by(self, name: str, colour: Colour | None) -> Game:
        """Its game, with this name and pawn if they are given."""
        hand = self.game.start.hands[0]
        player = replace(hand.player, name=name or hand.player.name, colour=colour or hand.player.colour)
        return Game.begin(self.game.start.with_hands([hand._replace(player=player)]))

    @property
    def title(self) -> str:
        """It says enough for a friend to open the same puzzle."""
        if self.seed is None:
            return _("Try it") if self.from_review else _("Puzzle")
        if self.number:
            return _("Path {number}", number=self.number)
        return f"{_(self.level).capitalize()} {self.day or f'#{self.seed}'}"


class NotAPuzzle(Exception):
    """A record that is no puzzle. Its text says why."""


def daily(day: date, level: str = DEFAULT_LEVEL) -> Puzzle:
    return make(level, day.year * 10_000 + day.month * 100 + day.day)._replace(day=day)


def make(level: str, seed: int) -> Puzzle:
    par, chance = PARS[level], Chance("puzzle", level, seed)
    wanted = chance.choice(list(Idea)[: 2 if par == 1 else None])  # the other two take more than a turn
    tried = (_as_puzzle(game, par) for game in _positions(chance, par, wanted))
    fallback = None
    for puzzle in filter(None, islice(tried, _MAX_TRIES[par])):
        if wanted in puzzle.ideas:
            return puzzle._replace(level=level, seed=seed)
        fallback = fallback or puzzle
    return (fallback or next(filter(None, tried)))._replace(level=level, seed=seed)


def from_record(game: Game) -> Puzzle:
    hand = game.start.hands[0]
    if game.kind.has_one_stack:
        raise NotAPuzzle(_("This is a game of {kind}, not a puzzle.", kind=_(wording(game.kind).name)))
    if len(game.players) > 1 or len(hand.cards) != 1 or game.history or hand.player.return_home or hand.player.bot:
        raise NotAPuzzle(_("A puzzle has one person, one card, no turns and no walk home."))
    solution = solver.solve(game.view())
    if solution is None:
        raise NotAPuzzle(words.no_plan_within(solver.LIMIT))
    return Puzzle(game, solution)


def from_missed_find(moment: Moment, player: Player) -> Puzzle:
    """The maze as it was before that turn, with only this player's pawn on it."""
    maze = moment.played.before
    alone = Player(player.colour, player.name, return_home=not moment.treasure)
    hand = Hand(alone, (moment.treasure,) if moment.treasure else ())
    game = Game.begin(Position(maze._replace(pawns=(maze.pawn(moment.finder),)), AllCards((hand,))))
    return Puzzle(game, (moment.better,), from_review=True)


def _positions(chance: Chance, par: int, wanted: Idea) -> Iterator[Game]:
    """An endless series of positions that take at least `par` turns, with the treasure out of reach to begin with."""
    player = Player(Colour.RED, return_home=False)
    while True:
        maze = lay_maze(Board.CLASSIC, chance, [Colour.RED.home])
        on_the_edge = [card for card in Treasure if maze.place_of(card) in ARROWS]  # one push takes it off the board
        cards = chance.shuffled(on_the_edge if wanted is Idea.OUT_AND_IN and on_the_edge else Treasure)[
            :_CARDS_PER_MAZE
        ]
        for card, far in zip(cards, solver.too_far(maze, cards, par - 1), strict=True):
            goal = maze.square_of(card)
            near = maze.reach(goal) if goal else ()
            starts = [each for each in far if each not in near]
            if par == 3:  # from a fixed tile or the edge, hardly any hard position has one idea in all its solutions
                starts = [each for each in starts if not each.fixed and 0 < each.row < 6 and 0 < each.column < 6]
            if starts:
                yield Game.begin(Position(maze.with_pawn(0, chance.choice(starts)), AllCards((Hand(player, (card,)),))))


def _as_puzzle(game: Game, par: int) -> Puzzle | None:
    """The position as a puzzle, if it has this par, few solutions, and an idea that all of them use."""
    routes = solver.routes(game.view(), par)
    if routes is None or routes.turns != par or routes.total > FEW_SOLUTIONS[par]:
        return None
    ideas, card = set(Idea), game.start.hands[0].cards[0]
    for plan in routes.plans():
        if not (ideas := ideas & ideas_in(game.start.maze, card, plan)):
            return None
    return Puzzle(game, next(routes.plans()), frozenset(ideas))
