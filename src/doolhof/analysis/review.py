"""Finds a game's key moments: finds that were missed or blocked, and chances to help that were missed."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import islice, takewhile
from typing import NamedTuple

from doolhof.analysis.story import Block, Story
from doolhof.bots.helping import opened_by_turn, options_that_help
from doolhof.bots.options import options
from doolhof.engine import Game, Phase, Played, Treasure, Turn, View
from doolhof.engine.finds import finding_turn
from doolhof.engine.secrets import left_over, reviewing
from doolhof.session.players import people_in
from doolhof.text import words
from doolhof.text.kinds import wording
from doolhof.text.language import _

MAX_MOMENTS = 5


class Kind(StrEnum):
    MISSED = auto()  # the mover could have made a find, with the card that they could see
    BLOCKED = auto()  # the mover's shift took away the next player's find
    MISSED_HELP = auto()  # in Together, the mover could have opened the way for the next player, at no cost


class Moment(NamedTuple):
    kind: Kind
    turn: int  # counting from 1
    played: Played
    finder: int  # who had the find: the mover, or the next player
    treasure: Treasure | None  # None for the walk home
    better: Turn  # on the maze before this turn. It is the finder's, but for a missed help the mover's
    weight: float = 0

    def better_turn_text(self, *, drawn: bool = False) -> str:
        """The turn that would have made the find. If it is `drawn` on the board, the tile is left out."""
        turn = f"{self.better.arrow} → {self.better.square}" if drawn else self.better
        if self.kind is Kind.BLOCKED:
            return _("The way before that push: {turn}", turn=turn)
        if self.kind is Kind.MISSED_HELP:
            return _("Like this: {turn}", turn=turn)
        return _("The way: {turn}", turn=turn)

    @property
    def better_seat(self) -> int:
        """Who would have played the better turn."""
        return self.played.seat if self.kind is Kind.MISSED_HELP else self.finder


class Review(NamedTuple):
    view: View  # what everyone sees at the end
    moments: list[Moment]
    whole: bool  # False if it leaves out the cards that are still to be found

    def finds_of(self, seat: int) -> list[tuple[int, Treasure]]:
        """A player's finds, each with its turn's number."""
        turns = enumerate(self.view.history, 1)
        return [(number, played.found) for number, played in turns if played.seat == seat and played.found]

    def sentence(self, moment: Moment, name: words.Naming = words.name) -> str:
        mover, finder = (name(self.view.seats[seat].player) for seat in (moment.played.seat, moment.finder))
        if moment.kind is Kind.MISSED:
            if moment.treasure:
                return _("{name} had a way to {treasure} here.", name=mover, treasure=words.the(moment.treasure))
            return _("{name} had a way home here.", name=mover)
        if moment.kind is Kind.MISSED_HELP:
            return _("{name} could have opened the way for {other}.", name=mover, other=finder)
        if moment.treasure:
            return _(
                "{name}'s push kept {other} from finding {treasure}.",
                name=mover,
                other=finder,
                treasure=words.the(moment.treasure),
            )
        return _("{name}'s push kept {other} from getting home.", name=mover, other=finder)

    @property
    def empty_message(self) -> str:
        if self.whole:
            return _(wording(self.view.kind).nothing_missed)
        return _("Nothing to show yet. Cards that are still to be found stay out of the review.")


def review(game: Game, *, reveal_secrets: bool) -> Review:
    """With `reveal_secrets`, the review of a won game may name cards that the others would still look for."""
    public_cards = reviewing(game.position, spoiling=reveal_secrets).hindsight
    people = people_in(game.players) or range(len(game.players))
    moments = [
        moment
        for moment in _weighted_moments(game, public_cards)
        if moment.kind is Kind.BLOCKED or moment.better_seat in people
    ]
    whole = public_cards.issuperset(game.position.cards.to_find)
    return Review(game.table_view(), sorted(_select(moments), key=lambda moment: moment.turn), whole)


def story_of(game: Game) -> Story:
    return Story(game.table_view(), best_block(game), left_over(game.position))


def best_block(game: Game) -> Block | None:
    """The most important block of a goal that the blocker could know: an open card, or the way home."""
    seats = game.table_view().seats
    blocks = [
        moment
        for moment in _weighted_moments(game, reviewing(game.position).hindsight)
        if moment.kind is Kind.BLOCKED and (moment.treasure is None or seats[moment.finder].cards_are_open)
    ]
    best = max(blocks, key=lambda moment: moment.weight, default=None)
    return best and Block(best.turn, best.played.seat, best.finder)


def _weighted_moments(game: Game, public_cards: frozenset[Treasure]) -> list[Moment]:
    before_each = [each for each in game.steps() if each.phase is Phase.SHIFT]
    turns = list(game.history)
    return [
        moment._replace(weight=_importance(moment, turns))
        for number, (before, played) in enumerate(zip(before_each, turns, strict=False), 1)
        for moment in _moments(before, number, played, public_cards)
    ]


def _moments(game: Game, number: int, played: Played, public_cards: frozenset[Treasure]) -> Iterator[Moment]:
    """`game` is as it was before that turn."""
    before, (arrow, tile, square) = game.position, played.turn
    if square is None:
        return
    after = before.shift(arrow, tile).move(square)
    if not played.found and played.seat not in after.places and (find := finding_turn(before, public_cards)):
        yield Moment(Kind.MISSED, number, played, played.seat, *find)
    following = after.mover
    if following is None or following == played.seat or finding_turn(after, frozenset(Treasure)):
        return
    if following in before.kind.team_mates(played.seat, len(before.hands)):
        if helping := _helping_turn(game.view(), played):
            yield Moment(Kind.MISSED_HELP, number, played, following, *helping)
    elif find := finding_turn(before._replace(mover=following), public_cards - {played.found}):
        yield Moment(Kind.BLOCKED, number, played, following, *find)


def _helping_turn(view: View, played: Played) -> tuple[Treasure, Turn] | None:
    """A turn that opens the way for the next player, with the treasure. It makes a find if the played one did."""
    mazes, turns = options(view)
    helping = options_that_help(view, mazes, [option for option in turns if option.arrives or not played.found])
    best = min(helping, key=lambda option: (not option.arrives, option.distance), default=None)
    return best and (opened_by_turn(view, best.turn)[0], best.turn)


def _importance(moment: Moment, turns: list[Played]) -> float:
    """The finder's turns until their next find, up to four. A miss adds one, and the walk home adds two."""
    theirs = (turns[later] for later in range(moment.turn, len(turns)) if turns[later].seat == moment.finder)
    waited = sum(1 for _turn in takewhile(lambda played: not played.found, islice(theirs, 4)))
    return waited + (1 if moment.kind is Kind.MISSED else 0) + (0 if moment.treasure else 2)


def _select(moments: list[Moment]) -> list[Moment]:
    """The most important, spread over players and kinds so that nobody gets a list of their mistakes."""
    chosen: dict[object, Moment] = {}
    taken: Counter[object] = Counter()
    for allowed in (1, 2):
        for moment in sorted(moments, key=lambda moment: -moment.weight):
            event, group = (moment.kind, moment.finder, moment.treasure), (moment.kind, moment.finder)
            if event not in chosen and taken[group] < allowed and len(chosen) < MAX_MOMENTS:
                chosen[event] = moment
                taken[group] += 1
    return list(chosen.values())
