"""Runs one game. Each action is checked, then stored, then announced to the listeners."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import assert_never

from doolhof import bots
from doolhof.engine import Game, Level, Phase, Player, Turn, View
from doolhof.engine.pieces import USUAL_STRENGTH
from doolhof.record.notes import AtWin, Away, Handover, Notes
from doolhof.record.someone import Someone
from doolhof.session import fair_play, handovers, take_backs
from doolhof.session.actions import Action, Change, Move, Play, PlayOn, Redo, Refusal, Shift, TakeBack, WholeTurn
from doolhof.session.seen_cards import SeenCards
from doolhof.session.timeline import Timeline
from doolhof.session.tips import Tip
from doolhof.text import words
from doolhof.text.language import _

Listener = Callable[[Action | Change, tuple[str, ...]], None]  # it gets the cause, and sentences for the players

_position_ids = count(1)  # shared by all sessions, so that no id comes back in a rematch


class Session:
    # Whether a little one is shown their first push and a treasure within reach unasked, and gets a whole tip at once.
    guides_little_ones = True

    def __init__(self, game: Game, notes: Notes | None = None) -> None:
        self._listeners: list[Listener] = []
        self.last_tip: Tip | None = None  # for this position. It gives the mover's card away
        self._begin_with(game, notes or Notes())

    def _begin_with(self, game: Game, notes: Notes) -> None:
        self._timeline = Timeline(game)
        self.handovers, self.at_win, self.had_tip = notes.handovers, notes.at_win, notes.had_tip
        self._seen = SeenCards(notes.seen_out_of_turn, game.history)
        self._seat_the_players()
        self._position_changed()

    @property
    def game(self) -> Game:
        """It holds every secret card, and the players that it was dealt to. Whatever draws or advises gets a `view`."""
        return self._timeline.now

    def view(self, seat: int | None = None) -> View:
        """What one seat may see, or else what everyone may. It has the `players` as they are now."""
        view = self.game.table_view() if seat is None else self.game.view(seat)
        if view.players == self.players:
            return view
        seats = (replace(each, player=player) for each, player in zip(view.seats, self.players, strict=True))
        return replace(view, seats=tuple(seats))

    def listen(self, listener: Listener) -> None:
        self._listeners.append(listener)

    # Turns

    def act(self, action: Action) -> None:
        """For a person or the computer. After `IllegalAction` or `Refusal` nothing is played."""
        if isinstance(action, Play):
            self.check_turn(action.seat)
        timeline, game = self._timeline, self.game
        match action:
            case Shift(_seat, arrow, tile):
                timeline.append(game.shift(arrow, tile))
            case Move(_seat, square):
                timeline.append(game.move(square))
            case WholeTurn(_seat, arrow, tile, square):
                timeline.append(shifted := game.shift(arrow, tile), shifted.move(square))
            case PlayOn():
                timeline.append(game.play_on())
            case TakeBack():
                place = take_backs.place_before(timeline, self.view())
                self._mark_as_helped(timeline.movers(place, timeline.cursor))
                timeline.cursor = place
            case Redo():
                timeline.cursor = take_backs.place_after(timeline, self.view())
            case _:
                assert_never(action)
        if isinstance(action, Play):
            self._set_handover(
                action.seat, handovers.after_playing(game.players[action.seat], self.handovers[action.seat])
            )
        if isinstance(action, Move | WholeTurn):
            self._seen.turn_finished(action.seat, self.game.history)
        self._position_changed()
        self._tell(action, self._store())

    def check_turn(self, seat: int) -> None:
        if seat != (mover := self.view().to_play):
            raise Refusal(_("It is {name}'s turn.", name=words.name(self.players[mover])))

    def before_take_back(self) -> tuple[View, list[int]]:
        """What the table would see after a take-back, and whose play that would undo. Raises `Refusal`."""
        place = take_backs.place_before(self._timeline, self.view())
        return self._timeline[place].table_view(), self._timeline.movers(place, self._timeline.cursor)

    @property
    def can_take_back(self) -> bool:
        try:
            take_backs.place_before(self._timeline, self.view())
        except Refusal:
            return False
        return True

    @property
    def can_redo(self) -> bool:
        return not self._timeline.at_end

    # Tips

    def tip(self, seat: int) -> Tip:
        """A good turn for the mover, in more detail each time it is asked."""
        self.check_may_have_tip(seat)
        if self._mark_as_helped([seat]) or self._note_little_ones_tip(seat):
            self._store()
        turn = self.last_tip.turn if self.last_tip else self.suggestion(seat)
        self.last_tip = Tip.following(self.last_tip, turn, self.game.view())
        return self.last_tip

    def check_may_have_tip(self, seat: int) -> None:
        self.check_turn(seat)
        if self.players[seat].bot:  # the tip would give away the card of someone who is away
            raise Refusal(_("It is the computer's turn."))
        if not fair_play.may_have_tips(self.view(), seat):
            raise Refusal(_("This is a fair game: there are no tips."))

    def suggestion(self, seat: int) -> Turn:
        """The turn that a tip would give, which does not count as asking. After a tip's push it is that same turn."""
        self.check_turn(seat)
        last = self.game.history.last
        if self.game.phase is Phase.MOVE and last:
            planned = self._advise(self._timeline[self._timeline.cursor - 1].view())
            if planned[:2] == last.turn[:2]:
                return planned
        return self._advise(self.game.view())

    # Seats

    @property
    def people(self) -> tuple[Player, ...]:
        """Whose each seat is, also while they are away. In `players` the computer then has their place."""
        return tuple(map(handovers.person_in, self.game.players, self.handovers))

    @property
    def away(self) -> frozenset[int]:
        return frozenset(seat for seat, handover in enumerate(self.handovers) if handover.away)

    @property
    def may_leave(self) -> list[int]:
        return [seat for seat in self._still_playing if not self.players[seat].bot]

    @property
    def may_be_joined(self) -> list[int]:
        return [seat for seat in self._still_playing if self.players[seat].bot]

    @property
    def _still_playing(self) -> list[int]:
        position = self.game.position
        return (
            [] if position.mover is None else [seat for seat in range(len(self.players)) if seat not in position.places]
        )

    def leave(self, seat: int, where: Away = Away.KEYBOARD) -> None:
        """The computer plays this seat from now on."""
        name = words.name(self.players[seat])
        if seat not in self.may_leave:
            raise Refusal(_("{name} is not playing now.", name=name))
        self._set_handover(seat, self.handovers[seat]._replace(away=where))
        self._players_changed(_("The computer plays for {name}.", name=name))

    def join(self, seat: int, person: Someone) -> None:
        """A person takes a seat that the computer plays."""
        self.check_may_join(seat, person)
        self._set_handover(seat, handovers.after_joining(self.game.players[seat], self.handovers[seat], person))
        self._players_changed(_("{name} has joined.", name=words.name(self.people[seat])))

    def check_may_join(self, seat: int, person: Someone) -> None:
        if seat not in self.may_be_joined:
            raise Refusal(_("That seat is not free."))
        own_seats = [number for number, each in enumerate(self.people) if each.id and each.id == person.id]
        if own_seats and seat not in own_seats:
            raise Refusal(_("{name} has a seat already.", name=words.name(self.people[own_seats[0]])))

    @property
    def seen_out_of_turn(self) -> frozenset[int]:
        return self._seen.seats

    def note_card_seen(self, seat: int) -> None:
        """This player's secret card is shown while it is not their turn."""
        is_new = seat not in self.seen_out_of_turn
        self._seen.note(seat, self.game.history)
        if is_new:
            self._store()

    # What a subclass may replace

    def _advise(self, view: View) -> Turn:
        return bots.choose(view, Level.HARD)  # not expert: it may skip a treasure to block, which is a confusing tip

    def _strength_for(self, person: Player) -> float:
        """Of the computer, in that person's place."""
        return USUAL_STRENGTH

    def _store(self) -> tuple[str, ...]:
        """Write to disk whatever this kind of session keeps. Returns sentences for the players about that."""
        return ()

    def _restart(self, game: Game, notes: Notes | None = None) -> None:
        self._begin_with(game, notes or Notes())
        self._tell(Change.OPENED, ())

    def _position_changed(self) -> None:
        self.position_id = next(_position_ids)  # new after every change, even one back to an earlier position
        self.last_tip = None
        has_result = self.game.position.has_result
        self.at_win = (self.at_win or AtWin(self.handovers, self.game.helped, self.had_tip)) if has_result else None

    def _set_handover(self, seat: int, handover: Handover) -> None:
        self.handovers = (*self.handovers[:seat], handover, *self.handovers[seat + 1 :])

    def _players_changed(self, notice: str) -> None:
        self._seat_the_players()
        self._position_changed()
        self._tell(Change.PLAYERS, (notice, *self._store()))

    def _seat_the_players(self) -> None:
        self.players: tuple[Player, ...] = tuple(
            handovers.with_computer_in_place(person, dealt_to, self._strength_for(person)) if handover.away else person
            for person, dealt_to, handover in zip(self.people, self.game.players, self.handovers, strict=False)
        )

    def _mark_as_helped(self, seats: list[int]) -> bool:
        """Returns whether anyone is marked who was not marked before."""
        if new := fair_play.whose_help_counts(self.view(), seats) - self.game.helped:
            self._timeline.mark_as_helped(new)
        return bool(new)

    def _note_little_ones_tip(self, seat: int) -> bool:
        """Returns whether that is news."""
        if is_new := self.players[seat].little and seat not in self.had_tip and self.at_win is None:
            self.had_tip |= {seat}
        return is_new

    def _tell(self, cause: Action | Change, notices: tuple[str, ...]) -> None:
        for listener in self._listeners:
            listener(cause, notices)
