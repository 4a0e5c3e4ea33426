"""The sentences that tell a page what the table is waiting for."""

from doolhof.engine import Phase
from doolhof.table.room import Room
from doolhof.table.screens import Place
from doolhof.table.table import Table
from doolhof.text import words
from doolhof.text.language import _
from doolhof.web.pages import Page


def notes(table: Table, page: Page, room: Room | None) -> list[str]:
    screen = page.screen
    if screen.is_guest:  # who cannot see the room
        return list(filter(None, [_hold_up(table) or _what_the_room_does(table, page, room)]))
    may_answer = screen.is_host and not page.is_watching
    visitor = _("Someone asks to join. Answer on the computer.") if table.admission.waiting and not may_answer else ""
    door = _behind_the_door(table, page) if may_answer else ""
    return list(filter(None, [_hold_up(table), door, visitor, table.host.link.trouble if table.host else ""]))


def _behind_the_door(table: Table, page: Page) -> str:
    if table.admission.offline_screen_for(page.screen):
        return _("To play here, tap the door.")
    has_phones = any(screen.place is Place.HOME for screen in table.screens)
    is_expecting_phones = table.host and table.host.home_url and not (has_phones or table.session.game.history)
    return _("For the phones' code, tap the door.") if is_expecting_phones else ""


def _hold_up(table: Table) -> str:
    mover = table.session.game.mover
    if table.questions.is_take_back_open:
        return _("Waiting for everyone to agree to a take-back.")
    if mover is None:
        return ""
    if table.seats.everyone_is_away:
        return _("Everyone is away. The game waits.")
    if (screen := table.screen_of(mover)) and not screen.is_online:
        return _("Waiting for {name}, who is offline.", name=words.name(table.session.players[mover]))
    return ""


def _what_the_room_does(table: Table, page: Page, room: Room | None) -> str:
    session, view = table.session, table.session.view()
    room = room if room and room.position_id == session.position_id else Room(session.position_id)
    if view.mover is None or (table.screen_of(view.mover) is page.screen and not page.is_watching):
        return ""
    if room.is_paused and table.screen_of(view.mover) is table.terminal:
        return _("Waiting: the table has a menu open.")
    if finders := [seat for seat in (*map(table.finder_with, table.screens), room.finder) if seat is not None]:
        return _("Waiting for {name} to look at the next card.", name=words.name(view.players[finders[0]]))
    name = words.name(view.players[view.mover])
    return (
        _("Waiting for {name} to push.", name=name)
        if view.phase is Phase.SHIFT
        else _("Waiting for {name} to walk.", name=name)
    )
