"""Runs one game for every front end. Each action is checked, then stored, then announced to the listeners.

Only the session plays the computer's turns, decides when a take-back needs everyone's consent, and settles which of
two actions counts when they come at once. It knows no screen, keyboard or socket.
"""

import time
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from math import inf
from typing import NamedTuple, assert_never

from doolhof import bots
from doolhof.engine import Game, Level, Phase, Player, Turn, View
from doolhof.engine.pieces import USUAL_STRENGTH
from doolhof.record.notes import NO_HANDOVERS, Away, Handover
from doolhof.session import fair_play, handovers
from doolhof.session.actions import (
    PHONE_PLAYED_FIRST,
    Action,
    Move,
    Play,
    PlayOn,
    Redo,
    Refusal,
    Shift,
    TakeBack,
    WholeTurn,
)
from doolhof.session.consent import ConsentNeeded, undo_warning
from doolhof.session.seats import Controller, Seats
from doolhof.session.timeline import Direction, Timeline
from doolhof.session.tips import Tip
from doolhof.session.updates import Change, Update
from doolhof.text import words
from doolhof.text.language import _

Listener = Callable[[Update], None]
Clock = Callable[[], float]

REACTION_TIME = 0.7  # seconds that a person needs to notice that a phone has played
_position_ids = count(1)  # shared by all sessions, so that no id comes back in a rematch


class BotChoice(NamedTuple):
    position_id: int  # of the position that it was chosen for
    turn: Turn


class Session:
    def __init__(self, game: Game, clock: Clock = time.monotonic, reaction_time: float = REACTION_TIME) -> None:
        self.seats = Seats.of(game.table_view())
        self.handovers = NO_HANDOVERS
        self.guests_asked: frozenset[int] = frozenset()  # those who have yet to agree to a take-back
        self.position_id = next(_position_ids)  # new after every change, even one back to an earlier position
        self.seen_out_of_turn: frozenset[int] = frozenset()  # each seat stays here until its next turn is over
        self._timeline = Timeline(game)
        self._clock, self._reaction_time = clock, reaction_time
        self._listeners: list[Listener] = []
        self._tip: Tip | None = None  # the last one given for this position
        self._bot_turn: Turn | None = None  # what the computer has chosen and not yet finished playing
        self._asked_take_back: TakeBack | None = None  # while everyone is being asked about it
        self._keyboard_refused_until = -inf

    @property
    def game(self) -> Game:
        """It holds every secret card. Whatever draws or advises gets a `view` instead."""
        return self._timeline.now

    @property
    def players(self) -> tuple[Player, ...]:
        return self.seats.players

    def view(self, seat: int | None = None) -> View:
        """What one seat may see, or else what everyone may. It has the players as they are now."""
        view = self.game.table_view() if seat is None else self.game.view(seat)
        if view.players == self.players:
            return view
        seats = (replace(each, player=player) for each, player in zip(view.seats, self.players, strict=True))
        return replace(view, seats=tuple(seats))

    def listen(self, listener: Listener) -> Update:
        """Tell the listener of every change from now on. Returns how things stand."""
        self._listeners.append(listener)
        return self._update(Change.OPENED)

    def set_phones(
        self, seats: frozenset[int], shared: frozenset[int] = frozenset(), guests: frozenset[int] = frozenset()
    ) -> None:
        if (changed := replace(self.seats, phones=seats, shared=shared, guests=guests)) != self.seats:
            self.seats = changed
            if self.guests_asked - guests:  # no answer can come any more
                self.answer_take_back(agreed=False)
            self._tell(self._update(Change.PHONES))

    # Leaving and joining

    @property
    def people_now(self) -> tuple[Player, ...]:
        """Whose each seat is, also while they are away."""
        return tuple(map(handovers.person_in, self.game.players, self.handovers))

    @property
    def may_leave(self) -> list[int]:
        return [seat for seat in self._still_playing if seat in self.seats.people]

    @property
    def may_be_joined(self) -> list[int]:
        return [seat for seat in self._still_playing if seat not in self.seats.people]

    @property
    def _still_playing(self) -> list[int]:
        view = self.game.table_view()
        return [] if view.outcome else [seat for seat in range(len(view.seats)) if seat not in view.places]

    def leave(self, seat: int) -> None:
        """The computer plays this seat from now on."""
        if seat not in self.may_leave:
            raise Refusal(_("{name} is not playing now.", name=words.name(self.players[seat])))
        away = Away.PHONE if seat in self.seats.phones else Away.KEYBOARD
        self._hand_over(seat, self.handovers[seat]._replace(away=away))

    def join(self, seat: int, name: str | None = None, *, on_same_device: bool | None = None) -> None:
        """A person takes a seat that the computer plays. Without a `name`, it is whoever left it.

        They are taken to be at the keyboard, unless it is said whether they are `on_same_device` as when they left.
        """
        self.check_may_join(seat, name)
        handover = self.handovers[seat]
        taken_by = handovers.taken_by_after_joining(self.game.players[seat], handover, name)
        on_same_device = handover.away is Away.KEYBOARD if on_same_device is None else on_same_device
        has_secret = seat not in self.seats.with_open_cards and self.view().seats[seat].left
        if has_secret and not (on_same_device and taken_by == handover.taken_by):
            self.seen_out_of_turn |= {seat}
        self._hand_over(seat, handover._replace(away=None, taken_by=taken_by))

    def check_may_join(self, seat: int, name: str | None) -> None:
        if seat not in self.may_be_joined:
            raise Refusal(_("That seat is not free."))
        namesakes = [number for number, each in enumerate(self.people_now) if name and handovers.is_called(each, name)]
        if namesakes and seat not in namesakes:
            raise Refusal(_("{name} has a seat already.", name=words.name(self.people_now[namesakes[0]])))

    def _hand_over(self, seat: int, handover: Handover) -> None:
        self._note_handover(seat, handover)
        self._seat_the_players()
        self._position_changed(None)
        name = words.name(self.players[seat])
        notice = _("The computer plays for {name}.", name=name) if handover.away else _("{name} has joined.", name=name)
        self._tell(self._update(Change.PLAYERS, (notice, *self._store())))

    def _note_handover(self, seat: int, handover: Handover) -> None:
        self.handovers = (*self.handovers[:seat], handover, *self.handovers[seat + 1 :])

    def _seat_the_players(self) -> None:
        away = frozenset(seat for seat, handover in enumerate(self.handovers) if handover.away)
        players = tuple(
            handovers.with_computer_in_place(person, dealt_to, self._strength_for(person)) if seat in away else person
            for seat, (person, dealt_to) in enumerate(zip(self.people_now, self.game.players, strict=True))
        )
        self.seats = replace(self.seats, players=players, away=away)

    # People's actions

    def act(self, action: Action) -> None:
        """Do what was asked at the keyboard. After `IllegalAction`, `Refusal` or `ConsentNeeded` nothing is played."""
        self.check_keyboard_is_in_time()
        if isinstance(action, Play):
            self._check_is_a_person(action.seat)
        if isinstance(action, TakeBack):
            self._check_consent(action)
        self._apply(action)

    def act_by_phone(self, action: Play | TakeBack, position_id: int) -> None:
        """Do what a phone asks, if the game is still in the position that the phone was shown."""
        if self.seats.controller(action.seat) is not Controller.PHONE:
            raise Refusal(_("That is not your seat."))
        self.check_phone_is_in_time(position_id)
        if isinstance(action, TakeBack):
            self._check_consent(action, action.seat)
        self._apply(action, by_phone=True)

    def check_phone_is_in_time(self, position_id: int) -> None:
        if position_id != self.position_id:
            raise Refusal(_("Too late: the game has moved on."))

    def check_keyboard_is_in_time(self) -> None:
        """What the keyboard asks just after a phone's action was meant for the position before that."""
        if self._clock() < self._keyboard_refused_until:
            raise Refusal(_(PHONE_PLAYED_FIRST))

    def keyboard_has_noticed(self) -> None:
        """The person at the keyboard has been told that a phone played first, so their next action is meant."""
        self._keyboard_refused_until = -inf

    @property
    def awaits_consent(self) -> bool:
        """True from `ConsentNeeded` until the answer, or until a phone plays."""
        return self._asked_take_back is not None

    def answer_take_back(self, *, agreed: bool, by_phone: bool = False) -> None:
        """The table's answer. After a yes, any guest whose turn it would undo is asked too."""
        asked, were_guests_asked = self._asked_take_back, bool(self.guests_asked)
        if agreed and asked is None:  # yes would now take back something else
            raise Refusal(_(PHONE_PLAYED_FIRST))
        self.guests_asked = self._guests_undone(asked) if agreed and asked else frozenset()
        if agreed and asked and not self.guests_asked:
            self._apply(asked, by_phone=by_phone)
            return
        self._asked_take_back = asked if agreed else None
        if self.guests_asked or were_guests_asked:
            self._tell(self._update(Change.CONSENT, () if agreed else (_("Nothing is taken back."),)))

    def answer_as_guest(self, seats: frozenset[int], *, agreed: bool) -> None:
        if not (self._asked_take_back and self.guests_asked & seats):
            return
        if not agreed:
            self.answer_take_back(agreed=False)
        elif self.guests_asked <= seats:
            self._apply(self._asked_take_back, by_phone=True)
        else:
            self.guests_asked -= seats
            self._tell(self._update(Change.CONSENT))

    def tip(self, seat: int) -> Tip:
        """A good turn for the mover, in more detail each time it is asked."""
        self._check_turn(seat)
        self._check_is_a_person(seat)  # the tip would give away the card of someone who is away
        if not fair_play.may_have_tips(self.view(), seat):
            raise Refusal(_("This is a fair game: there are no tips."))
        if self._mark_as_helped([seat]):
            self._store()
        turn = self._tip.turn if self._tip else self._good_turn()
        self._tip = Tip.following(self._tip, turn, self.game.phase)
        return self._tip

    @property
    def last_tip(self) -> Tip | None:
        """For this position. It gives the mover's card away."""
        return self._tip

    @property
    def can_take_back(self) -> bool:
        return self._may_go_back_to(self._persons_index(Direction.BACK))

    def note_card_seen(self, seat: int) -> None:
        """This player's secret card is shown while it is not their turn."""
        if seat not in self.seen_out_of_turn:
            self.seen_out_of_turn |= {seat}
            self._store()

    @property
    def cards_seen_warning(self) -> str:
        return words.looked_at([self.players[seat] for seat in sorted(self.seen_out_of_turn)])

    def suggestion(self, seat: int) -> Turn:
        """The turn that a tip would give. This does not count as asking for one."""
        self._check_turn(seat)
        return self._good_turn()

    # The computer's turns

    @property
    def bot_to_play(self) -> bool:
        """The computer waits while the people are being asked about a take-back, and while they are all away."""
        mover, must_wait = self.game.mover, self.awaits_consent or self.seats.everyone_is_away
        return mover is not None and self.seats.controller(mover) is Controller.COMPUTER and not must_wait

    def bot_job(self) -> Callable[[], BotChoice]:
        """The work of choosing the computer's turn. It has only that seat's view, and can run in any thread."""
        view, position_id = self.game.view(), self.position_id
        player = self.players[view.to_play]

        def choose() -> BotChoice:
            assert player.bot is not None
            return BotChoice(position_id, bots.choose(view, player.bot, strength=player.strength or 0))

        return choose

    def accept_bot_choice(self, choice: BotChoice) -> bool:
        """False if the game has changed while the computer was thinking."""
        if choice.position_id == self.position_id:
            self._bot_turn = choice.turn
        return choice.position_id == self.position_id

    def play_bot_phase(self) -> None:
        """Play the shift of the accepted turn, or else its move. Does nothing unless the computer is to play."""
        turn = self._bot_turn
        if not self.bot_to_play or turn is None:
            return
        seat = self.view().to_play
        if self.game.phase is Phase.SHIFT:
            self._apply(Shift(seat, turn.arrow, turn.tile), bot_turn=turn)
        else:
            assert turn.square is not None
            self._apply(Move(seat, turn.square))

    def play_bot_turn(self) -> None:
        """Think and play in one go, for a front end that has nothing to animate."""
        self.accept_bot_choice(self.bot_job()())
        while self.bot_to_play and self._bot_turn:
            self.play_bot_phase()

    # What a subclass may replace

    def _advise(self, view: View) -> Turn:
        return bots.choose(view, Level.HARD)  # not expert: it may skip a treasure to block, which is a confusing tip

    def _strength_for(self, person: Player) -> float:
        """Of the computer, in that person's place."""
        return USUAL_STRENGTH

    def _store(self) -> tuple[str, ...]:
        """Write to disk whatever this kind of session keeps. Returns sentences for the players about that."""
        return ()

    def _apply(self, action: Action, *, by_phone: bool = False, bot_turn: Turn | None = None) -> None:
        if isinstance(action, Play):
            self._check_turn(action.seat)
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
                index = self._take_back_index(action)
                self._mark_as_helped(timeline.movers(index, timeline.cursor))
                timeline.cursor = index
            case Redo(seat):
                if timeline.at_end or self.players[seat].bot:
                    raise Refusal(_("There is nothing to redo."))
                ahead = self._persons_index(Direction.FORWARD)
                timeline.cursor = timeline.end if ahead is None else ahead
            case _:
                assert_never(action)
        if isinstance(action, Play):
            self._note_handover(
                action.seat, handovers.after_playing(game.players[action.seat], self.handovers[action.seat])
            )
        last = self.game.history.last
        if isinstance(action, Move | WholeTurn | Redo) and last and last.turn.square:
            self.seen_out_of_turn -= {last.seat}
        if by_phone:
            self._keyboard_refused_until = self._clock() + self._reaction_time
        self._position_changed(bot_turn)
        self._tell(self._update(action, self._store(), by_phone=by_phone))

    def _restart(self, game: Game) -> None:
        self._timeline = Timeline(game)
        self._position_changed(None)
        self._tell(self._update(Change.OPENED))

    def _position_changed(self, bot_turn: Turn | None) -> None:
        self.position_id = next(_position_ids)
        self._tip, self._asked_take_back, self._bot_turn = None, None, bot_turn
        self.guests_asked = frozenset()

    def _check_turn(self, seat: int) -> None:
        if seat != (mover := self.view().to_play):
            raise Refusal(_("It is {name}'s turn.", name=words.name(self.players[mover])))

    def _check_is_a_person(self, seat: int) -> None:
        if self.seats.controller(seat) is Controller.COMPUTER:
            raise Refusal(_("It is the computer's turn."))

    def _check_consent(self, action: TakeBack, page_seat: int | None = None) -> None:
        """A guest cannot ask the room, and so may take back only what needs nobody's consent."""
        then = self._timeline[self._take_back_index(action)].table_view()
        warning = undo_warning(self.seats, self.view(), then, page_seat)
        if warning and page_seat in self.seats.guests:
            raise Refusal(_("Ask the table to take that back."))
        if warning:
            self._asked_take_back, self.guests_asked = action, frozenset()
            raise ConsentNeeded(warning, into_secret_turn=self.seats.has_secret_on_screen(then.mover))

    def _guests_undone(self, action: TakeBack) -> frozenset[int]:
        return self.seats.guests.intersection(
            self._timeline.movers(self._take_back_index(action), self._timeline.cursor)
        )

    def _take_back_index(self, action: TakeBack) -> int:
        index = self._persons_index(Direction.BACK)
        if index is None or self.players[action.seat].bot:
            raise Refusal(_("There is nothing to take back."))
        if not self._may_go_back_to(index):
            raise Refusal(_("This is a fair game: nothing is taken back."))
        return index

    def _may_go_back_to(self, index: int | None) -> bool:
        # Moves that could be redone count too: another player's push has been seen, even if it was taken back.
        return index is not None and (
            not self.game.fair
            or fair_play.is_one_little_one(self.view(), self._timeline.movers(index, self._timeline.end))
        )

    def _mark_as_helped(self, seats: list[int]) -> bool:
        """Returns whether anyone is marked who was not marked before."""
        if new := fair_play.whose_help_counts(self.view(), seats) - self.game.helped:
            self._timeline.mark_as_helped(new)
        return bool(new)

    def _persons_index(self, direction: Direction) -> int | None:
        """The nearest place in the timeline at which a person is to play."""
        people = self.seats.people
        return self._timeline.nearest(direction, lambda game: game.mover in people) if people else None

    def _good_turn(self) -> Turn:
        """A player who has pushed as the tip said is then told the same tip's square."""
        last = self.game.history.last
        if self.game.phase is Phase.MOVE and last:
            planned = self._advise(self._timeline[self._timeline.cursor - 1].view())
            if planned[:2] == last.turn[:2]:
                return planned
        return self._advise(self.game.view())

    def _update(self, cause: Action | Change, notices: tuple[str, ...] = (), *, by_phone: bool = False) -> Update:
        return Update(
            self.view(self.seats.screen_seat),
            self.seats,
            cause,
            by_phone,
            self._keyboard_refused_until,
            can_take_back=self.can_take_back,
            can_redo=not self._timeline.at_end,
            notices=notices,
        )

    def _tell(self, update: Update) -> None:
        for listener in self._listeners:
            listener(update)
