"""Seats that change hands: who sits in each now, and who has played for whom."""

from collections.abc import Sequence
from dataclasses import replace

from doolhof.engine import Level, Player
from doolhof.record.notes import COMPUTER, Handover, Handovers
from doolhof.text import words
from doolhof.text.language import _


def person_in(dealt_to: Player, handover: Handover) -> Player:
    """Whose seat it is now, even if they are away. Someone who takes a seat over plays by its rules."""
    if handover.taken_by is None:
        return dealt_to
    return Player(dealt_to.colour, handover.taken_by, dealt_to.open_cards, dealt_to.return_home)


def is_called(player: Player, name: str) -> bool:
    return words.name_key(name) == words.name_key(words.name(player))


def taken_by_after_joining(dealt_to: Player, handover: Handover, name: str | None) -> str | None:
    """What `Handover.taken_by` becomes when someone joins. Without a name, it is whoever has left the seat."""
    if name is None or is_called(person_in(dealt_to, handover), name):
        if dealt_to.bot and not handover.away:
            return ""  # nobody has left this seat, so this is a latecomer without a name of their own
        return handover.taken_by
    if not dealt_to.bot and is_called(dealt_to, name):
        return None  # the person that it was dealt to is back
    return name.strip()


def with_computer_in_place(person: Player, dealt_to: Player, strength: float) -> Player:
    """It keeps the person's name. In a seat that was the computer's at first, it plays as it did then."""
    level, strength = (dealt_to.bot, dealt_to.strength or 0) if dealt_to.bot else (Level.MATCH, strength)
    return replace(person, name=words.name(person), bot=level, strength=strength)


def after_playing(dealt_to: Player, handover: Handover) -> Handover:
    """Note who has just pushed or walked for the seat, unless that is the player that it was dealt to."""
    name = (None if dealt_to.bot else COMPUTER) if handover.away else handover.taken_by
    if name is None or name in handover.stand_ins:
        return handover
    return handover._replace(stand_ins=(*handover.stand_ins, name))


def who_played_for_whom(dealt_to: Sequence[Player], handovers: Handovers) -> list[str]:
    played_for: dict[str, list[Player]] = {}
    for player, handover in zip(dealt_to, handovers, strict=False):
        for stand_in in handover.stand_ins:
            played_for.setdefault(stand_in, []).append(player)
    sentences = [_played_for(stand_in, words.names(players)) for stand_in, players in played_for.items()]
    if any(handover.is_replaced for handover in handovers):
        sentences.append(_("A seat that someone else finishes counts for nobody."))
    return sentences


def _played_for(stand_in: str, name: str) -> str:
    if stand_in == COMPUTER:
        return _("The computer played for {name}.", name=name)
    return _("{other} played for {name}.", other=stand_in or _("Someone else"), name=name)
