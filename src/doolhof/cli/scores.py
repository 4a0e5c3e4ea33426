"""`doolhof scores`."""

from argparse import Namespace
from dataclasses import asdict

from doolhof.cli.console import Failure, mention_unused_copy, print_json
from doolhof.cli.summary import name_in_json
from doolhof.engine import Colour, Player
from doolhof.people.player_stats import PlayerStats, head_to_head, match_level_title, stats_by_person
from doolhof.storage import scores
from doolhof.storage.json_store import StoreError
from doolhof.text import words
from doolhof.text.language import _

_LATEST = 10  # steps that are printed


def run(options: Namespace) -> int:
    if options.forget is not None and options.json:
        options.refuse(_("{flag} cannot go with {other}.", flag="--json", other="--forget"))
    mention_unused_copy(scores.path())
    try:
        members = stats_by_person(scores.load())
        if options.forget is not None:
            _forget(options.forget, members)
        elif options.json:
            print_json([_as_json(member, members) for member in members.values()])
        else:
            print("\n\n".join(_as_text(member, members) for member in members.values()) or words.no_scores())
    except StoreError as error:
        raise Failure(error.in_full) from None
    return 0


def _forget(name: str, members: dict[str, PlayerStats]) -> None:
    """Someone without a name goes by their colour, in English or as it is shown."""
    wishes = [scores.identity(Player(Colour.RED, name))] if name.strip() and not words.name_fault(name) else []
    wishes += [scores.identity(Player(each)) for each in Colour if name.lower() in (each, words.colour(each).lower())]
    member = next((members[who] for who in wishes if who in members), None)
    if member is None:
        raise Failure(words.unknown(name, [each.name for each in members.values()]) if members else words.no_scores())
    scores.forget(member.who)
    print(_("{name} is forgotten.", name=member.name))


def _as_text(member: PlayerStats, members: dict[str, PlayerStats]) -> str:
    lines = [words.labelled(member.name, member.summary)]
    lines += [
        _("against {name}: {won} won, {lost} lost", name=name, won=tally.won, lost=tally.lost)
        for name, tally in head_to_head(member, members)
    ]
    lines += [
        words.labelled(match_level_title(board), " > ".join(map(str, steps[-_LATEST:])))
        for board, steps in member.match_levels.items()
    ]
    return "\n  ".join(lines)


def _as_json(member: PlayerStats, members: dict[str, PlayerStats]) -> dict[str, object]:
    return {
        "name": name_in_json(member.player),
        "games": member.games,
        "wins": member.wins,
        "people": [
            {"name": name_in_json(members[who].player), **asdict(tally)} for who, tally in member.people.items()
        ],
        "levels": {level: asdict(tally) for level, tally in member.levels.items()},
        "steps": member.match_levels,
    }
