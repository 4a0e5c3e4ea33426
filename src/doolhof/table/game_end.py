"""The end of a game as every screen shows it. It is imported when a game ends."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from doolhof.engine import Colour, Game
from doolhof.engine.finds import finds_seen
from doolhof.household.household import Household
from doolhof.household.medals import Medal, new_medals
from doolhof.household.scoring import standing_of
from doolhof.session.handovers import who_played_for_whom, with_todays_people
from doolhof.session.players import people_in
from doolhof.session.saving import SavedSession
from doolhof.setup import dealing
from doolhof.setup.choices import Setup
from doolhof.table.rematch import Next, offers_to_play_on, rematch_setup
from doolhof.text import words
from doolhof.text.kinds import wording
from doolhof.text.language import _, ngettext
from doolhof.text.names import short_names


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
