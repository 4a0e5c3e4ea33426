"""Builds the choices behind a page's door. Each has the message that it sends, or else leads to a new tab."""

from doolhof.table.joining import what_leaving_means
from doolhof.table.menus.navigation import HostMenu
from doolhof.table.screens import Screen
from doolhof.table.table import Table
from doolhof.text import words
from doolhof.text.language import _
from doolhof.web.mazes import Message
from doolhof.web.pages import Page


def door(table: Table, page: Page) -> list[Message]:
    """The first choice is always harmless."""
    screen = page.screen
    if page.is_watching:
        return [_choice("eye", _("Stop watching"), {"free": True})]
    choices = _for_its_seats(table, screen) if table.seats_of(screen) else []
    if screen.has_menus:
        choices.insert(0, _choice("maze", _("Start screen"), {"stop": True}))
    if offline := table.admission.offline_screen_for(screen):
        names = words.names(table.session.players[seat] for seat in table.seats_of(offline))
        choices.append(_choice("play", words.labelled(_("Play here"), names), {"playHere": True}))
    if screen.is_host and table.host:
        choices += [
            _choice("phone", _("Phones"), {"open": HostMenu.PHONES}),
            _choice("together", _("Invite someone far away"), {"open": HostMenu.INVITE}),
            _choice("gear", _("Settings"), {"open": HostMenu.SETTINGS}),
        ]
    return choices


def _for_its_seats(table: Table, screen: Screen) -> list[Message]:
    session, choices, game = table.session, [], table.now_playing
    if not screen.is_shared:
        name = words.name(session.people[table.seats_of(screen)[0]])
        choices.append(_choice("back", _("I am not {name}", name=name), {"free": True}))
    for seat, person in enumerate(session.people) if table.games.is_under_way else ():
        name, pawn = words.name(person), f"{person.colour}-pawn"
        if seat in session.may_leave and table.screen_of(seat) is screen:
            question = [_("Does {name} leave?", name=name), what_leaving_means()]
            choices.append(
                _choice(pawn, _("{name} leaves", name=name), {"leave": person.colour}) | {"askFirst": question}
            )
        elif screen.is_shared and seat in session.away.intersection(session.may_be_joined):
            choices.append(
                _choice(pawn, _("{name} is back", name=name), {"share": [person.colour], "game": game.number})
            )
    if screen.has_menus and table.games.is_under_way:
        choices.append(_choice("together", _("Someone joins"), {"join": None}))
    choices.append(_choice("door", _("Play on another screen"), {"free": True}))
    return [*choices, {"picture": "eye", "label": _("Watch in a new tab"), "link": "?watch"}]


def _choice(picture: str, label: str, message: Message) -> Message:
    return {"picture": picture, "label": label, "send": message}
