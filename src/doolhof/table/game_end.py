"""The end of a game as every screen shows it, and the set-up of its rematch."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from doolhof.engine import Colour, Game, Player
from doolhof.engine.finds import finds_seen
from doolhof.household.household import Household
from doolhof.household.medals import Medal, new_medals
from doolhof.household.scoring import standing_of
from doolhof.session.handovers import who_played_for_whom, with_todays_people
from doolhof.session.players import people_in
from doolhof.session.saving import SavedSession
from doolhof.setup import dealing
from doolhof.setup.choices import COMPUTER, SeatChoice, Setup
from doolhof.text import words
from doolhof.text.kinds import wording
from doolhof.text.language import _, ngettext
from doolhof.text.names import short_names

Wins = Counter[str]  # over a series of rematches, by a person's id or a computer player's colour


class Next(StrEnum):
    SAME_MAZE = "sameMaze"
    REMATCH = "rematch"
    PLAY_ON = "playOn"


@dataclass(frozen=True)
class GameEnd:
    game: Game  # each seat has the person who had it at the win
    sentences: tuple[str, ...]  # who played for whom, and what changes next time
    choices: Mapping[Next, str]  # each with its label
    finds_seen: tuple[str, ...]  # a sentence for each person who had no help
    medal: Medal | None  # the highest that this game has earned
    about_medal: str

    @property
    def in_words(self) -> list[str]:
        return list(filter(None, (self.about_medal, *self.finds_seen, *self.sentences)))


def game_end(session: SavedSession, setup: Setup, household: Household) -> GameEnd:
    game = with_todays_people(session.game, session.notes)
    view, names = game.table_view(), short_names(game.players)
    choices = {Next.SAME_MAZE: _("Same maze")} if view.is_lost else {}
    choices[Next.REMATCH] = _(wording(view.kind).rematch)
    if offers_to_play_on(game):
        choices[Next.PLAY_ON] = _("Play on")
    following = rematch_setup(session, setup, range(len(game.players)))
    sentences = (
        *who_played_for_whom(session.game.players, session.notes.handovers_for_names),
        *dealing.next_time(session.game, session.notes.id, following, household, lambda each: names[each.colour]),
    )
    medals = new_medals(session.notes.id, household.races)
    about_medal = _about_medals(names[view.players[view.places[0]].colour], medals) if medals else ""
    return GameEnd(game, sentences, choices, _finds_seen(session, names), medals[-1] if medals else None, about_medal)


def _about_medals(name: str, medals: Sequence[Medal]) -> str:
    return ngettext(
        "{name} earns a medal: {treasure}!",
        "{name} earns {count} medals, up to {treasure}!",
        len(medals),
        name=name,
        treasure=words.the(medals[-1].treasure),
    )


def _finds_seen(session: SavedSession, names: Mapping[Colour, str]) -> tuple[str, ...]:
    entrants, is_alone = standing_of(session.game, session.at_win), len(people_in(session.people)) == 1
    sentences = {
        each.player.colour: words.finds_seen(seen.taken, seen.chances)
        for each, seen in zip(entrants, finds_seen(session.game), strict=True)
        if each.played_unaided and seen.chances
    }
    return tuple(text if is_alone else words.labelled(names[colour], text) for colour, text in sentences.items())


def offers_to_play_on(game: Game) -> bool:
    """Of two players, the second's place is known already."""
    return game.position.can_play_on and len(game.players) > 2


def with_this_game(wins: Wins, session: SavedSession) -> Wins:
    """What the computer wins for someone who is away counts for nobody."""
    winner = session.view().winner
    return wins if winner is None or winner in session.away else wins + Counter([_key(session.people[winner])])


def wins_by_colour(wins: Wins, people: Collection[Player]) -> dict[Colour, int]:
    return {each.colour: wins[_key(each)] for each in people}


def _key(player: Player) -> str:
    return player.id or player.colour


def rematch_setup(session: SavedSession, setup: Setup, staying: Collection[int]) -> Setup:
    """A new deal for those seats, which the next player begins. Each seat of `setup` must name its pawn.

    Whoever has taken a seat over gets that pawn, and otherwise their own rules.
    """
    choices, dealt_to = setup.playing, {each.colour: each for each in session.game.players}
    people = {session.people[seat].colour: session.people[seat] for seat in staying}
    stacks = [choice.cards for choice in choices]
    usual_stack = None if None in stacks else max(filter(None, stacks))
    seats = []
    for choice in choices:
        if choice.colour and (person := people.get(choice.colour)):
            own = SeatChoice(name=person.name, colour=person.colour, cards=usual_stack)
            is_same = person.id == dealt_to[choice.colour].id
            seats.append(replace(choice if is_same else own, person_id=person.id))
    later = (choices[(setup.first + step) % len(choices)].colour for step in range(1, len(choices) + 1))
    begins = next(colour for colour in later if colour in people)
    seats = [replace(seat, begins=seat.colour is begins) for seat in seats]
    if len(choices) > len(setup.seats) and len(seats) == 2 and seats[1].bot:  # still alone against the computer
        return replace(setup, seats=(seats[0],), opponent=seats[1], seed=None)
    opponent = replace(COMPUTER, cards=usual_stack) if len(seats) < len(choices) else setup.opponent
    return replace(setup, seats=tuple(seats), opponent=opponent, seed=None)
