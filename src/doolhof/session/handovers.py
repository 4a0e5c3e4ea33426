"""Seats that change hands: who sits in each now, and who has played for whom."""

from collections.abc import Sequence
from dataclasses import replace

from doolhof.engine import Game, Level, Player
from doolhof.record.notes import COMPUTER, Handover, Handovers, Notes
from doolhof.record.someone import Someone
from doolhof.text import words
from doolhof.text.language import _


def person_in(dealt_to: Player, handover: Handover) -> Player:
    """Whose seat it is, even if they are away. Someone who takes a seat over has its rules, and its tips."""
    if handover.taken_by is None:
        return dealt_to
    return replace(dealt_to, id=handover.taken_by.id, name=handover.taken_by.name, bot=None)


def with_todays_people(game: Game, notes: Notes) -> Game:
    """For whatever names the players: each seat has the person who has it now, or who had it at the win."""
    return game.with_players(list(map(person_in, game.players, notes.handovers_for_names)))


def with_computer_in_place(person: Player, dealt_to: Player, strength: float) -> Player:
    """It keeps the person's name. In a seat that was the computer's at first, it plays as it did then."""
    level, strength = (dealt_to.bot, dealt_to.strength or 0) if dealt_to.bot else (Level.MATCH, strength)
    return replace(person, name=words.name(person), bot=level, strength=strength)


def after_joining(dealt_to: Player, handover: Handover, person: Someone) -> Handover:
    is_back = not dealt_to.bot and person.id == dealt_to.id
    return handover._replace(away=None, taken_by=None if is_back else person)


def after_playing(dealt_to: Player, handover: Handover) -> Handover:
    """Note who has just pushed or walked for the seat, unless that is the player that it was dealt to."""
    stand_in = (None if dealt_to.bot else COMPUTER) if handover.away else handover.taken_by
    if stand_in is None or stand_in in handover.stand_ins:
        return handover
    return handover._replace(stand_ins=(*handover.stand_ins, stand_in))


def who_played_for_whom(dealt_to: Sequence[Player], handovers: Handovers) -> list[str]:
    played_for: dict[Someone, list[Player]] = {}
    for player, handover in zip(dealt_to, handovers, strict=False):
        for stand_in in handover.stand_ins:
            played_for.setdefault(stand_in, []).append(player)
    sentences = [_played_for(stand_in, words.names(players)) for stand_in, players in played_for.items()]
    replaced = [(player, each) for player, each in zip(dealt_to, handovers, strict=False) if each.is_replaced]
    people = dict.fromkeys(one for player, each in replaced for one in (player, person_in(player, each)) if not one.bot)
    if people:
        sentences.append(_("This game does not count for {list}.", list=words.names(people)))
    return sentences


def _played_for(stand_in: Someone, name: str) -> str:
    if stand_in == COMPUTER:
        return _("The computer played for {name}.", name=name)
    return _("{other} played for {name}.", other=stand_in.name or _("Someone else"), name=name)
