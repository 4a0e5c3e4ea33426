"""Screens at a table, with no front end."""

import secrets

from doolhof import bots
from doolhof.session.actions import Move, Shift, TakeBack, WholeTurn
from doolhof.table.screens import Place
from tests.support import sq


def arrived(table, place=Place.HOME, browser_id=None):
    screen = table.admission.arrive(place, browser_id or secrets.token_hex(16))
    table.admission.set_online(screen, online=True)
    return screen


def phone(table, seat):
    table.admission.sit(screen := arrived(table), [seat], shared=False)
    return screen


def shared_screen(table, *seats):
    table.admission.sit(screen := arrived(table), seats, shared=True)
    return screen


def guest(table, *seats):
    table.admission.admit(screen := arrived(table, Place.FAR_AWAY), seats)
    return screen


def question(table, screen=None):
    """The first that is open there. By default at the terminal."""
    return next(iter(table.questions.for_screen(screen or table.terminal)), None)


def answer(table, label, screen=None):
    asked = question(table, screen)
    [key] = [each.key for each in asked.answers if each.label == label]
    table.questions.answer(screen or table.terminal, asked.number, key)


def push(table, screen=None, arrow="b1"):
    view = table.session.view()
    table.turns.act(screen or table.terminal, Shift(view.mover, sq(arrow), view.maze.spare))


def stay(table, screen=None):
    view = table.session.view()
    table.turns.act(screen or table.terminal, Move(view.mover, view.maze.pawn(view.mover)))


def push_and_stay(table, screen=None):
    push(table, screen, "d1")
    stay(table, screen)


def take_back(table, seat=0):
    """At the keyboard. Everyone there agrees, if they are asked."""
    table.turns.keyboard_has_noticed()
    table.turns.act(table.terminal, TakeBack(seat))
    if question(table):
        answer(table, "Take back")


def play(table, turns=999):
    """Everyone plays well, each on their own screen."""
    for _ in range(turns):
        if (mover := table.session.game.mover) is None:
            break
        if table.computer.is_to_play:
            table.computer.play_turn()
        else:
            table.turns.keyboard_has_noticed()
            table.turns.act(table.screen_of(mover), WholeTurn(mover, *bots.choose(table.session.game.view(), "hard")))
    return table


def names(players):
    return [player.name for player in players]
