"""Which games count for the scores, and putting a game's result in or taking it out."""

from collections import Counter
from dataclasses import replace
from datetime import date
from functools import cache
from itertools import takewhile

from doolhof.engine import Game
from doolhof.engine.finds import finds_seen
from doolhof.household.household import Household
from doolhof.household.saved_people import forgotten
from doolhof.record.notes import NO_HANDOVERS, AtWin
from doolhof.storage import scores
from doolhof.storage.fingerprint import fingerprint, is_nameless, is_old_game, nameless_fingerprint
from doolhof.storage.scores import Entrant, Score, Scores


def entrants_of(game: Game, at_win: AtWin | None = None) -> tuple[Entrant, ...]:
    """There are none until the game has a result, nor in a game without people. Playing on changes only the ranks."""
    if not game.position.has_result or all(player.bot for player in game.players):
        return ()
    return standing_of(game, at_win)


def standing_of(game: Game, at_win: AtWin | None) -> tuple[Entrant, ...]:
    """Each player's result, whether or not the game counts for the scores."""
    view, (handovers, helped, had_tip) = game.table_view(), at_win or AtWin(NO_HANDOVERS, game.helped)
    ranks = {seat: rank for rank, seat in view.standings()}
    since_the_win = takewhile(lambda played: played.seat != view.winner, reversed(view.history)) if view.places else ()
    later_finds = Counter(played.seat for played in since_the_win if played.found)
    return tuple(
        Entrant(
            replace(seat.player, id="") if is_nameless(seat.player.id) else seat.player,
            ranks[number],
            len(seat.found) - later_finds[number],
            seat.dealt,
            helped=number in helped or bool(handover.stand_ins),
            had_stand_in=bool(handover.stand_ins),
            replaced=handover.is_replaced,
            had_tip=number in had_tip,
        )
        for number, (seat, handover) in enumerate(zip(view.seats, handovers, strict=False))
    )


def score_of(game: Game, game_id: str, day: date, at_win: AtWin | None = None) -> Score:
    cards, entrants = len(game.start.cards.to_find), entrants_of(game, at_win)
    if entrants:
        entrants = tuple(each._replace(**seen._asdict()) for each, seen in zip(entrants, finds_seen(game), strict=True))
    return Score(game_id, nameless_fingerprint(game), day, game.board, game.kind, cards, entrants)


def store(game: Game, game_id: str, day: date, at_win: AtWin | None = None, *, may_add: bool) -> None:
    """Make the scores say how this game stands. Only its own result is ever changed. Raises `StoreError`.

    A game from before ids changes nothing: which result is its own cannot be told for sure.
    """
    if is_old_game(game_id):
        return

    def changed(stored: Scores) -> Scores:
        new, games = score_of(game, game_id, day, at_win), list(stored.games)
        place = next((place for place, each in enumerate(games) if each.game == game_id), None)
        if place is not None and new.entrants:
            pairs = zip(games[place].entrants, new.entrants, strict=False)
            entrants = tuple(
                was._replace(rank=now.rank)
                if game.played_on
                else now._replace(player=was.player, forgotten=was.forgotten)
                for was, now in pairs
            )
            games[place] = games[place]._replace(kind=new.kind, entrants=entrants)
        elif place is not None:
            del games[place]
        elif new.entrants and may_add and not is_later_attempt(game, game_id, Household(stored_scores=stored)):
            games.append(new._replace(entrants=_without_forgotten(new.entrants, stored)))
        return stored._replace(games=tuple(games))

    scores.change(changed)


def is_later_attempt(game: Game, game_id: str, household: Household) -> bool:
    """Whether the same people, in the same seats, have finished this deal in another game."""
    entrants = _without_forgotten(entrants_of(household.game_today(game)), household.stored_scores)
    people = [each.person_id for each in entrants]

    @cache
    def deal_as_stored(names: tuple[str, ...] | None) -> str:
        return fingerprint(game, names) if names else nameless_fingerprint(game)

    return any(
        stored.deal
        == deal_as_stored(tuple(each.player.name for each in stored.entrants) if stored.is_migrated else None)
        for stored, today in zip(household.stored_scores.games, household.results, strict=True)
        if stored.game != game_id and [each._replace(replaced=False).person_id for each in today.entrants] == people
    )


def _without_forgotten(entrants: tuple[Entrant, ...], stored: Scores) -> tuple[Entrant, ...]:
    return tuple(forgotten(each) if each.player.id in stored.forgotten else each for each in entrants)
