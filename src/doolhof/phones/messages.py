"""Builds the messages that a phone is sent about the game, each from one view. The page therefore needs no rules."""

from dataclasses import replace

from doolhof.engine.maze import Maze
from doolhof.engine.pieces import Player
from doolhof.engine.turn import Phase, Turn
from doolhof.engine.view import View
from doolhof.phones import mazes
from doolhof.phones.mazes import Message
from doolhof.session.fair_play import may_have_tips
from doolhof.session.helping import Thanks, candle_smokes, help_to_show
from doolhof.session.players import seat_to_show
from doolhof.session.recap import last_turns
from doolhof.session.tips import Tip, TipDetail
from doolhof.text import together, words
from doolhof.text.kinds import progress, wording
from doolhof.text.language import _
from doolhof.text.names import short_names


class Messages:
    """For the seat whose view this is. With the table's view, they are for someone who just watches."""

    def __init__(self, view: View, position_id: int) -> None:
        self._view, self._seat, self._position_id = view, view.viewer, position_id
        self._names = short_names(view.players)

    def table(self, suggestion: Turn | None = None) -> Message:
        """The whole game. `suggestion` is the turn that the hand shows a little one."""
        view, board, last = self._view, self._view.board, self._view.history.last
        walking = view.phase is Phase.MOVE
        has_whole_turns = len(view.history) > (1 if walking else 0)
        turns = last_turns(view, self._seat) if has_whole_turns else ()
        return {
            "position": self._position_id,
            "over": view.outcome is not None,
            "banner": self._banner(),
            "players": self._players(),
            "size": board.size,
            "fixed": [str(square) for square in board.fixed_tiles],
            "arrows": {str(arrow): line.direction for arrow, line in board.lines.items()},
            "barred": view.maze.forbidden and str(view.maze.forbidden),
            "spares": list(map(str, view.maze.spare.rotations)),
            "maze": mazes.maze(
                view.maze, view.players, view.mover if walking and self._seat in (None, view.mover) else None
            ),
            "goals": self._goals(),
            "last": last and mazes.turn(last, view.players) | {"number": len(view.history)},
            "turns": [mazes.turn_to_replay(played, view.players) for played in turns],
            "cheer": self._cheer(),
            "team": self._team(),
            "help": self._help(view),
            "suggestion": suggestion and _as_plan(suggestion),
            **self._own_seat(),
        }

    def preview(self, push: Turn) -> Message:
        view = self._view
        shifted = view.maze.shift(push.arrow, push.tile)
        return {
            "position": self._position_id,
            "push": str(push),
            "maze": mazes.maze(shifted, view.players, self._seat),
            "help": self._help(replace(view, mover=self._seat), shifted),
        }

    def plan_again(self, plan: Turn) -> Message:
        """A plan that was made on an earlier maze, tried on this one. The spare is turned to reach its square."""
        maze, (arrow, tile, square) = self._view.maze, plan
        if arrow == maze.forbidden:
            return {
                "position": self._position_id,
                "text": _("The maze has changed. Arrow {arrow} is barred for now.", arrow=arrow),
            }

        def reaches(push: Turn) -> bool:
            shifted = maze.shift(push.arrow, push.tile)
            return self._seat is not None and square in shifted.reach(shifted.pawn(self._seat))

        push = max(
            (Turn(arrow, each) for each in maze.spare.rotations), key=lambda each: (reaches(each), each.tile == tile)
        )
        if square is None:
            text = _("The maze has changed. Your push now uses the new spare.")
        elif reaches(push):
            text = _("The maze has changed. With the new spare you still reach {square}.", square=square)
        else:
            text = _("The maze has changed. Your push no longer gets you to {square}.", square=square)
        return self.preview(push) | _as_plan(push._replace(square=square if reaches(push) else None)) | {"text": text}

    def tip(self, advice: Tip) -> Message:
        arrow, tile, square = advice.turn
        shifting, whole = self._view.phase is Phase.SHIFT, advice.detail is TipDetail.SQUARE
        sentences = advice.sentences(self._view, "", drawn=True, name=self._name)
        return {
            "position": self._position_id,
            "text": " ".join(sentences if whole else [sentences[0], _("Tap the bulb for more.")]),
            "arrow": str(arrow) if shifting else None,
            "tile": str(tile) if shifting and advice.detail >= TipDetail.SPARE else None,
            "square": str(square) if whole else None,
        }

    def _name(self, player: Player) -> str:
        return self._names[player.colour]

    def _own_seat(self) -> Message:
        view, seat = self._view, self._seat
        if seat is None:
            return {"seat": None, "step": None, "mayPlan": False, "cards": []}
        own, playing = view.seats[seat], view.outcome is None and seat not in view.places
        cards = [{"picture": card, "name": words.treasure(card)} for card in own.cards]
        home = {"picture": f"{own.player.colour}-home", "name": _("going home")}
        return {
            "seat": own.player.colour,
            "step": view.phase if view.mover == seat else None,
            "mayPlan": playing,
            "little": own.player.little,
            "tips": may_have_tips(view, seat),
            "cards": [home] if own.going_home and playing else cards,
            "secret": not own.cards_are_open,
        }

    def _goals(self) -> list[str]:
        """Treasures, and a home by its square. They are the seat's own, or for a watcher the mover's that are open."""
        view = self._view
        seat = view.mover if self._seat is None else self._seat
        if seat is None or seat in view.places or view.outcome:
            return []
        return [str(view.seats[seat].home)] if view.seats[seat].going_home else list(view.seats[seat].cards)

    def _banner(self) -> Message:
        """The title is the text before a name, that name, and the text after it, so that only the name need shrink."""
        view = self._view
        player = view.players[seat_to_show(view)]
        if view.outcome:
            ending = words.ending(view.outcome.ending, len(view.seats))
            title = _("Everyone has finished!") if len(view.places) > 1 else ending
        else:
            title = _("Your turn!") if view.mover == self._seat else _("{name}'s turn")
        before, has_name, after = title.partition("{name}")
        name = self._name(player) if has_name else ""
        return {"colour": player.colour, "title": [before, name, after], "text": self._status()}

    def _status(self) -> str:
        """What the banner says while this phone has nothing to do."""
        view, seat = self._view, self._seat
        if view.outcome:
            result = wording(view.kind).how_it_went(view)
            return " ".join(filter(None, (*result, words.who_had_help(view, self._name)))) or _(
                "Keep this page open for the next game."
            )
        if seat in view.places:
            return _("You have finished, in place {place}.", place=view.places.index(seat) + 1)
        fair = f"{_('Fair game')}. " if view.fair else ""
        if seat is None:
            return fair + (_("1. Push") if view.phase is Phase.SHIFT else _("2. Walk"))
        return fair + _("Plan ahead, {name}: try an arrow.", name=self._name(view.players[seat]))

    def _players(self) -> list[Message]:
        view = self._view
        ranks = {seat: rank for rank, seat in view.standings()} if view.outcome and not view.kind.shares_cards else {}
        return [
            {
                "colour": seat.player.colour,
                "name": self._name(seat.player),
                "fullName": words.name(seat.player),
                "home": str(seat.home) if (seat.home, number) in view.owned else None,
                "found": seat.found,
                "open": seat.face_up,
                "hidden": 0 if seat.cards_are_open else seat.left,
                "progress": progress(view, number),
                "rank": ranks.get(number),
                "won": view.outcome is not None and number in view.outcome.winners,
            }
            for number, seat in enumerate(view.seats)
        ]

    def _cheer(self) -> Message | None:
        """How to celebrate the last turn. In a race, a player's phone celebrates only their own."""
        view, last = self._view, self._view.history.last
        if last is None or self._seat not in (None, last.seat, *view.team_mates(last.seat)):
            return None
        player, name = view.players[last.seat], self._name(view.players[last.seat])
        if view.won_together:
            return {"picture": "together", "text": words.status(view), "sound": "win"}
        if last.seat in view.places:
            text = _("{name} wins", name=name) if last.seat == view.winner else _("{name} has finished.", name=name)
            return {"picture": f"{player.colour}-pawn", "text": text, "sound": "win"}
        if last.found is None:
            return None
        return {
            "picture": last.found,
            "text": words.finds(player, last.found, self._name),
            "sound": "find",
            "colour": player.colour,
        }

    def _team(self) -> Message | None:
        view = self._view
        if view.candles is None:
            return None
        return {
            "burning": view.candles,
            "atStart": view.kind.candles_at_start,
            "smoking": candle_smokes(view),
            "stack": view.stack,
            "text": " ".join(wording(view.kind).counters(view)),
        }

    def _help(self, view: View, previewed: Maze | None = None) -> Message | None:
        if (shown := help_to_show(view, previewed)) is None:
            return None
        name, colour = self._name(shown.player), shown.player.colour
        if isinstance(shown, Thanks):
            return {"colour": colour, "picture": "heart", "good": True, "text": together.thanks(name)}
        text = together.way_in_short(is_open=shown.is_open).replace("{name}", name)
        return {"colour": colour, "picture": shown.card, "good": shown.is_open, "text": text}


def _as_plan(turn: Turn) -> Message:
    return {"arrow": str(turn.arrow), "tile": str(turn.tile), "square": turn.square and str(turn.square)}
