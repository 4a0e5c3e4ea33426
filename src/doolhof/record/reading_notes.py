"""Reads what a save says about its game, besides the game itself."""

from collections.abc import Sequence

from doolhof.record.errors import RecordError
from doolhof.record.fields import Fields, checked_name, enum_member, expect
from doolhof.record.notes import COMPUTER, NO_HANDOVERS, AtWin, Away, ByHand, Handover, Handovers, Notes
from doolhof.record.someone import Someone
from doolhof.text.language import _

TOP_KEYS = ("id", "last_played", "result_pending", "set_by_hand")
_AT_WIN_KEYS = ("helped", "away", "taken_by", "taken_by_id", "stand_ins", "stand_in_ids")
SEAT_KEYS = (*_AT_WIN_KEYS, "card_seen", "had_tip", "at_win")


def read_notes(top: Fields, seats: Sequence[Fields], *, has_result: bool) -> Notes:
    """A seat without `at_win` was at the win as it is now."""
    at_win = [
        Fields(seat.get("at_win", dict), seat.place("at_win"), _AT_WIN_KEYS) if "at_win" in seat else seat
        for seat in seats
    ]
    return Notes(
        top.get("id", str, ""),
        top.moment("last_played") if "last_played" in top else None,
        top.get("result_pending", bool, False),
        marked(seats, "card_seen"),
        _handovers(seats),
        AtWin(_handovers(at_win), marked(at_win, "helped"), marked(seats, "had_tip")) if has_result else None,
        frozenset(enum_member(each, ByHand, "set_by_hand") for each in top.get("set_by_hand", list, [])),
        marked(seats, "had_tip"),
    )


def marked(seats: Sequence[Fields], key: str) -> frozenset[int]:
    return frozenset(seat for seat, fields in enumerate(seats) if fields.get(key, bool, False))


def _handovers(seats: Sequence[Fields]) -> Handovers:
    return (*map(_handover, seats), *NO_HANDOVERS[len(seats) :])


def _handover(fields: Fields) -> Handover:
    taken_by = None
    if "taken_by" in fields:
        name = checked_name(fields.get("taken_by", str), fields.place("taken_by"))
        taken_by = Someone(fields.get("taken_by_id", str, ""), name)
    return Handover(fields.choice("away", Away) if "away" in fields else None, taken_by, _stand_ins(fields))


def _stand_ins(fields: Fields) -> tuple[Someone, ...]:
    names = [checked_name(each, fields.place("stand_ins")) for each in fields.get("stand_ins", list, [])]
    without_ids = [COMPUTER.id if name == COMPUTER.name else "" for name in names]
    place = fields.place("stand_in_ids")
    ids = [expect(each, str, place) for each in fields.get("stand_in_ids", list, without_ids)]
    if len(ids) != len(names):
        raise RecordError(_("This needs one id for each name in stand_ins."), place)
    return tuple(map(Someone, ids, names))
