"""A tap does what it aimed at, or nothing."""

import os
import random
from typing import NamedTuple

import pytest

from knocksnatch._page import link_fragment, rules_of
from tests.browser.driving import PHONE, TABLET, go_to, moves, state
from tests.browser.fingers import CALM, Control, TouchTable
from tests.ui.shell import seated
from ui.table.catalogue import GAMES

LIVE = "#board :is(button:enabled, [role=button]), #next-round, #undo"
CARD = ".col [data-play]"
FACE_DOWN = f"{CARD}:has(.back)"
REPEATS = ("value", "peek", "hurry")
TAPS = 80


def table_of(open_page, game, seats, seed=7, viewport=TABLET, **options):
    return TouchTable(open_page, f"?game={game}&seats={seats}&seed={seed}", viewport, **options)


def past_the_opening(table):
    while not table.has("#pile[data-play]"):
        if table.has(FACE_DOWN):
            table.tap(FACE_DOWN)
        else:
            table.wait(100)
    return table


class Reach(NamedTuple):
    lands: int
    person: int
    control: Control
    spot: tuple[int, int]
    is_second: bool = False


PARTIES = [
    *((game, "human,human,human", TABLET) for game in GAMES),
    ("allegra", "human,human,normal,human", PHONE),
    ("allegra", "human,normal,normal", PHONE),
    ("abluxxen", "human,easy,human", PHONE),
]


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEYS", "1"))))
@pytest.mark.parametrize(("game", "seats", "viewport"), PARTIES)
def test_a_monkey_of_several_fingers_does_what_it_aimed_at_or_nothing(open_page, game, seats, viewport, seed):
    table, chance = table_of(open_page, game, seats, seed, viewport), random.Random(seed)
    people = [seat for seat, kind in enumerate(seats.split(",")) if kind == "human"]
    now, reaching, looker, worked, landed = 0, {}, None, 0, 0

    def reach(person, control, spot):
        # Some reach for these without looking.
        slowest = 1000 if control.do in ("hide_hand", "value") else 400
        reaching[person] = Reach(now + chance.randrange(slowest), person, control, spot)

    while landed < (TAPS if moves(table.page) > 5 else 3 * TAPS) and state(table.page) == "playing":
        if table.has("[role=dialog]"):  # Undo asks first.
            table.page.keyboard.press("Escape")
            table.page.evaluate("sent.length = 0")
            # After an answer to the dialog, the next tap is no longer half of a double one.
            reaching = {person: each for person, each in reaching.items() if not each.is_second}
        controls = table.controls(LIVE)
        for person in set(people) - set(reaching):
            own = [control for control in controls if control.person in (person, None)]
            kinds = sorted({control.do for control in own} - ({"undo"} if chance.random() < 0.85 else set()))
            if kinds and chance.random() < 0.7:
                kind = chance.choices(kinds, [3 if kind == "move" else 1 for kind in kinds])[0]
                control = chance.choice([control for control in own if control.do == kind])
                reach(person, control, control.spot(chance.uniform(0.3, 0.7), chance.uniform(0.3, 0.7)))
        due = min((each.lands for each in reaching.values()), default=now + 150)
        table.wait(due - now)
        now = due
        together = {each.spot: each for each in reaching.values() if each.lands <= now + 30}
        if not together:
            continue
        table.press(*together)
        peeks = table.has("#hand .card")
        sent = table.lift()
        for action in sent:
            aimed = together[tuple(action["finger"])]
            assert (action["do"], action.get("arg")) == aimed.control[:2]
            assert not aimed.is_second or action["do"] in REPEATS
            assert action["do"] in ("knock", "undo") or aimed.control.person in (action.get("person"), None)
            looker = aimed.person if action["do"] in ("show_hand", "peek") else looker
            worked += 1
        if people[1:] and peeks and table.has("#app:not([inert]) #hand .card"):
            assert table.page.evaluate("asked") == looker
        for each in together.values():
            landed += 1
            del reaching[each.person]
            has_worked = any(tuple(action["finger"]) == each.spot for action in sent)
            if has_worked and not each.is_second and chance.random() < 0.3:  # a double tap
                reaching[each.person] = each._replace(lands=now + chance.randrange(31, 1000), is_second=True)
    assert worked > landed / 4 and moves(table.page) > 5


def test_a_double_tap_on_leave_shows_nobodys_hand(open_page):
    table = table_of(open_page, "abluxxen", "human,human,human")
    for value in (".value[data-play]:first-child", ".value[data-play]:nth-child(4)"):
        table.tap("[data-do=show_hand]", value)
        while table.page.locator("#hand .picked").count() > 1:
            table.tap(".value:has(.picked)")
        table.tap("[data-do=move]")
    table.wait(CALM)
    leave = table.spot("[data-arg=leave]")
    table.touch(leave)
    for spot in (leave, table.spot("[data-hold]")):
        table.wait(450)
        table.press(spot)
        assert not table.has("#hand .card")
        assert table.lift() == []
    table.wait(CALM)
    table.press(table.spot("[data-hold]"))
    assert table.has("#hand .card")
    table.lift()
    assert not table.has("#hand .card")


def test_a_slow_second_tap_on_play_does_not_show_the_next_hand(open_page):
    table = table_of(open_page, "abluxxen", "human,human")
    table.tap("[data-do=show_hand]", ".value")
    play = table.spot("[data-do=move]", 0.95)
    for _ in range(3):
        table.wait(600)
        table.touch(play)
    assert moves(table.page) == 1 and not table.has(".value")
    table.tap("[data-do=show_hand]")
    assert table.has(".value")


@pytest.mark.parametrize("viewport", [TABLET, PHONE])
def test_knocks_move_no_control_and_the_tap_meant_for_flip_flips(open_page, viewport):
    table = past_the_opening(table_of(open_page, "allegra", "human,human,human,normal", 5, viewport))
    table.tap("#pile", FACE_DOWN)
    places = set(table.controls(LIVE))
    for seat in (1, 2):
        table.tap(f"#knock-{seat}")
        assert places <= set(table.controls(LIVE))
    give = table.controls("[data-arg='give 2']")
    table.tap("#knock-1")
    assert table.controls("[data-arg='give 2']") == give and not table.has("[data-arg='give 1']")

    table.tap("#knock-1")
    table.wait(50)
    assert table.touch(table.spot("[data-arg='give 1']")) == []
    (flip,) = table.touch(table.spot("[data-arg^=flip]"))
    assert flip["arg"].startswith("flip")


@pytest.mark.parametrize("apart", [50, None], ids=["50 ms apart", "at once"])
@pytest.mark.parametrize("button", ["#knock-{}", "#ask-knock-{}"])
def test_two_knocks_both_count(open_page, button, apart):
    table = past_the_opening(table_of(open_page, "allegra", "human,human,easy"))
    while not table.has("[data-do=let_go]"):
        if table.has("#discards[data-play]"):
            table.tap("#discards", CARD)
        table.wait(50)
    table.wait(CALM)
    spots = [table.spot(button.format(seat)) for seat in (0, 1)]
    if apart:
        table.touch(spots[0])
        table.wait(apart)
        table.touch(spots[1])
    else:
        table.touch(*spots)
    table.wait(5000)
    assert table.page.locator(".fist[aria-pressed=true]").count() == 2 and table.has("[data-do=let_go]")


@pytest.mark.parametrize("viewport", [TABLET, PHONE])
def test_one_person_plays_their_own_turn_as_quickly_as_they_like(open_page, viewport):
    for game, taps, made in [
        ("allegra", ["#pile", FACE_DOWN, "[data-arg^=flip]"], 3),
        ("golf", ["#pile", "[data-do=flipping]", FACE_DOWN], 2),
        ("abluxxen", [".value", ".value:last-child", "[data-do=move]"], 1),
    ]:
        table = table_of(open_page, game, "human,human", viewport=viewport)
        table.tap("[data-do=show_hand]") if game == "abluxxen" else past_the_opening(table)
        before = moves(table.page)
        table.wait(CALM)
        for selector in taps:
            table.touch(table.spot(selector))
            table.wait(30)
        assert moves(table.page) == before + made


def test_enter_twice_makes_one_move_and_a_dialog_takes_no_double_tap(open_page):
    table = past_the_opening(table_of(open_page, "allegra", "human,easy"))
    before = moves(table.page)
    table.wait(CALM)
    table.page.focus("#discards")
    for _ in range(2):
        table.page.keyboard.press("Enter")
        table.wait(100)
    assert moves(table.page) == before + 1
    for _ in range(2):
        table.touch(table.spot("#log"))
        table.wait(100)
    assert table.has("[role=dialog]")


def test_a_second_tap_plays_no_second_move(open_page):
    table = table_of(open_page, "allegra", "human,human")

    def tap_thrice(selector):
        table.wait(CALM)
        spot = table.spot(selector)
        for _ in range(3):
            table.touch(spot)
            table.wait(120)

    # The shared column stays playable for the neighbour, who is to move right after.
    table.tap("#place-0", "#place-1", "#place-12", "#place-13", "#discards")
    tap_thrice("#place-3")
    assert moves(table.page) == 6
    tap_thrice("#discards")
    assert moves(table.page) == 7
    table.tap("#place-12", "#pile", "#place-4")
    tap_thrice("[data-arg^=flip]")
    assert moves(table.page) == 11


def test_drumming_to_hurry_the_bots_plays_no_move(open_page):
    table = table_of(open_page, "allegra", "human,easy,easy")
    table.tap("#place-0", "#place-1")
    pile, since_the_turn_came = table.spot("#pile"), 0
    while since_the_turn_came < 10:
        table.touch(pile)
        table.wait(120)
        since_the_turn_came += table.has("[data-play]")
    assert moves(table.page) == 6
    table.tap("#pile")
    assert moves(table.page) == 7


@pytest.mark.parametrize("viewport", [TABLET, PHONE])
def test_a_late_tap_on_hide_my_hand_never_shows_the_next_one(open_page, viewport):
    table = table_of(open_page, "abluxxen", "human,human", viewport=viewport)
    table.tap("[data-do=show_hand]", ".value")
    hide = table.spot("[data-do=hide_hand]")
    table.tap("[data-do=move]")
    for delay in (600, 600, 3000):
        table.wait(delay)
        table.touch(hide)
        assert not table.has(".value")


@pytest.mark.parametrize("delay", [120, 950])
def test_a_second_tap_on_undo_or_on_abluxxens_pile_does_nothing(open_page, delay):
    table = table_of(open_page, "abluxxen", "human,human")
    shell = seated("abluxxen", "human,human")
    game = next(
        each.match.game
        for each in shell.positions()
        if each.match.game.view(0).draws_left > 1 and each.match.game.view(0).phase == "draw"
    )
    go_to(table.page, f"#{link_fragment(game.with_extras({'seats': [{'kind': 'human'}] * 2}))}")
    table.until("#pile[data-play]")
    for selector, change in [("#pile", 1), ("#row-0", 1), ("#undo", -1)]:
        before, spot = moves(table.page), table.spot(selector)
        table.tap(selector)
        table.wait(delay)
        assert table.touch(spot) == [] and moves(table.page) == before + change


def test_a_second_tap_after_letting_a_card_go_does_not_answer_for_the_next(open_page):
    table = table_of(open_page, "allegra", "human,easy,easy,easy&speed=fast")
    table.tap("#options")
    table.wait(CALM)
    table.touch(table.spot("[data-do='settings.open']"))
    table.page.select_option("[data-arg=knock_pause]", "always")
    table.tap(".dialog-foot [data-do=close]")
    answered = 0
    while answered < 5:
        if table.has("[data-do=let_go]"):
            spots = [table.spot(f"[data-do={action}]") for action in ("let_go", "knock")]
            table.tap("[data-do=let_go]")
            table.wait(950)
            assert all(each["do"] == "hurry" for each in table.touch(spots[answered % 2]))
            answered += 1
        elif table.has("#discards[data-play]"):
            table.tap("#discards", CARD)
        elif table.has(FACE_DOWN):
            table.tap(FACE_DOWN)
        table.wait(100)


@pytest.mark.parametrize("python_is_up", [True, False])
def test_a_monkey_in_the_set_up_changes_one_thing_with_each_double_tap(request, open_page, python_is_up):
    page = open_page() if python_is_up else request.getfixturevalue("page_without_python")
    page.clock.install(time=0)
    page.clock.pause_at(10_000)
    chance, field = random.Random(1), {"add": "seats", "remove": "seats", "more": "allegra-rounds"}
    for _ in range(14):
        button = chance.choice(
            page.locator(
                "[data-edit=add]:visible, [data-edit=remove]:enabled:visible, [data-edit=more]:visible"
            ).all()
        )
        edit = button.get_attribute("data-edit")
        button.scroll_into_view_if_needed()
        box, before = button.bounding_box(), int(page.input_value(f"#{field[edit]}"))
        most = rules_of("allegra").most_rounds
        for delay in (CALM, chance.randrange(40, 1000)):
            page.clock.run_for(delay)
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        change = int(page.input_value(f"#{field[edit]}")) - before
        assert change in {"add": (1, 2), "remove": (-1,), "more": (min(2, most - before),)}[edit]
