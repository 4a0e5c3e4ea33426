"""The `scores` command: prints each person's games and wins, or forgets a person."""

from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict

from doolhof.cli.console import Failure, complain, print_json
from doolhof.cli.summary import name_in_json
from doolhof.engine import Colour
from doolhof.household import saved_people
from doolhof.household.household import Household
from doolhof.household.medals import medals_of
from doolhof.household.player_stats import PlayerStats, stats_by_person
from doolhof.household.teams import TeamStats, stats_by_team, teams_of
from doolhof.storage.json_store import StoreError
from doolhof.table.score_pages import PersonPage, WeekPage
from doolhof.text import words
from doolhof.text.language import _

_GAMES_SHOWN = 10  # for how many of a person's latest games the finds seen are printed


def run(options: Namespace) -> int:
    if options.forget is not None and options.json:
        options.refuse(_("{flag} cannot go with {other}.", flag="--json", other="--forget"))
    household = Household(options.settings.names)
    people, teams = stats_by_person(household), list(stats_by_team(household.results).values())
    if error := household.errors.get("scores"):
        raise Failure(error)
    if error := household.errors.get("people"):  # the scores still show, under the names that they were stored with
        complain(error)
    if options.forget is not None:
        _forget(options.forget, people, household)
    elif options.json:
        print_json([_as_json(person, people, teams, household) for person in people.values()])
    else:
        print("\n\n".join("\n  ".join(part) for part in _as_text(teams, household)) or words.no_scores())
    return 0


def _forget(name: str, people: dict[str, PlayerStats], household: Household) -> None:
    """A person without a name can be given by their colour, in English or translated."""
    key = words.name_key(name)
    known = {person_id: each.name for person_id, each in people.items()} | household.names
    pawns = (each for each in Colour if each in people and key in (each, words.name_key(words.colour(each))))
    if (person_id := household.known_id(name) or next(pawns, None)) is None:
        raise Failure(words.unknown(name, list(known.values())) if known else words.no_scores())
    try:
        saved_people.forget(person_id, household)
    except StoreError as error:
        raise Failure(error.with_advice) from None
    print(_("{name} is forgotten.", name=words.printable(known[person_id])))


def _as_text(teams: list[TeamStats], household: Household) -> Iterator[list[str]]:
    """Each part has a heading, and then its lines."""
    week = WeekPage(household)
    for title, standings in ((_("The family's games"), week.family), (_("Alone with the computer"), week.alone)):
        if lines := [words.labelled(person.name, results.in_full) for person, results in standings if results.won]:
            yield [f"{title}, {_('the last seven days')}", *lines]
    for person_id, person in week.everyone.items():
        if person.games or household.stickers_of(person_id):
            yield _person_as_text(PersonPage(person_id, week.everyone, household))
    if teams:
        yield [_("Together"), *(words.labelled(team.title(), team.summary) for team in teams)]


def _person_as_text(page: PersonPage) -> list[str]:
    lines = [words.labelled(page.stats.name, page.stats.summary)]
    lines += [
        _("against {name}: {won} won, {lost} lost", name=name, won=tally.won, lost=tally.lost)
        for name, tally in page.rivals
    ]
    earned = ", ".join(words.treasure(each.treasure) for each in page.prizes if each.is_earned)
    lines.append(f"{page.prizes_title} ({earned})" if earned else page.prizes_title)
    if seen := [f"{game.taken}/{game.chances}" for game in page.finds_seen[-_GAMES_SHOWN:]]:
        lines.append(words.labelled(_("Finds seen in each game"), ", ".join(seen)))
    return [*lines, *page.facts]


def _as_json(
    person: PlayerStats, people: dict[str, PlayerStats], teams: list[TeamStats], household: Household
) -> dict[str, object]:
    return {
        "name": name_in_json(person.player),
        "id": person.player.id or None,
        "games": person.games,
        "wins": person.wins,
        "helped": person.helped_wins,
        "people": [
            {"name": name_in_json(people[person_id].player), **asdict(tally)}
            for person_id, tally in person.people.items()
        ],
        "levels": {level: asdict(tally) for level, tally in person.levels.items()},
        "steps": person.match_levels,
        "medals": [medal.treasure for medal in medals_of(person.person_id, household.races)],
        "together": _together_as_json(person, teams),
    }


def _together_as_json(person: PlayerStats, teams: list[TeamStats]) -> dict[str, object]:
    own = teams_of(person.person_id, teams)
    return {
        "games": sum(len(team.games) for team in own),
        "wins": sum(len(team.wins) for team in own),
        "tables": [
            {
                "players": [
                    each.player.bot or (each.person_id and name_in_json(each.player)) for each in team.entrants
                ],
                "board": team.board,
                "games": len(team.games),
                "wins": len(team.wins),
                "helped": team.helped_wins,
                "fewest_candles": team.best and team.best.candles_used,
            }
            for team in own
        ],
    }
