"""What the panel and the footer should say at this moment of a game."""

from typing import NamedTuple

from doolhof.engine.errors import IllegalAction, Reason
from doolhof.engine.turn import Phase
from doolhof.engine.view import View
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.controller.reveals import LookAway, Peek, ShownTip
from doolhof.tui.controller.state import State
from doolhof.tui.kit.offers import KeyHint, choosing
from doolhof.tui.painting.buttons import Tool
from doolhof.tui.painting.canvas import Canvas
from doolhof.tui.painting.cards import CardBox
from doolhof.tui.painting.panel import Panel


class Guidance(NamedTuple):
    canvas: Canvas
    state: State
    seen: View  # as the state's onlooker sees it; only the box draws on this one

    @property
    def view(self) -> View:
        return self.state.view

    @property
    def _previewing(self) -> bool:
        return self.view.mover in self.state.previewers

    @property
    def _may_pass_on(self) -> bool:
        return self.state.seats.passing.is_open(self.state.now)

    @property
    def _may_tip(self) -> bool:
        return not self.state.seats.card_is_away(self.view.mover)

    def panel(self) -> Panel:
        return self._panel()._replace(tools=self._tools())

    def _tools(self) -> tuple[Tool, ...]:
        state, view = self.state, self.view
        choosing = state.choosing and not state.walking and not state.recap
        shifting = choosing and view.phase is Phase.SHIFT
        return (
            Tool(KeyHint(Command.TURN, icon="turn"), shifting),
            Tool(KeyHint(Command.STAY, icon="stay"), choosing and (not shifting or state.previewed is not None)),
            Tool(KeyHint(Command.TAKE_BACK, icon="back"), state.news.can_take_back),
            Tool(KeyHint(Command.TIP, icon="tip"), choosing and self._may_tip, state.nudging),
            Tool(KeyHint(Command.RECAP, icon="film"), view.turn_number > 1),
            Tool(KeyHint(Command.PREVIEW, icon="eye"), shifting),
        )

    def _panel(self) -> Panel:
        view, seats = self.view, self.state.seats
        if recap := self.state.recap:
            played = recap.turns[0]
            deed, stop = f"{words.turn_summary(played)}.", KeyHint(Command.RECAP, _("stop"), icon="play")
            banner = _("Again: {name}")
            return Panel(
                view,
                played.seat,
                banner,
                deed[0].upper() + deed[1:],
                card=self.card(view, seats.owner),
                main_button=stop,
            )
        if walk := self.state.walking:  # the turn is not handed over until the pawn has arrived
            seat, _turn, _maze, found = walk.motion.played
            if walk.elapsed < walk.motion.arrival:
                if seats.finder is None or not self._may_pass_on:
                    return Panel(walk.before, seat, _("{name}'s turn"), "", card=self.card(walk.before, seat))
            elif walk.motion.finishes:
                place = _("You have finished, in place {place}.", place=len(view.places))
                return Panel(view, seat, _("Well done, {name}!"), place, found=found)
            elif seats.finder is None:
                return self._find(seat)._replace(card=self.card(view, seat))
        if seats.finder is not None:
            button = KeyHint(Command.CONFIRM, _("pass on"), icon="play") if self._may_pass_on else None
            panel = self._find(seats.finder)._replace(main_button=button, urged=True)
        elif view.mover is None:
            panel = Panel(view, view.places[0], _("{name} wins"), "")
        elif seats.bot_to_play:
            panel = Panel(view, view.mover, _("{name}'s turn"), self._computing())
        else:
            panel = self._tipped(self._shifting() if view.phase is Phase.SHIFT else self._moving())
        panel = panel._replace(card=self.card(self.seen, seats.owner))
        if not self.state.refusal:
            return panel
        owner = words.name(panel.card.owner) if panel.card else ""
        return panel._replace(prompt=self.state.refusal.replace("{name}", self.canvas.shorten(owner, 12)), alarmed=True)

    def _find(self, seat: int) -> Panel:
        view = self.view
        found = view.seats[seat].found[-1]
        prompt = _("Found: {treasure}!", treasure=words.treasure(found))
        if view.seats[seat].going_home and seat not in view.places:
            prompt += " " + _("Now go home.")
        if self.state.seats.finder is not None and self._may_pass_on and view.mover is not None:
            name = self.canvas.shorten(words.name(view.seats[view.mover].player), 12)
            prompt += "\n" + (
                _("Peek at your next card, then pass on to {name}.", name=name)
                if view.seats[seat].left
                else _("Pass on to {name}.", name=name)
            )
        return Panel(view, seat, _("Well done, {name}!"), prompt, found=found)

    def _shifting(self) -> Panel:
        view, arrow = self.view, self.state.chosen.square
        panel = Panel(view, view.to_play, _("{name}'s turn"), self._half_named() or self._how_to_choose())
        preview = KeyHint(Command.PREVIEW, f"{_('preview')} ✓" if self._previewing else "")
        panel = panel._replace(
            main_button=KeyHint(Command.CONFIRM, _("push"), icon="push"), step="push", buttons=(preview, *self._recap())
        )
        if arrow is None or self.state.chosen.column:
            return panel
        if arrow == view.maze.forbidden:
            return panel._replace(prompt=words.refusal(IllegalAction(Reason.PUSHED_BACK, arrow)), alarmed=True)
        prompt = _("Turn the spare as you like, then push it in at {arrow}.", arrow=arrow)
        if self._previewing:
            prompt = _("A preview of {arrow}. Click a lit square, or push.", arrow=arrow)
        return panel._replace(prompt=prompt, urged=not self.state.little)  # a child goes straight to a lit square

    def _moving(self) -> Panel:
        view, square = self.view, self.state.chosen.square
        walk, stay = KeyHint(Command.CONFIRM, _("walk"), icon="walk"), KeyHint(Command.STAY, icon="stay")
        prompt = self._half_named() or self._how_to_choose()
        panel = Panel(
            view,
            view.to_play,
            _("{name}'s turn"),
            prompt,
            main_button=walk,
            step="walk",
            buttons=(stay, *self._recap()),
        )
        if square is None or self.state.chosen.column:
            if len(view.reachable) == 1 and not self.state.chosen.column:
                prompt = _("No corridor leads anywhere. You stay here this turn.")
                return panel._replace(prompt=prompt, main_button=stay, buttons=self._recap(), urged=True)
            return panel
        if square not in view.reachable:
            return panel._replace(prompt=words.refusal(IllegalAction(Reason.OUT_OF_REACH, square)), alarmed=True)
        if square == view.reachable[0]:
            return panel._replace(prompt=_("Stay on {square}?", square=square), urged=True)
        return panel._replace(prompt=_("Walk to {square}?", square=words.square(view.maze, square)), urged=True)

    def _recap(self) -> tuple[KeyHint, ...]:
        return (KeyHint(Command.RECAP, "", 1),) if self.view.turn_number > 1 else ()

    def _computing(self) -> str:
        square = self.state.chosen.square
        if square is None:
            return _("The computer is thinking.")
        if self.view.phase is Phase.SHIFT:
            return _("The computer pushes at {arrow}.", arrow=square)
        return _("The computer goes to {square}.", square=square)

    def _tipped(self, panel: Panel) -> Panel:
        key = self.canvas.key(Command.TIP)
        match self.state.glimpse:
            case LookAway(guard=guard):
                again = _("Press {key} again for the tip.", key=key) if guard.is_open(self.state.now) else ""
                return panel._replace(prompt=f"{_('Others, look away!')}\n{again}", alarmed=True)
            case ShownTip(tip=tip):
                sentences = tip.sentences(self.view, key, drawn=not self.canvas.look.ascii)
                return panel._replace(prompt="\n".join(sentences), urged=not self.state.little)
        return panel

    def _how_to_choose(self) -> str:
        if self.view.mover in self.state.seats.phones:
            return (
                _("1. Push: on the phone, or here.")
                if self.view.phase is Phase.SHIFT
                else _("2. Walk: on the phone, or here.")
            )
        if self.view.phase is Phase.SHIFT:
            return _("1. Push: choose an arrow at the edge of the maze.")
        return _("2. Walk: choose a lit square, or stay.")

    def _half_named(self) -> str:
        column = self.state.chosen.column
        return (
            _("Column {column}: now type its row, 1 to {size}.", column=column, size=self.view.board.size)
            if column
            else ""
        )

    def card(self, view: View, owner: int | None) -> CardBox | None:
        """The box shows whatever of the owner's cards `view` holds."""
        seats = self.state.seats
        if len(seats.people) == 1:
            owner = seats.owner
        if owner is None or owner in view.places:
            return None
        seat = view.seats[owner]
        if seats.card_is_away(owner):
            return CardBox(seat.player, home=seat.going_home, away=True)
        box = CardBox(seat.player, seat.cards, seat.going_home, secret=bool(seat.left) and seats.keeps_secrets(owner))
        if not box.secret:
            return box._replace(cover=_("secret"))
        opens = owner == seats.owner and seats.peeking.is_open(self.state.now)
        return box._replace(cover=words.labelled(self.canvas.key(Command.PEEK), _("peek")) if opens else "")

    def offers(self) -> list[KeyHint]:
        """The footer's keys."""
        state, seats, offers = self.state, self.state.seats, []
        if seats.finder is not None:
            offers = [KeyHint(Command.CONFIRM, _("pass on"))] if self._may_pass_on else []
        elif state.choosing and self.view.phase is Phase.SHIFT:
            offers = [choosing(), KeyHint(Command.TURN, "", 3), KeyHint(Command.CONFIRM, _("push"), 2)]
            offers.append(KeyHint(Command.PREVIEW, "", 4))
        elif state.choosing and len(self.view.reachable) == 1:
            offers = [KeyHint(Command.STAY)]
        elif state.choosing:
            offers = [choosing(), KeyHint(Command.CONFIRM, _("walk"), 2), KeyHint(Command.STAY, "", 3)]
        if seats.owner is not None and seats.keeps_secrets(seats.owner) and self.view.seats[seats.owner].left:
            offers.append(KeyHint(Command.WHERE if isinstance(state.glimpse, Peek) else Command.PEEK, "", 1))
        if self.view.mover is not None and any(map(seats.keeps_secrets, seats.people)):
            offers.append(KeyHint(Command.WHOSE_CARD, "", 5))
        offers += self._recap()
        if state.news.can_take_back:
            offers.append(KeyHint(Command.TAKE_BACK))
        if state.news.can_redo:
            offers.append(KeyHint(Command.REDO, "", 1))
        if state.choosing and self._may_tip:
            offers.append(KeyHint(Command.TIP))
        return offers
