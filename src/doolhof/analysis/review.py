"""What mattered in a game. Each claim is played out on the engine before it is made."""

from collections import Counter
from collections.abc import Callable, Iterator
from enum import StrEnum, auto
from itertools import islice, takewhile
from typing import NamedTuple

from doolhof.analysis.story import Block, Story
from doolhof.engine import Game, Phase, Played, Player, Treasure, Turn, View
from doolhof.engine.position import Position
from doolhof.engine.secrets import left_over, reviewing
from doolhof.engine.turn import to_play
from doolhof.session.players import people_in
from doolhof.text import words
from doolhof.text.language import _

MOMENTS = 5


class Kind(StrEnum):
    MISSED = auto()  # the mover could have made a find, with the card that they could see
    BLOCKED = auto()  # the mover's shift took away the next player's find


class Moment(NamedTuple):
    kind: Kind
    turn: int  # counting from 1
    played: Played
    finder: int  # who had the find: the mover, or the one they blocked
    treasure: Treasure | None  # None for the walk home
    better: Turn  # the finder's, on the maze before this turn
    weight: float = 0

    def way(self, *, drawn: bool = False) -> str:
        """Where the board has it `drawn`, the spare needs no name."""
        turn = f"{self.better.arrow} → {self.better.square}" if drawn else self.better
        if self.kind is Kind.BLOCKED:
            return _("The way until then: {turn}", turn=turn)
        return _("The way: {turn}", turn=turn)


class Review(NamedTuple):
    view: View  # the table's, at the end
    moments: list[Moment]
    whole: bool  # or it leaves out the cards that are still to be found

    def race(self, seat: int) -> list[tuple[int, Treasure]]:
        """A player's finds, each with its turn's number."""
        turns = enumerate(self.view.history, 1)
        return [(number, played.found) for number, played in turns if played.seat == seat and played.found]

    def sentence(self, moment: Moment, name: Callable[[Player], str] = words.name) -> str:
        mover, finder = (name(self.view.seats[seat].player) for seat in (moment.played.seat, moment.finder))
        if moment.kind is Kind.MISSED:
            if moment.treasure:
                return _("{name} had a way to {treasure} here.", name=mover, treasure=words.the(moment.treasure))
            return _("{name} had a way home here.", name=mover)
        if moment.treasure:
            return _(
                "{name}'s push kept {other} from finding {treasure}.",
                name=mover,
                other=finder,
                treasure=words.the(moment.treasure),
            )
        return _("{name}'s push kept {other} from getting home.", name=mover, other=finder)

    @property
    def nothing_to_say(self) -> str:
        if self.whole:
            return _("No find was missed or blocked. Well played!")
        return _("Nothing to show yet. Cards that are still to be found stay out of the review.")


def review(game: Game, *, spoiling: bool) -> Review:
    """With `spoiling`, the review of a won game may name cards that the others would still look for."""
    tellable = reviewing(game.position, spoiling=spoiling).hindsight
    people = people_in(game.players) or range(len(game.players))
    moments = [moment for moment in _weighed(game, tellable) if moment.kind is Kind.BLOCKED or moment.finder in people]
    whole = game.phase is Phase.OVER and all(tellable.issuperset(hand.cards) for hand in game.position.hands)
    return Review(game.table_view(), sorted(_few(moments), key=lambda moment: moment.turn), whole)


def story_of(game: Game) -> Story:
    return Story(game.table_view(), best_block(game), left_over(game.position))


def best_block(game: Game) -> Block | None:
    """Among those that give away no card."""
    blocks = [moment for moment in _weighed(game, reviewing(game.position).hindsight) if moment.kind is Kind.BLOCKED]
    best = max(blocks, key=lambda moment: moment.weight, default=None)
    return best and Block(best.turn, best.played.seat, best.finder)


def _weighed(game: Game, tellable: frozenset[Treasure]) -> list[Moment]:
    before_each = [step.position for step in game.steps() if step.phase is Phase.SHIFT]
    turns = list(game.history)
    return [
        moment._replace(weight=_delay(moment, turns))
        for number, (position, played) in enumerate(zip(before_each, turns, strict=False), 1)
        for moment in _moments(position, number, played, tellable)
    ]


def _moments(before: Position, number: int, played: Played, tellable: frozenset[Treasure]) -> Iterator[Moment]:
    arrow, tile, square = played.turn
    if square is None:
        return
    after = before.shift(arrow, tile).move(square)
    if not played.found and played.seat not in after.places and (find := _find(before, tellable)):
        yield Moment(Kind.MISSED, number, played, played.seat, *find)
    rival = after.mover
    if rival is None or rival == played.seat or _find(after, frozenset(Treasure)):
        return
    if find := _find(before._replace(mover=rival), tellable):
        yield Moment(Kind.BLOCKED, number, played, rival, *find)


def _find(position: Position, cards: frozenset[Treasure]) -> tuple[Treasure | None, Turn] | None:
    """A turn with which the mover finds one of `cards` or gets home, as the engine confirms."""
    seat = to_play(position.mover)
    hand = position.hands[seat]
    goals: list[Treasure | None] = [card for card in hand.wanted if card in cards] if hand.cards else [None]
    for arrow, tile in position.maze.shifts() if goals else ():
        shifted = position.shift(arrow, tile)
        for goal in goals:
            square = shifted.maze.square_of(goal) if goal else position.maze.board.homes[hand.player.colour]
            if square and square in shifted.reachable:
                moved = shifted.move(square)
                if goal in moved.hands[seat].found or seat in moved.places:
                    return goal, Turn(arrow, tile, square)
    return None


def _delay(moment: Moment, turns: list[Played]) -> float:
    """How much it mattered: the finder's turns until their next find, up to four. A miss or the walk home adds."""
    theirs = (turns[later] for later in range(moment.turn, len(turns)) if turns[later].seat == moment.finder)
    waited = sum(1 for _turn in takewhile(lambda played: not played.found, islice(theirs, 4)))
    return waited + (1 if moment.kind is Kind.MISSED else 0) + (0 if moment.treasure else 2)


def _few(moments: list[Moment]) -> list[Moment]:
    """The weightiest, spread over players and kinds so that nobody gets a list of their mistakes."""
    chosen: dict[object, Moment] = {}
    taken: Counter[object] = Counter()
    for allowed in (1, 2):
        for moment in sorted(moments, key=lambda moment: -moment.weight):
            story, share = (moment.kind, moment.finder, moment.treasure), (moment.kind, moment.finder)
            if story not in chosen and taken[share] < allowed and len(chosen) < MOMENTS:
                chosen[story] = moment
                taken[share] += 1
    return list(chosen.values())
