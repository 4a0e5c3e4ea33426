"""Works out from the state what the panel says, and which buttons and key hints there are."""

from typing import NamedTuple

from doolhof.bots.helping import seat_to_thank
from doolhof.engine.board import Board
from doolhof.engine.errors import IllegalAction, Reason
from doolhof.engine.pieces import Player
from doolhof.engine.squares import Square
from doolhof.engine.turn import Phase
from doolhof.engine.view import View
from doolhof.session.fair_play import may_have_tips
from doolhof.session.helping import help_to_show
from doolhof.session.players import seat_to_show
from doolhof.storage.keys import Keys
from doolhof.text import together, words
from doolhof.text.commands import Command, key_for
from doolhof.text.kinds import wording
from doolhof.text.language import _
from doolhof.tui.board.motion import FLAME
from doolhof.tui.canvas.look import Look
from doolhof.tui.controller.animation import Animation
from doolhof.tui.controller.state import LookAway, Peek, ShownTip, State
from doolhof.tui.panel.buttons import PanelButton, with_tick
from doolhof.tui.panel.cards import CardBox
from doolhof.tui.panel.content import PanelContent
from doolhof.tui.panel.hints import KeyHint
from doolhof.tui.pieces.candles import Candles


class PanelWriter(NamedTuple):
    state: State
    seen: View  # by the state's `seeing_seat`. Only the card box may use it
    keys: Keys
    look: Look

    def content(self) -> PanelContent:
        view, content = self._view, self._content()
        for_a_child = view.board is Board.SMALL or any(player.little for player in view.players)
        help_ = help_to_show(content.view, self.state.previewed, self.state.chosen_walk)
        return content._replace(
            buttons=self._buttons(), with_pictures=for_a_child, help_=help_, away=self.state.seats.away
        )

    def for_an_exercise(self) -> PanelContent:
        """A puzzle or a lesson has no standings, and no turns of others to see again."""
        content = self.content()
        buttons = tuple(button for button in content.buttons if button.command is not Command.RECAP)
        return content._replace(with_players=False, buttons=buttons)

    def card_box(self, view: View, owner: int | None) -> CardBox | None:
        """The box shows whichever of the owner's cards `view` holds."""
        seats, hot_seat = self.state.seats, self.state.hot_seat
        owner = owner if seats.lone_person is None else seats.lone_person
        if owner is None or owner in view.places or not (view.seats[owner].left or view.seats[owner].goals(view.maze)):
            return None
        seat = view.seats[owner]
        if seats.card_is_on_phone(owner):
            where = _("in the browser") if owner in seats.shared else _("on the phone")
            return CardBox(seat.player, home=seat.going_home, cover=where, on_phone=True)
        box = CardBox(seat.player, seat.cards, seat.going_home, _("secret"))
        if not (seat.left and seats.has_secret_on_screen(owner)):
            return box
        opens = owner == hot_seat.card_box_seat and hot_seat.peek_guard.is_open(self.state.now)
        return box._replace(secret=True, cover=words.labelled(self._key(Command.PEEK), _("peek")) if opens else "")

    def hints(self) -> list[KeyHint]:
        state, view, owner, hints = self.state, self._view, self.state.hot_seat.card_box_seat, []
        if state.hot_seat.finder is not None:
            hints = [KeyHint(Command.CONFIRM, _("pass on"))] if self._may_pass_on else []
        elif state.person_to_choose and view.phase is Phase.SHIFT:
            hints = [KeyHint(None), KeyHint(Command.TURN, "", 2), KeyHint(Command.CONFIRM, _("push"), 2)]
            hints.append(KeyHint(Command.PREVIEW, with_tick(_("preview"), self._previewing), 1))
        elif state.person_to_choose and len(view.reachable) == 1:
            hints = [KeyHint(Command.STAY)]
        elif state.person_to_choose:
            hints = [KeyHint(None), KeyHint(Command.CONFIRM, _("walk"), 2), KeyHint(Command.STAY, "", 3)]
        if owner is not None and state.seats.has_secret_on_screen(owner) and view.seats[owner].left:
            hints.append(KeyHint(Command.WHERE) if isinstance(state.reveal, Peek) else KeyHint(Command.PEEK, "", 3))
        available = (
            (view.mover is not None and any(map(state.seats.has_secret_on_screen, state.seats.people))),
            view.turn_number > 1,
            state.update.can_take_back,
            state.update.can_redo,
            state.person_to_choose and self._may_tip,
        )
        optional = (
            (Command.WHOSE_CARD, 7),
            (Command.RECAP, 1),
            (Command.TAKE_BACK, 1),
            (Command.REDO, 1),
            (Command.TIP, 1),
        )
        return hints + [
            KeyHint(command, "", order) for (command, order), on in zip(optional, available, strict=True) if on
        ]

    @property
    def _view(self) -> View:
        return self.state.view

    @property
    def _previewing(self) -> bool:
        return self._view.mover in self.state.previewers

    @property
    def _may_pass_on(self) -> bool:
        return self.state.hot_seat.pass_guard.is_open(self.state.now)

    @property
    def _may_tip(self) -> bool:
        view = self._view
        return may_have_tips(view, view.to_play) and not self.state.seats.card_is_on_phone(view.mover)

    @property
    def _peek_key(self) -> str:
        """As it is written in a sentence."""
        key = self._key(Command.PEEK)
        return key.title() if len(key) > 1 else key

    def _key(self, command: Command) -> str:
        return key_for(command, self.keys)

    def _name(self, seat: int) -> str:
        return self._short_name(self._view.players[seat])

    def _short_name(self, player: Player) -> str:
        return self.look.name(player, self._view.players)

    def _buttons(self) -> tuple[PanelButton, ...]:
        """The most needed first. The first two change with the phase, and none ever changes its place."""
        state, view, square = self.state, self._view, self.state.chosen.square
        choosing = state.person_to_choose and not state.walking and not state.recap
        shifting = view.phase is not Phase.MOVE
        if shifting:  # a child should click a lit square next, and not the button
            is_ready = square not in (None, view.maze.forbidden) and not state.little_one_to_choose
            first = PanelButton(Command.CONFIRM, "push", _("push"), choosing, is_ready)
            second = PanelButton(Command.TURN, "turn", "", choosing)
        else:
            is_shut_in = len(view.reachable) == 1 and square is None
            first = PanelButton(
                Command.CONFIRM, "walk", _("walk"), choosing and not is_shut_in, square in view.reachable
            )
            second = PanelButton(Command.STAY, "stay", "", choosing, is_shut_in)
        labels = (_("push"), _("walk")), (_("turn"), _("stay"))
        longest_first, longest_second = (max(map(self.look.measure, pair)) for pair in labels)
        tip = PanelButton(Command.TIP, "tip", "", choosing and self._may_tip, state.tip_button_is_lit)
        undo = PanelButton(Command.TAKE_BACK, "back", "", state.update.can_take_back)
        return (
            first._replace(places=(longest_first,)),
            second._replace(places=(longest_second,)),
            *((tip, undo) if not view.fair or any(player.little for player in view.players) else ()),
            PanelButton(Command.PREVIEW, "eye", "", choosing and shifting, on=self._previewing),
            PanelButton(Command.RECAP, "film", "", view.turn_number > 1),
        )

    def _content(self) -> PanelContent:
        view, hot_seat = self._view, self.state.hot_seat
        if recap := self.state.recap:
            played, card = recap.turns[0], self.card_box(view, hot_seat.card_box_seat)
            summary, stop = f"{words.turn_summary(played)}.", PanelButton(Command.RECAP, "play", _("go on"))
            prompt = summary[0].upper() + summary[1:]
            return PanelContent(view, played.seat, _("Again: {name}"), prompt, card=card, main_button=stop)
        if content := self._during_walk():
            return content
        if hot_seat.finder is not None:
            pass_on = PanelButton(Command.CONFIRM, "play", _("pass on"), highlighted=True)
            content = self._after_find(hot_seat.finder)._replace(main_button=pass_on if self._may_pass_on else None)
        elif view.outcome:
            content = PanelContent(view, seat_to_show(view), words.ending(view.outcome.ending, len(view.seats)), "")
        elif hot_seat.bot_to_play:
            content = PanelContent(view, view.to_play, _("{name}'s turn"), self._bot_prompt())
        else:
            content = self._with_tip(self._choosing())
        content = content._replace(card=self.card_box(self.seen, hot_seat.card_box_seat))
        if self.state.naming_owner and hot_seat.card_box_seat is not None:
            name = self._name(hot_seat.card_box_seat)
            prompt = _("{name}'s card. Press {key} to see it.", name=name, key=self._peek_key)
            return content._replace(prompt=prompt, alarmed=True)
        return content._replace(prompt=self.state.refusal, alarmed=True) if self.state.refusal else content

    def _during_walk(self) -> PanelContent | None:
        """The turn is not handed over until the pawn has arrived."""
        walk, view, finder = self.state.walking, self._view, self.state.hot_seat.finder
        if walk is None:
            return None
        seat, _turn, _maze, found = walk.motion.played
        if walk.elapsed < walk.motion.arrival:
            if finder is not None and self._may_pass_on:
                return None
            return PanelContent(walk.before, seat, _("{name}'s turn"), "", card=self.card_box(walk.before, seat))
        if walk.motion.puts_out_a_candle:
            return while_a_candle_goes_out(walk, view)._replace(card=self.card_box(view, seat))
        if walk.motion.finishes:
            place = _("You have finished, in place {place}.", place=len(view.places))
            return PanelContent(view, seat, _("Well done, {name}!"), place, found=found)
        return self._after_find(seat)._replace(card=self.card_box(view, seat)) if finder is None else None

    def _after_find(self, number: int) -> PanelContent:
        view, seat = self._view, self._view.seats[number]
        prompt = _("Found: {treasure}!", treasure=words.treasure(seat.found[-1]))
        if seat.going_home and number not in view.places:
            prompt += " " + _("Now go home.")
        if (thanked := seat_to_thank(view)) is not None:
            prompt += "\n" + together.thanks(self._name(thanked))
        if self.state.hot_seat.finder is not None and self._may_pass_on and view.mover is not None:
            name = self._name(view.mover)
            peek_first = _("Peek at your next card, then pass on to {name}.", name=name)
            prompt += "\n" + (peek_first if seat.left else _("Pass on to {name}.", name=name))
        return PanelContent(view, number, _("Well done, {name}!"), prompt, found=seat.found[-1])

    def _choosing(self) -> PanelContent:
        view, (square, _tile, column) = self._view, self.state.chosen
        content = PanelContent(view, view.to_play, _("{name}'s turn"), "")
        if column:
            prompt = _("Column {column}: now type its row, 1 to {size}.", column=column, size=view.board.size)
        elif view.phase is Phase.SHIFT and square is not None and square == view.maze.forbidden:
            return content._replace(prompt=words.refusal(IllegalAction(Reason.PUSHED_BACK, square)), alarmed=True)
        elif view.phase is Phase.SHIFT:
            prompt = self._before_push(square)
        elif square is not None and square not in view.reachable:
            return content._replace(prompt=words.refusal(IllegalAction(Reason.OUT_OF_REACH, square)), alarmed=True)
        else:
            prompt = self._before_walk(square)
        return content._replace(prompt=prompt)

    def _before_push(self, arrow: Square | None) -> str:
        if arrow is not None and self._previewing:
            return _("A preview of {arrow}. Click a lit square, or push.", arrow=arrow)
        if arrow is not None:
            return _("Turn the spare as you like, then push it in at {arrow}.", arrow=arrow)
        if self._view.mover in self.state.seats.shared:
            return _("1. Push: in the browser, or here.")
        if self._view.mover in self.state.seats.phones:
            return _("1. Push: on the phone, or here.")
        if self.state.mover_should_peek and self.state.seeing_seat != self._view.mover:
            return _("First look at your card: press {key}. Then choose an arrow.", key=self._peek_key)
        return _("1. Push: choose an arrow at the edge of the maze.")

    def _before_walk(self, square: Square | None) -> str:
        view = self._view
        if square == view.reachable[0]:
            return _("Stay on {square}?", square=square)
        if square is not None:
            return _("Walk to {square}?", square=words.square(view.maze, square))
        if len(view.reachable) == 1:
            return _("No corridor leads anywhere. You stay here this turn.")
        if self.state.tip_has_more:
            return _("The tip has one more part. Press {key} to see where to walk.", key=self._key(Command.TIP))
        if view.mover in self.state.seats.shared:
            return _("2. Walk: in the browser, or here.")
        if view.mover in self.state.seats.phones:
            return _("2. Walk: on the phone, or here.")
        return _("2. Walk: choose a lit square, or stay.")

    def _bot_prompt(self) -> str:
        square = self.state.chosen.square
        if square is None:
            return _("The computer is thinking.")
        if self._view.phase is Phase.SHIFT:
            return _("The computer pushes at {arrow}.", arrow=square)
        return _("The computer goes to {square}.", square=square)

    def _with_tip(self, content: PanelContent) -> PanelContent:
        key = self._key(Command.TIP)
        match self.state.reveal:
            case LookAway(guard=guard):
                again = _("Press {key} again for the tip.", key=key) if guard.is_open(self.state.now) else ""
                return content._replace(prompt=f"{_('Others, look away!')}\n{again}", alarmed=True)
            case ShownTip(tip=tip):
                return content._replace(
                    prompt="\n".join(tip.sentences(self._view, key, drawn=True, name=self._short_name))
                )
        return content


def while_a_candle_goes_out(walk: Animation, after: View) -> PanelContent:
    """The candle burns for a moment more, so that the players see it go out."""
    is_out = walk.elapsed >= walk.motion.arrival + FLAME
    return PanelContent(
        after if is_out else walk.before,
        walk.motion.played.seat,
        _("{name}'s turn"),
        " ".join(wording(after.kind).after_a_miss(after)),
        candle=Candles(0 if is_out else 1, 1, smoking=is_out),
    )
