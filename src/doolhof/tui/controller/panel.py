"""Works out from the state what the panel says, and which buttons and key hints there are."""

from collections.abc import Sequence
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
from doolhof.text import commands, together, words
from doolhof.text.commands import Command, key_for
from doolhof.text.kinds import wording
from doolhof.text.language import _
from doolhof.tui.board.motion import FLAME
from doolhof.tui.canvas.look import Look
from doolhof.tui.controller.animation import Animation
from doolhof.tui.controller.state import LookAway, ShownTip, State
from doolhof.tui.panel.buttons import PanelButton, with_tick
from doolhof.tui.panel.cards import CardBox
from doolhof.tui.panel.content import PanelContent
from doolhof.tui.panel.hints import KeyHint
from doolhof.tui.pieces.candles import Candles


class PanelWriter(NamedTuple):
    state: State
    seen: View  # by the state's `peeking_seat`. Only the card box may use it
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
        if seats.card_is_on_a_page(owner):
            where = _("in the browser") if owner in seats.shared else _("on the phone")
            return CardBox(seat.player, home=seat.going_home, cover=where, on_a_page=True)
        if view.face_up:
            return CardBox(seat.player, view.face_up, for_everyone=True)
        box = CardBox(seat.player, seat.cards, seat.going_home, _("secret"))
        if not (seat.left and seats.has_secret_on_screen(owner)):
            return box
        command = Command.WHERE if seat.cards else Command.PEEK
        hint = words.labelled(self._key(command), commands.label(command))
        return box._replace(secret=True, cover=hint if owner == hot_seat.card_box_seat else "")

    def hints(self, own: Sequence[KeyHint]) -> list[KeyHint]:
        """With the screen's `own`. The most needed come first, and stay all through a game, to keep their places."""
        state, view = self.state, self._view
        preview = with_tick(_("preview"), state.preview_is_on)
        hints = [KeyHint(None, enabled=state.person_to_choose), *own]
        hints += [KeyHint(each.command, enabled=each.enabled) for each in self._help_buttons()]
        hints.append(KeyHint(Command.PREVIEW, preview, self._is_choosing and view.phase is Phase.SHIFT))
        if state.update.can_redo:
            hints.append(KeyHint(Command.REDO))
        hints.append(KeyHint(Command.RECAP, enabled=view.turn_number > 1))
        if state.hot_seat.with_secrets:
            hints.append(KeyHint(Command.WHOSE_CARD))
        return [*hints, KeyHint(Command.HELP), KeyHint(Command.QUIT)]

    def confirm_button(self, icon: str, label: str) -> PanelButton:
        """For an Enter that must not be the second of two. It lights up as soon as the key counts."""
        counts = self.state.confirm_guard.is_open(self.state.now)
        return PanelButton(Command.CONFIRM, icon, label, enabled=counts, highlighted=counts)

    @property
    def _view(self) -> View:
        return self.state.view

    @property
    def _is_choosing(self) -> bool:
        return self.state.person_to_choose and not self.state.walking and not self.state.recap

    @property
    def _may_tip(self) -> bool:
        view, hot_seat = self._view, self.state.hot_seat
        has_keyboard = not (hot_seat.is_shut or hot_seat.must_pass_on)
        return has_keyboard and may_have_tips(view, view.to_play) and not self.state.seats.card_is_on_a_page(view.mover)

    def _key_in_a_sentence(self, command: Command) -> str:
        key = self._key(command)
        return key.title() if len(key) > 1 else key

    def _key(self, command: Command) -> str:
        return key_for(command, self.keys)

    def _name(self, seat: int) -> str:
        return self._short_name(self._view.players[seat])

    def _short_name(self, player: Player) -> str:
        return self.look.name(player, self._view.players)

    def _buttons(self) -> tuple[PanelButton, ...]:
        """The most needed first. The first two change with the phase, and none ever changes its place."""
        state, view, choosing = self.state, self._view, self._is_choosing
        square, shifting = state.to_confirm.square, view.phase is not Phase.MOVE
        if shifting:
            is_ready = square not in (None, view.maze.forbidden)
            clicks_a_square_next = state.little_one_to_choose and state.uses_mouse
            first = PanelButton(Command.CONFIRM, "push", _("push"), choosing, is_ready and not clicks_a_square_next)
            second = PanelButton(Command.TURN, "turn", "", choosing)
        else:
            first = PanelButton(Command.CONFIRM, "walk", _("walk"), choosing, square in view.reachable)
            second = PanelButton(Command.STAY, "stay", "", choosing)
        return (
            first._replace(shares_place_with=(first._replace(text=_("push")), first._replace(text=_("walk")))),
            second._replace(shares_place_with=(PanelButton(Command.TURN, "turn"), PanelButton(Command.STAY, "stay"))),
            *self._help_buttons(),
            PanelButton(Command.PREVIEW, "eye", "", choosing and shifting, on=state.preview_is_on),
            PanelButton(Command.RECAP, "film", "", view.turn_number > 1),
        )

    def _help_buttons(self) -> tuple[PanelButton, ...]:
        state, view = self.state, self._view
        if view.fair and not any(player.little for player in view.players):
            return ()
        tip = PanelButton(Command.TIP, "tip", "", self._is_choosing and self._may_tip, blinks=state.tip_button_is_lit)
        return tip, PanelButton(Command.TAKE_BACK, "back", "", state.update.can_take_back)

    def _main_button(self) -> PanelButton | None:
        """If Enter does something else than push or walk."""
        state, view = self.state, self._view
        if state.hot_seat.must_pass_on:
            return self.confirm_button("play", _("pass on") if state.hot_seat.holder_has_found else _("shut the box"))
        if state.hot_seat.is_shut:
            return self.confirm_button("play", _("my turn"))
        if not self._is_choosing or view.phase is not Phase.MOVE:
            return None
        if state.secret_tip:  # the button must not tell whether that is to walk or to stay
            return PanelButton(Command.CONFIRM, "tip", _("play the tip"), highlighted=True)
        stays = state.to_confirm.square == view.reachable[0]
        return PanelButton(Command.CONFIRM, "stay", _("stay"), highlighted=True) if stays else None

    def _shut_box(self) -> CardBox:
        how = _("{key} takes the keyboard", key=self._key_in_a_sentence(Command.CONFIRM))
        counts = self.state.confirm_guard.is_open(self.state.now)
        return CardBox(self._view.players[self._view.to_play], cover=how if counts else "", shut=True)

    def _content(self) -> PanelContent:
        view, hot_seat = self._view, self.state.hot_seat
        if recap := self.state.recap:
            played = recap.turns[0]
            card = None if hot_seat.is_shut else self.card_box(view, hot_seat.card_box_seat)
            summary = f"{words.turn_summary(played)}."
            stop = PanelButton(Command.CONFIRM, "play", _("go on"), highlighted=True)
            prompt = summary[0].upper() + summary[1:]
            return PanelContent(view, played.seat, _("Again: {name}"), prompt, card=card, main_button=stop)
        content = (self._during_walk() or self._at_rest())._replace(main_button=self._main_button())
        return content._replace(card=self._shut_box()) if hot_seat.is_shut else content

    def _at_rest(self) -> PanelContent:
        view, hot_seat = self._view, self.state.hot_seat
        if hot_seat.finder is not None:
            content = self._after_find(hot_seat.finder)
        elif view.outcome:
            content = PanelContent(view, seat_to_show(view), words.ending(view.outcome.ending, len(view.seats)), "")
        elif (waiting := hot_seat.waiting_player) is not None:
            prompt = _("{name} may peek. The box then shuts by itself.", name=self._name(waiting))
            content = PanelContent(view, view.to_play, _("{name}'s turn"), prompt)
        elif hot_seat.is_shut and not self.state.selection.column:
            prompt = _("Pass the keyboard to {name}.", name=self._name(view.to_play))
            content = PanelContent(view, view.to_play, _("{name}'s turn"), prompt)
        elif hot_seat.bot_to_play:
            content = PanelContent(view, view.to_play, _("{name}'s turn"), self._bot_prompt())
        else:
            content = self._with_tip(self._choosing())
        content = content._replace(card=self.card_box(self.seen, hot_seat.card_box_seat))
        return content._replace(prompt=self.state.refusal, alarmed=True) if self.state.refusal else content

    def _during_walk(self) -> PanelContent | None:
        """The banner stays the walker's until the pawn has arrived."""
        walk, view, finder = self.state.walking, self._view, self.state.hot_seat.finder
        if walk is None:
            return None
        seat, _turn, _maze, found = walk.motion.played
        if walk.elapsed < walk.motion.arrival:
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
        if self.state.hot_seat.finder is not None and view.mover is not None:
            name = self._name(view.mover)
            peek_first = _("Peek at your next card, then pass on to {name}.", name=name)
            prompt += "\n" + (peek_first if seat.left else _("Pass on to {name}.", name=name))
        return PanelContent(view, number, _("Well done, {name}!"), prompt, found=seat.found[-1])

    def _choosing(self) -> PanelContent:
        view, square, column = self._view, self.state.chosen.square, self.state.chosen.column
        content = PanelContent(view, view.to_play, _("{name}'s turn"), "")
        if column:
            prompt = _("Column {column}: now type its row, 1 to {size}.", column=column, size=view.board.size)
        elif self.state.secret_tip and square is None:
            prompt = _("The tip is hidden. {key} still plays it.", key=self._key_in_a_sentence(Command.CONFIRM))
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
        if arrow is not None and self.state.preview_is_on and self.state.uses_mouse:
            return _("A preview of {arrow}. Click a lit square, or push.", arrow=arrow)
        if arrow is not None:
            return _("Turn the spare as you like, then push it in at {arrow}.", arrow=arrow)
        if self._view.mover in self.state.seats.shared:
            return _("1. Push: in the browser, or here.")
        if self._view.mover in self.state.seats.on_pages:
            return _("1. Push: on the phone, or here.")
        if self.state.mover_should_peek and self.state.peeking_seat != self._view.mover:
            key = self._key_in_a_sentence(Command.PEEK)
            return _("First look at your card: press {key}. Then choose an arrow.", key=key)
        usual = _("1. Push: choose an arrow at the edge of the maze.")
        return wording(self._view.kind).before_the_push(self._view) or usual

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
        if view.mover in self.state.seats.on_pages:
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
