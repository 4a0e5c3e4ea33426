"""Whatever screens do, and in whichever order, the table keeps its promises."""

import itertools
import json
import os
import tempfile
from contextlib import suppress

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from doolhof import bots
from doolhof.engine import IllegalAction, Level
from doolhof.plain import sentences
from doolhof.session.actions import Move, Redo, Refusal, TakeBack, WholeTurn
from doolhof.session.saving import as_played
from doolhof.setup.choices import NAMELESS, SeatChoice, Setup
from doolhof.storage import saves, scores
from doolhof.table.rematch import Next, rematch_setup
from doolhof.table.screens import Place
from doolhof.table.table import Table
from doolhof.text import words
from doolhof.web.browsers import Browsers
from tests.support import person, save_people
from tests.web.support import Phone

PEOPLE = (person("Anna"), person("Joost", "blue"), person("Mila", "green", little=True), person("Oma", "yellow"))
SEATS = (*(SeatChoice(each.id) for each in PEOPLE), NAMELESS, SeatChoice(bot=Level.EASY))
any_number = st.integers(0, 11)


def one_of(things, number):
    return things[number % len(things)]


class AnyOrder(RuleBasedStateMachine):
    """Pages act through their messages, and the terminal through the table. A refusal is as good as an answer."""

    def __init__(self):
        super().__init__()
        self.folder, self.home_before = tempfile.TemporaryDirectory(), os.environ["DOOLHOF_HOME"]
        os.environ["DOOLHOF_HOME"] = self.folder.name
        save_people(*PEOPLE)
        self.now, self.browser_ids = 0, (f"{number:032x}" for number in itertools.count())
        self.counted = {}  # each game's result, by its id
        self.restart()

    def teardown(self):
        os.environ["DOOLHOF_HOME"] = self.home_before
        self.folder.cleanup()

    def restart(self):
        self.table = Table(clock=lambda: self.now, reaction_time=0)
        self.browsers, self.pages = Browsers(self.table), []

    @property
    def session(self):
        return self.table.session

    def open_pages(self):
        self.pages = [page for page in self.pages if not page.dropped]
        return self.pages

    def colour(self, number):
        return one_of(self.session.players, number).colour

    def ask_for(self, page, seat, **what):
        return page.send(seat=self.colour(seat), position=self.session.position_id, **what)

    def page_of(self, seat):
        return next((page for page in self.open_pages() if page.screen is self.table.screen_of(seat)), None)

    # What happens

    @initialize(seats=st.lists(st.sampled_from(SEATS), min_size=2, max_size=3, unique=True), seed=st.integers(0, 9))
    def first_game(self, seats, seed):
        self.new_game(seats, seed)

    @rule(seats=st.lists(st.sampled_from(SEATS), min_size=2, max_size=3, unique=True), seed=st.integers(10, 999))
    def new_game(self, seats, seed):
        self.table.games.start(Setup(tuple(seats), cards=2, even=False, seed=seed))

    @rule(place=st.sampled_from([Place.COMPUTER, Place.HOME, Place.FAR_AWAY]), seat=any_number, shared=st.booleans())
    def open_and_sit(self, place, seat, shared):
        self.pages.append(page := Phone(self.browsers, browser_id=next(self.browser_ids), place=place))
        screen = page.screen
        if screen and not screen.is_admitted:
            with suppress(Refusal):
                self.table.admission.admit(screen, [seat % len(self.session.players)] if shared else [])
        elif screen:
            page.send(**{"share": [self.colour(seat), self.colour(seat + 1)]} if shared else {"sit": self.colour(seat)})

    @precondition(open_pages)
    @rule(page=any_number, watch=st.booleans())
    def open_another_tab(self, page, watch):
        first = one_of(self.pages, page)
        self.pages.append(Phone(self.browsers, browser_id=first.browser_id, place=first.place, watch=watch))

    @precondition(open_pages)
    @rule(page=any_number)
    def close(self, page):
        self.pages.remove(page := one_of(self.pages, page))
        page.disconnect()

    @precondition(open_pages)
    @rule(page=any_number, seat=any_number, what=st.sampled_from(["watch", "free", "sit", "leave", "join"]))
    def change_seats(self, page, seat, what):
        one_of(self.pages, page).send(**{what: True if what in ("watch", "free") else self.colour(seat)})

    @rule(seat=any_number, name=st.sampled_from([None, "", "Oma", "Sam"]))
    def leave_or_join_at_the_keyboard(self, seat, name):
        seat %= len(self.session.players)
        with suppress(Refusal):
            if self.session.players[seat].bot:
                self.table.seating.join(seat, None if name is None else self.table.seating.person_named(name))
            else:
                self.table.seating.leave(seat)

    @rule(number=any_number, answer=any_number)
    def answer_a_question(self, number, answer):
        screens = (self.table.terminal, *self.table.screens)
        if asked := [(screen, each) for screen in screens for each in self.table.questions.for_screen(screen)]:
            screen, question = one_of(asked, number)
            with suppress(Refusal):
                self.table.questions.answer(screen, question.number, one_of(question.answers, answer).key)

    @rule(
        seat=any_number, name=st.sampled_from(["", "Oma", "Sam"]), place=st.sampled_from([Place.HOME, Place.COMPUTER])
    )
    def hand_a_seat_over(self, seat, name, place):
        self.pages.append(page := Phone(self.browsers, browser_id=next(self.browser_ids), place=place))
        seat, seating = seat % len(self.session.players), self.table.seating
        with suppress(Refusal):
            seating.leave(seat)
            if not page.dropped:
                self.table.admission.admit(page.screen, [seat], seating.person_named(name))

    @rule(place=st.sampled_from([Place.COMPUTER, Place.HOME, Place.FAR_AWAY]))
    def close_a_listener(self, place):
        self.browsers.close(place)

    @rule()
    def wait_a_minute(self):
        self.now += 61
        self.table.tick()

    @rule(turns=st.sampled_from([1, 2, 40]))
    def play(self, turns):
        for _ in range(turns):
            if self.table.computer.is_to_play:
                self.table.computer.play_turn()
            elif (mover := self.session.game.mover) in self.table.seats.people:
                turn = bots.choose(self.session.game.view(), "normal")
                action = Move(mover, turn.square) if self.session.view().reachable else WholeTurn(mover, *turn)
                self.table.turns.act(self.table.screen_of(mover), action)

    @rule()
    def play_on_after_the_win(self):
        self.play(40)
        with suppress(Refusal):
            self.table.games.choose(self.table.terminal, Next.PLAY_ON)

    @rule(seat=any_number, agree=st.booleans(), redo=st.booleans())
    def take_back(self, seat, agree, redo):
        with suppress(Refusal, IllegalAction):
            self.table.turns.act(self.table.terminal, (Redo if redo else TakeBack)(seat % len(self.session.players)))
            if agree and (question := self.table.questions.about("take-back")):
                self.table.questions.answer(self.table.terminal, question.number, "yes")

    @rule(page=any_number, seat=any_number, what=st.sampled_from(["card", "card", "tip", "passOn", "takeBack"]))
    def ask_on_a_page(self, page, seat, what):
        if self.open_pages():
            self.ask_for(one_of(self.pages, page), seat, **{what: True})

    @rule(seat=any_number)
    def peek_at_the_keyboard(self, seat):
        with suppress(Refusal):
            view = self.table.view_for(self.table.terminal, seat % len(self.session.players))
            self.check_cards(self.table.terminal, [card for each in view.seats for card in each.cards], asked=True)

    @precondition(lambda self: self.table.games.end)
    @rule(seat=any_number, choice=st.sampled_from([Next.REMATCH, Next.PLAY_ON]))
    def choose_what_comes_next(self, seat, choice):
        game, seat = self.table.games.current, seat % len(self.session.players)
        screens = {each.id: self.table.screen_of(at) for at, each in enumerate(self.session.players) if not each.bot}
        if page := self.page_of(seat):
            self.ask_for(page, seat, next=choice)
        else:
            with suppress(Refusal):
                self.table.games.choose(self.table.terminal, choice)
        if self.table.playing is not game:
            assert self.table.games.current.setup == rematch_setup(
                game.session, game.setup, range(len(game.session.players))
            )
            players = enumerate(self.session.players)
            assert {each.id: self.table.screen_of(at) for at, each in players if not each.bot} == screens

    @precondition(lambda self: self.session.save.path)
    @rule()
    def quit_and_continue(self):
        before, number = self.session, str(self.session.save.path)
        self.restart()
        assert self.table.games.resume(saves.find(number))
        assert self.session.people == before.people
        assert self.session.seen_out_of_turn == before.seen_out_of_turn

    # What must hold

    @invariant()
    def every_seat_can_be_played_from_somewhere(self):
        for seat, player in enumerate(self.session.players):
            screen = self.table.screen_of(seat)
            assert (screen is None) == bool(player.bot)
            assert screen in (None, self.table.terminal, *self.table.screens)
            assert screen is None or screen.is_admitted

    @invariant()
    def a_secret_card_goes_only_to_its_owners_screen_or_the_line_is_left(self):
        view = self.table.view_for(self.table.terminal)
        self.check_cards(self.table.terminal, [card for seat in view.seats for card in seat.cards], asked=False)
        for page in self.open_pages():
            messages, page.texts = [json.loads(text) for text in page.texts], []
            latest = [each for each in messages if "table" in each or "lobby" in each][-1:]
            shown = [each["table"] for each in latest if "table" in each]
            held = [each["card"] for each in messages if "card" in each]
            for message in (*shown, *held):
                if message["position"] == self.session.position_id:
                    cards = [card["picture"] for card in message["cards"]] + message["goals"]
                    self.check_cards(page.screen, cards, asked=message in held)

    def check_cards(self, screen, cards, *, asked):
        table, game = self.table, self.session.game
        for seat, hand in enumerate(game.position.hands):
            if hand.player.open_cards or set(hand.cards).isdisjoint(cards):
                continue
            assert table.screen_of(seat) is screen
            if screen.is_shared and table.seats.is_secret(seat):
                is_alone = screen is not table.terminal and table.seats_of(screen) == [seat]
                is_their_moment = seat in (game.mover, table.playing.finders.get(screen))
                assert asked
                assert is_alone or is_their_moment or seat in self.session.seen_out_of_turn

    @invariant()
    def a_counted_result_goes_only_by_that_games_own_take_back(self):
        now = {
            score.game: [each._replace(rank=each.rank == 1) for each in score.entrants] for score in scores.load().games
        }
        own = self.session.save.notes.id
        if not self.session.game.position.has_result:
            self.counted.pop(own, None)
        assert {game: now.get(game) for game in self.counted} == self.counted
        self.counted = now

    @invariant()
    def every_front_end_names_the_same_winner(self):
        if (end := self.table.games.end) is None:
            return
        view = end.game.table_view()
        name = words.name(view.players[view.winner])
        assert any(name in line for line in sentences.ending(view))
        assert (
            as_played(saves.find(str(self.session.save.path)).open()).players[view.winner].id
            == view.players[view.winner].id
        )
        watcher = Phone(self.browsers, browser_id=next(self.browser_ids), watch=True)
        assert [each["fullName"] for each in watcher.last("table")["players"] if each["won"]] == [name]
        watcher.disconnect()


TestAnyOrder = AnyOrder.TestCase
TestAnyOrder.settings = settings(max_examples=150, stateful_step_count=30, phases=[Phase.generate])  # shrinking is slow
