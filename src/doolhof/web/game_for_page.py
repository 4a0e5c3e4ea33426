"""What one page is shown of the game. It asks the table which cards that page may have."""

from doolhof.engine import Board, Turn
from doolhof.session.players import is_a_little_ones_first_push
from doolhof.table.menus.navigation import Menus
from doolhof.table.menus.next_steps import Progress, next_steps, progress
from doolhof.table.room import Room
from doolhof.table.screens import Screen
from doolhof.table.state import Activity
from doolhof.table.table import Table
from doolhof.text.language import _
from doolhof.web import mazes
from doolhof.web.door import door
from doolhof.web.mazes import Message
from doolhof.web.menus import item_message
from doolhof.web.messages import Messages
from doolhof.web.notes import notes
from doolhof.web.pages import Page


def message(table: Table, menus: Menus, page: Page, room: Room | None) -> Message:
    screen, session, how_far = None if page.is_watching else page.screen, table.session, progress(table)
    seats = table.seats_of(screen) if screen else []
    seat = _seat_shown(table, screen) if screen and seats else None
    messages = messages_for(table, screen if seats else None, seat)
    shown = messages.table(suggestion := None if how_far.is_done else _suggestion(table, seat))
    if screen and seats and screen.is_shared:
        is_passing, is_shut = table.finder_with(screen) is not None, table.is_shut(screen)
        shown |= messages.shared_screen(
            seats, is_passing=is_passing, is_shut=is_shut, can_take_back=session.can_take_back
        )
    if table.now_playing.activity is not Activity.GAME:
        shown |= _exercise(table, shown, how_far)
    has_ending_in_terminal = screen is not None and screen.has_menus and table.games.end is not None
    return shown | {
        "game": table.now_playing.number,
        "guided": bool(suggestion or (shown.get("little") and session.guides_little_ones)),
        "prize": how_far.prize,
        "task": " ".join(filter(None, how_far.sentences)),
        "next": list(map(item_message, next_steps(table, menus, screen))) if screen else [],
        "room": room_message(table, room) if seat is None else None,
        "warning": table.seen_warning,
        "notes": [_("Look back on this game in the terminal.")] * has_ending_in_terminal + notes(table, page, room),
        "door": door(table, page),
    }


def messages_for(table: Table, screen: Screen | None, seat: int | None) -> Messages:
    """Without a screen, for a watcher."""
    session, is_shared = table.session, screen is not None and screen.is_shared
    view = table.view_for(screen) if screen else session.view()
    offline = frozenset(seat for each in table.screens if not each.is_online for seat in table.seats_of(each))
    return Messages(view, seat, session.position_id, shared=is_shared, away=session.away, offline=offline)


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


def _suggestion(table: Table, seat: int | None) -> Turn | None:
    """The turn that the hand shows unasked: a little one's first, and the answer of a lesson on the small board."""
    view = table.session.view()
    if seat is None or seat != view.mover or not table.session.guides_little_ones:
        return None
    is_first_lesson = table.now_playing.activity is Activity.LESSON and view.board is Board.SMALL
    return table.session.suggestion(seat) if is_first_lesson or is_a_little_ones_first_push(view) else None


def _exercise(table: Table, shown: Message, how_far: Progress) -> Message:
    """What differs in a lesson or a puzzle."""
    playing, players = table.now_playing, table.session.players
    banner = {"colour": players[0].colour, "title": [how_far.title, "", ""], "text": ""}
    solution = [mazes.turn_to_replay(played, players) for played in playing.solution]
    message = {
        "exercise": True,
        "aim": "",
        "banner": banner,
        "solution": solution,
        "solutions": playing.solutions_shown,
    }
    if not how_far.is_done:
        return message
    cheer = shown["cheer"] and shown["cheer"] | ({} if playing.activity is Activity.LESSON else {"text": _("Solved!")})
    return message | {
        "over": True,
        "step": None,
        "mayPlan": False,
        "passing": False,
        "stars": how_far.stars,
        "cheer": cheer,
    }
