"""Knocks, collected outside the game."""

from collections import Counter

import pytest

from knocksnatch import analyse
from knocksnatch._page import new_game
from knocksnatch.allegra._page import wants_card
from tests.ui.allegra_turns import after_opening, bot_holds_a_card
from tests.ui.matches import was_helped
from tests.ui.shell import seated


def swap_a_face_up_card(shell):
    view = shell.app.screen.table.view()
    shell.tap("place", next(place for place in view.places(view.active) if view.table[place] != "?"))


def test_people_knock_in_any_order_and_go_into_the_record_in_seat_order():
    shell = after_opening("human,human,human,human", 0).tap("pile", "draw")
    shell.tap("knock", 3).tap("knock", 1)
    assert shell.match.game.moves[-1] == "draw"
    shell.tap("move", "give 3")
    assert shell.match.game.moves[-4:] == ("knock", "pass", "knock", "give 3")


def test_a_knock_can_be_withdrawn_and_nobody_has_to_pass():
    shell = after_opening("human,human,human", 0).tap("pile", "draw").tap("knock", 2)
    assert shell.find(data_arg="give 2")
    shell.tap("knock", 2)
    assert not shell.find(data_arg="give 2")
    swap_a_face_up_card(shell)
    assert shell.match.game.moves[-4:-1] == ("draw", "pass", "pass")


def test_bots_answer_without_seeing_any_knock():
    shell = after_opening("human,human,normal,normal", 0)
    screen, views = shell.app.screen, []
    think = screen.bot_move
    screen.bot_move = lambda view: views.append(view) or think(view)
    shell.send("pile", arg="draw").send("knock", arg="1").run()
    assert {view.seat for view in views} == {2, 3}
    assert all(not view.knockers and view.events[-1].kind == "draw" for view in views)


def test_a_person_quicker_than_the_bots_still_gets_their_answers():
    quick, patient = (after_opening("human,normal,normal,normal", 0, seed=11) for _ in range(2))
    quick.send("pile", arg="draw")
    patient.tap("pile", "draw")
    for shell in (quick, patient):
        swap_a_face_up_card(shell)
    assert quick.match.game.moves == patient.match.game.moves


def test_a_bot_that_waits_names_the_price_of_a_knock():
    shell = bot_holds_a_card("human,easy,easy", speed="normal", knock_pause="always")
    assert "picks one of your cards" in shell.text()
    asked_at = len(shell.match.game.moves)
    shell.tap("knock", 0).run(longest_wait=500)
    assert shell.match.game.moves[asked_at] == "knock"


def test_unanswered_the_bot_plays_on_and_a_tap_only_hurries_it():
    shell = bot_holds_a_card("human,easy,easy", speed="normal", knock_pause="never")
    asked_at = len(shell.match.game.moves)
    shell.tap("place", 0)
    assert shell.match.game.moves[asked_at] == "pass"


@pytest.mark.parametrize("seats", ["human,normal,normal", "human,normal,human,normal"])
@pytest.mark.parametrize("speed", ["normal", "fast"])
def test_knock_is_never_live_while_a_bots_timer_runs(seats, speed):
    shell, pauses = seated("allegra", seats, speed=speed), 0
    while shell.app.screen.in_play and len(shell.match.game.moves) < 120:
        view, live = (
            shell.app.screen.table.view(),
            [each for each in shell.playable() if each["data-do"] == "knock"],
        )
        if view.active not in shell.match.humans and live:
            moves, pauses = shell.match.game.moves, pauses + 1
            assert shell.run(100_000).match.game.moves == moves
            shell.tap("let_go")
        elif shell.timers:
            shell.send(**shell.timers.pop()["action"])
        else:
            shell.send("move", arg=shell.app.screen.table.decision().legal_moves[0])
    assert pauses


@pytest.mark.slow
def test_the_game_waits_for_just_the_low_cards_the_triples_and_the_experts_knocks():
    shell, reasons = seated("allegra", "human,normal,normal,normal"), Counter()
    paused = {len(shell.match.game.moves) for _ in shell.positions() if shell.find(data_do="let_go")}
    replay, since = new_game("allegra", 4, 7, {"rounds": 1}), 0
    for made, move in enumerate(shell.match.game.moves, start=1):
        if replay.to_move == 0 and "knock" in replay.legal_moves():
            view = replay.view(0)
            reason = "plain" if wants_card(view) else "expert" if analyse(view)[0] == "knock" else ""
            assert (since in paused) == bool(reason) >= (view.card <= 0)
            reasons[reason] += 1
        replay.play(move)
        since = made if move == "draw" else since
    assert len(reasons) == 3


def test_a_pause_outlasts_every_timer_and_hurrying_tap():
    shell = bot_holds_a_card("human,easy,easy", speed="normal", knock_pause="always")
    shell.tap("hurry").run(longest_wait=100_000)
    assert shell.match.game.moves[-1] == "draw"
    assert {element["data-do"] for element in shell.playable()} == {"knock", "let_go"}


def test_one_knock_gives_the_other_people_time_to_knock_too():
    shell = bot_holds_a_card("human,human,easy", speed="normal", knock_pause="always")
    asked_at = len(shell.match.game.moves)
    shell.tap("knock", 1).run(longest_wait=100_000).tap("knock", 0).tap("let_go").run(longest_wait=1000)
    assert shell.match.game.moves[asked_at : asked_at + 2] == ("knock", "knock")


@pytest.mark.parametrize(("setting", "share"), [("never", 0), ("always", 1)])
def test_the_setting_makes_the_game_ask_always_or_never(setting, share):
    shell = seated("allegra", "human,normal,normal,normal", knock_pause=setting)
    pauses = sum(bool(shell.find(data_do="let_go")) for _ in shell.positions())
    questions = 0
    replay = new_game("allegra", 4, 7, {"rounds": 1})
    for move in shell.match.game.moves:
        questions += replay.to_move == 0 and "knock" in replay.legal_moves()
        replay.play(move)
    assert pauses / questions == share


def test_a_knocker_who_hands_their_seat_to_a_bot_no_longer_holds_up_the_game():
    shell = bot_holds_a_card("human,human,easy", knock_pause="always").tap("knock", 1).tap("options")
    for seat in (0, 1):
        shell.send("kind", arg=str(seat), value="easy")
    assert shell.tap("close").app.screen.state == "over"


def test_bots_knocks_are_not_lost_behind_a_dialog():
    shell = after_opening("human,easy,easy", 0, speed="normal")
    screen = shell.app.screen
    screen.bot_move = lambda view: (yield) or "knock"
    shell.tap("pile", "draw").tap("log").run(100_000).tap("close").run(100_000)
    assert [element["data-arg"] for element in shell.find(data_do="move")] == ["give 1", "give 2"]


def test_a_hint_that_comes_after_the_card_was_let_go_is_dropped():
    shell = bot_holds_a_card("human,easy", knock_pause="always", speed="normal")
    shell.send("hint").send("confirm").send("let_go").run()
    assert not was_helped(shell.match) and not shell.find(**{"class": "detail advice"})


def test_a_knock_stands_when_its_maker_is_left_as_the_only_person():
    shell = bot_holds_a_card("human,human,easy", knock_pause="always").tap("knock", 0)
    drawn = len(shell.match.game.moves)
    shell.tap("options").send("kind", arg="1", value="easy").tap("close")
    assert shell.match.game.moves[drawn : drawn + 1] == ("knock",)


def test_a_refused_knock_is_answered_on_the_table_in_the_prompt_and_in_the_log():
    shell = bot_holds_a_card("human,easy", speed="normal", knock_pause="always")

    def keeps_the_card(view):
        return view.legal_moves[0]
        yield

    shell.app.screen.bot_move = keeps_the_card
    shell.tap("knock", 0).run(longest_wait=10_000)
    steps = [step for effect in shell.effects if effect["do"] == "motion" for step in effect["steps"]]
    assert [step["to"] for step in steps if "Not this time!" in step.get("html", "")] == ["plate-1"]
    assert ". Fox says no. Fox keeps the" in shell.text()
    assert "Fox says no. You knock." in shell.tap("log").text("overlay")


def test_in_a_pause_two_people_can_also_knock_beside_the_question():
    shell = bot_holds_a_card("human,human,easy", knock_pause="always")
    shell.press(*shell.find(id="ask-knock-1"))
    assert shell.find(id="knock-1", aria_pressed="true") and shell.find(id="ask-knock-1", aria_pressed="true")
    assert shell.find(id="ask-knock-0", aria_pressed="false")


@pytest.mark.parametrize("size", [(1180, 820), (390, 844), (844, 390)])
def test_no_knock_moves_a_button_or_drops_the_card_that_was_tapped(size):
    shell = after_opening(",".join(["human"] * 6), 0).send("resize", width=size[0], height=size[1])
    view = shell.tap("pile", "draw").app.screen.table.view()
    shell.tap("place", next(place for place in view.places(0) if view.table[place] == "?"))
    places = {}
    for seat in (3, 1, 5, 3, 2, 4, 1, 3):
        shell.tap("knock", seat)
        buttons = [each for each in shell.find(tag="button") if each["id"].startswith("ask-")]
        assert all(places.setdefault(each["id"], each["style"]) == each["style"] for each in buttons)
        assert len(buttons) == 3 + len(shell.app.screen.table.view().knockers)
    assert len(places) == 8
