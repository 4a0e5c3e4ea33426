"""What one page is shown of the game. It asks the table which cards that page may have."""

from doolhof.engine import Phase
from doolhof.session.players import is_a_little_ones_first_push
from doolhof.table.room import Room
from doolhof.table.screens import Screen
from doolhof.table.table import Table
from doolhof.text import words
from doolhof.text.language import _
from doolhof.web.mazes import Message
from doolhof.web.messages import Messages
from doolhof.web.pages import Page


def message(table: Table, page: Page, room: Room | None) -> Message:
    screen, session = None if page.is_watching else page.screen, table.session
    seat = _seat_shown(table, screen) if screen else None
    messages = messages_for(table, screen, seat)
    shows_the_way = seat is not None and seat == session.game.mover and is_a_little_ones_first_push(session.view())
    shown = messages.table(session.suggestion(session.view().to_play) if shows_the_way else None)
    if screen and screen.is_shared:
        is_passing = table.finder_with(screen) is not None
        shown |= messages.shared_screen(
            table.seats_of(screen), is_passing=is_passing, can_take_back=session.can_take_back
        )
    if end := table.games.end:
        shown["banner"]["text"] = " ".join([shown["banner"]["text"], *end.sentences]).strip()
    return shown | {
        "game": table.now_playing.number,
        "next": [{"choice": each, "label": label} for each, label in end.choices.items()] if end and screen else [],
        "room": room_message(table, room) if seat is None else None,
        "warning": table.seen_warning,
        "waiting": _waiting_for(table, room) if page.screen.is_guest else "",
        "door": _behind_the_door(table, screen) if screen else [],
    }


def messages_for(table: Table, screen: Screen | None, seat: int | None) -> Messages:
    """Without a screen, for a watcher."""
    session, is_shared = table.session, screen is not None and screen.is_shared
    view = table.view_for(screen) if screen else session.view()
    return Messages(view, seat, session.position_id, shared=is_shared, away=session.away)


def room_message(table: Table, room: Room | None) -> Message | None:
    is_current = room and room.position_id == table.session.position_id
    return messages_for(table, None, None).room(room) if room and is_current else None


def _seat_shown(table: Table, screen: Screen) -> int | None:
    """A shared screen follows whoever has it."""
    seats, mover = table.seats_of(screen), table.session.game.mover
    if not screen.is_shared:
        return seats[0]
    if (finder := table.finder_with(screen)) is not None:
        return finder
    return mover if mover in seats else None


def _waiting_for(table: Table, room: Room | None) -> str:
    """For a guest, who cannot see the room."""
    session, view = table.session, table.session.view()
    room = room if room and room.position_id == session.position_id else Room(session.position_id)
    if view.mover is None:
        return ""
    name, screen = words.name(view.players[view.mover]), table.screen_of(view.mover)
    finders = [seat for seat in (*map(table.finder_with, table.screens), room.finder) if seat is not None]
    if table.questions.is_take_back_open:
        return _("Waiting for everyone to agree to a take-back.")
    if table.seats.everyone_is_away:
        return _("Everyone is away. The game waits.")
    if room.is_paused and screen is table.terminal:
        return _("Waiting: the table has a menu open.")
    if finders:
        return _("Waiting for {name} to look at the next card.", name=words.name(view.players[finders[0]]))
    if screen and not screen.is_online:
        return _("Waiting for {name}, who is offline.", name=name)
    if view.phase is Phase.SHIFT:
        return _("Waiting for {name} to push.", name=name)
    return _("Waiting for {name} to walk.", name=name)


def _behind_the_door(table: Table, screen: Screen) -> list[Message]:
    """Who can leave from this screen, and who can join it if it is shared."""
    session, choices = table.session, []
    for seat, person in enumerate(session.people):
        name, colour = words.name(person), person.colour
        if seat in session.may_leave and table.screen_of(seat) is screen:
            label, request = _("{name} leaves", name=name), dict[str, object](leave=colour)
        elif screen.is_shared and seat in session.away.intersection(session.may_be_joined):
            label, request = _("{name} is back", name=name), {"share": [colour], "game": table.now_playing.number}
        else:
            continue
        choices.append({"picture": f"{colour}-pawn", "label": label, "send": request})
    if screen.is_shared and not screen.is_guest and session.game.mover is not None:
        choices.append({"picture": "together", "label": _("Someone joins"), "send": {"join": None}})
    return choices
