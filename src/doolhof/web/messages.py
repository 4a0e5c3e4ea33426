"""Builds the messages that a page is sent about the game, each from one view. The page therefore needs no rules."""

from collections.abc import Sequence

from doolhof.bots.helping import team_mate
from doolhof.engine.maze import Maze
from doolhof.engine.pieces import Player, Treasure
from doolhof.engine.squares import Square
from doolhof.engine.turn import Phase, Turn
from doolhof.engine.view import View
from doolhof.session.fair_play import may_have_tips
from doolhof.session.helping import Thanks, WayForNext, candle_smokes, help_to_show
from doolhof.session.players import seat_to_show
from doolhof.session.recap import last_turns
from doolhof.session.tips import Tip, TipDetail
from doolhof.table.room import Room
from doolhof.text import together, words
from doolhof.text.kinds import progress, wording
from doolhof.text.language import _
from doolhof.text.names import short_names
from doolhof.web import mazes
from doolhof.web.mazes import Message


class Messages:
    """For one seat, or for someone who just watches. They hold only the cards that the view holds."""

    def __init__(
        self,
        view: View,
        seat: int | None,
        position_id: int,
        *,
        shared: bool = False,
        away: frozenset[int] = frozenset(),
        offline: frozenset[int] = frozenset(),
    ) -> None:
        self._away, self._offline = away, offline
        self._view, self._seat, self._position_id, self._is_shared = view, seat, position_id, shared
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
            "news": self._news(),
            "turns": [mazes.turn_to_replay(played, view.players) for played in turns],
            "cheer": self._cheer(),
            "team": self._team(),
            "faceUp": () if view.outcome else view.face_up,
            **self._helps(None),
            "suggestion": suggestion and _as_plan(suggestion),
            **self._own_seat(),
        }

    def preview(self, push: Turn) -> Message:
        view = self._view
        shifted = view.maze.shift(push.arrow, push.tile)
        return {
            "position": self._position_id,
            "push": str(push),
            "maze": mazes.maze(shifted, view.players, view.mover if self._seat is None else self._seat),
            **self._helps(shifted),
        }

    def replan(self, plan: Turn, treasure: Treasure | None) -> Message:
        """A plan that was made on an earlier maze, tried on this one.

        The spare is turned to reach the treasure that it was for, wherever that now is, or else its square.
        """
        maze, (arrow, tile, square) = self._view.maze, plan
        if arrow == maze.forbidden:
            text = _("The maze has changed. Arrow {arrow} is barred for now.", arrow=arrow)
            return {"position": self._position_id, "text": text}

        def end_of(push: Turn) -> Square | None:
            """If it can be reached."""
            shifted = maze.shift(push.arrow, push.tile)
            end = shifted.square_of(treasure) if treasure in maze.board.treasures and treasure else square
            return end if self._seat is not None and end in shifted.reach(shifted.pawn(self._seat)) else None

        pushes = (Turn(arrow, each) for each in maze.spare.rotations)
        push = max(pushes, key=lambda each: (end_of(each) is not None, each.tile == tile))
        if square is None:
            text = _("The maze has changed. Your push now uses the new spare.")
        elif (end := end_of(push)) is not None:
            text = _("The maze has changed. With the new spare you still reach {square}.", square=end)
        else:
            text = _("The maze has changed. Your push no longer gets you there.")
        return self.preview(push) | _as_plan(push._replace(square=end_of(push))) | {"text": text}

    def shared_screen(self, seats: Sequence[int], *, is_passing: bool, is_shut: bool, can_take_back: bool) -> Message:
        """What the table has more for a screen with these seats. A finder `is_passing` it on."""
        view, seat = self._view, self._seat
        players = [view.players[each] for each in seats]
        question = _("Show {name}'s card out of turn? Everyone is then told.")
        message: Message = {
            "shared": [player.colour for player in players],
            "cardQuestions": {player.colour: question.replace("{name}", words.name(player)) for player in players},
            "canTakeBack": can_take_back,
            "mayPlan": seat is not None and seat == view.mover,
        }
        if is_passing and seat is not None:
            text = _("Hold the card to see your next one. Then pass the screen on.")
            return message | {"passing": True, "banner": self._finders_banner(seat, text)}
        if is_shut and seat is not None:
            return message | {"shut": _("I am {name}", name=self._name(view.players[seat]))}
        if seat is None and view.mover is not None and not view.players[view.mover].bot:
            text = _("{name} plays on another screen.", name=self._name(view.players[view.mover]))
            return message | {"banner": self._banner() | {"text": text}}
        return message

    def held_card(self, tip: Tip | None) -> Message:
        """For as long as its owner holds it."""
        own = self._own_seat()
        card = {"position": self._position_id, "seat": own["seat"], "cards": own["cards"], "goals": self._goals()}
        trial = self.preview(tip.turn._replace(square=None)) if tip and self._view.phase is Phase.SHIFT else None
        return card | {"tip": tip and self.tip(tip) | {"trial": trial}}

    def room(self, room: Room) -> Message:
        """What the keyboard has chosen, and what the terminal says."""
        view, push = (
            self._view,
            Turn(room.arrow, room.tile or self._view.maze.spare) if room.arrow is not None else None,
        )
        may_preview = room.previewing and push and view.phase is Phase.SHIFT and push.arrow != view.maze.forbidden
        passing = _("The keyboard is still to be passed on.")
        chosen = {"arrow": room.arrow, "tile": room.tile, "square": room.square}
        return {
            "position": self._position_id,
            "plan": {name: None if each is None else str(each) for name, each in chosen.items()},
            "trial": self.preview(push) if push and may_preview else None,
            "text": room.text,
            "replayed": room.replayed and mazes.turn_to_replay(room.replayed, view.players),
            "banner": None if room.finder is None else self._finders_banner(room.finder, passing),
        }

    def _finders_banner(self, seat: int, text: str) -> Message:
        player = self._view.players[seat]
        before, _name, after = _("Well done, {name}!").partition("{name}")
        return {"colour": player.colour, "title": [before, words.name(player), after], "text": text}

    def tip(self, advice: Tip) -> Message:
        arrow, tile, square = advice.turn
        shifting, whole = self._view.phase is Phase.SHIFT, advice.detail is TipDetail.SQUARE
        sentences = advice.sentences(self._view, "", drawn=True, name=self._name)
        if whole and advice.reason is None:
            is_going_home = self._view.seats[self._view.to_play].going_home
            sentences.append(
                _("That does not get you home yet.") if is_going_home else _("That finds no treasure yet.")
            )
        return {
            "position": self._position_id,
            "text": " ".join(sentences if whole else [sentences[0], _("Tap the bulb for more.")]),
            "arrow": str(arrow) if shifting else None,
            "tile": str(tile) if shifting and advice.detail >= TipDetail.SPARE else None,
            "square": str(square) if whole else None,
        }

    def _news(self) -> str | None:
        """For a screen reader."""
        view, last = self._view, self._view.history.last
        if last is None:
            return None
        is_a_miss = last.turn.square is not None and not last.found
        played = words.labelled(words.name(view.players[last.seat]), words.turn_summary(last))
        return ". ".join([played, *(wording(view.kind).after_a_miss(view) if is_a_miss else ())])

    def _name(self, player: Player) -> str:
        return self._names[player.colour]

    def _own_seat(self) -> Message:
        view, seat = self._view, self._seat
        if seat is None:
            return {"seat": None, "step": None, "mayPlan": False, "cards": []}
        own, playing = view.seats[seat], view.outcome is None and seat not in view.places
        has_played = any(played.seat == seat and played.turn.square for played in view.history)
        cards = [{"picture": card, "name": words.treasure(card)} for card in own.cards]
        home = {"picture": f"{own.player.colour}-home", "name": _("going home")}
        return {
            "seat": own.player.colour,
            "step": view.phase if view.mover == seat else None,
            "mayPlan": playing,
            "turnsPlayed": sum(played.seat == seat for played in view.history),
            "aim": "" if has_played or not playing else wording(view.kind).for_a_newcomer(own),
            "goingHome": own.going_home,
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
            title = _("Your turn!") if view.mover == self._seat and not self._is_shared else _("{name}'s turn")
        before, has_name, after = title.partition("{name}")
        name = words.name(player) if has_name else ""
        return {"colour": player.colour, "title": [before, name, after], "text": self._status()}

    def _status(self) -> str:
        """What the banner says while this page has nothing to do."""
        view, seat = self._view, self._seat
        if view.outcome:
            result = wording(view.kind).how_it_went(view)
            return " ".join([*result, _("This was a fair game.")] if view.fair else result)
        if seat in view.places:
            return _("You have finished, in place {place}.", place=view.places.index(seat) + 1)
        fair = f"{_('Fair game')}. " if view.fair else ""
        if seat is None:
            return fair + (_("1. Push") if view.phase is Phase.SHIFT else _("2. Walk"))
        return fair + _("Plan ahead, {name}: try an arrow.", name=self._name(view.players[seat]))

    def _players(self) -> list[Message]:
        view = self._view
        ranks = {seat: rank for rank, seat in view.standings()} if view.outcome and not view.kind.is_team else {}
        return [
            {
                "colour": seat.player.colour,
                "name": self._name(seat.player),
                "fullName": words.name(seat.player),
                "home": str(seat.home) if (seat.home, number) in view.owned else None,
                "found": seat.found,
                "open": seat.open_hand,
                "hidden": seat.hidden_cards,
                "secret": not seat.cards_are_open,
                "progress": progress(view, number),
                "away": number in self._away,
                "offline": number in self._offline,
                "rank": ranks.get(number),
                "won": view.outcome is not None and number in view.outcome.winners,
            }
            for number, seat in enumerate(view.seats)
        ]

    def _cheer(self) -> Message | None:
        """How to celebrate the last turn. In a race, a player's phone celebrates only their own."""
        view, last = self._view, self._view.history.last
        if last is None or not (self._is_shared or self._seat in (None, last.seat, *view.team_mates(last.seat))):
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
            "rule": "" if view.outcome else together.candle_rule(view.candles),
        }

    def _helps(self, previewed: Maze | None) -> Message:
        """What the push does for the next player; and for each square that makes a difference, what a walk there does.

        A push that is tried out of turn says nothing, since the next player may well move before it.
        """
        view = self._view
        if previewed and (view.phase is not Phase.SHIFT or self._seat not in (None, view.mover)):
            return {"help": None, "helpAt": {}}
        pushed, usual = previewed or view.maze, help_to_show(view, previewed)
        squares = pushed.reach(pushed.pawn(view.to_play)) if team_mate(view) is not None else ()
        at = {str(square): help_to_show(view, previewed, square) for square in squares}
        different = {name: self._help(each) for name, each in at.items() if each != usual}
        return {"help": self._help(usual), "helpAt": different}

    def _help(self, shown: WayForNext | Thanks | None) -> Message | None:
        if shown is None:
            return None
        name, colour = self._name(shown.player), shown.player.colour
        if isinstance(shown, Thanks):
            return {"colour": colour, "picture": "heart", "good": True, "text": together.thanks(name)}
        text = together.way_in_short(is_open=shown.is_open).replace("{name}", name)
        return {"colour": colour, "picture": shown.card, "good": shown.is_open, "text": text}


def _as_plan(turn: Turn) -> Message:
    return {"arrow": str(turn.arrow), "tile": str(turn.tile), "square": turn.square and str(turn.square)}
