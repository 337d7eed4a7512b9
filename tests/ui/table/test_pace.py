"""What is shown when, at normal speed."""

from knocksnatch._page import new_game
from tests.ui.every_game import each_game
from tests.ui.shell import seated


def motions(shell):
    return [effect["steps"] for effect in shell.effects if effect["do"] == "motion"]


def flights(steps):
    return [step for step in steps if step["kind"] in ("fly", "turn")]


@each_game
def test_a_person_is_asked_to_move_only_once_the_bots_cards_have_landed(game):
    shell, asked = seated(new_game(game, 3, 7, {"first": 1}), "human,easy,easy", speed="normal"), 0
    table, in_flight = shell.app.screen.table, 0
    while asked < 5:
        shell.effects.clear()
        if table.person_to_move is not None and shell.playable():
            assert in_flight < 1
            asked += 1
            shell.timers.clear()
            shell.send("move", arg=table.decision().legal_moves[0])
            if table.person_to_move is not None:
                assert shell.find(data_late="blank"), "Only the words wait for the person's own cards."
                continue
        elif shell.timers:
            in_flight -= shell.timers[-1]["wait"]
            shell.send(**shell.timers.pop()["action"])
        else:
            shell.send("let_go")
        for steps in motions(shell):
            in_flight = max((step["at"] + step["length"] for step in flights(steps)), default=0)


def test_a_victims_draws_travel_together_and_are_told_in_one_sentence():
    shell, together = seated(new_game("abluxxen", 4, 3), "normal,normal,normal,normal", speed="normal"), 0
    while shell.timers and shell.app.screen.in_play:
        before = len(shell.match.game.moves)
        view = shell.app.screen.table.view()
        shell.send(**shell.timers.pop()["action"])
        made = shell.match.game.moves[before:]
        if made and view.phase == "draw" and view.draws_left > 1 and shell.app.screen.in_play:
            first, *_, last = flights(motions(shell)[-1])[: len(made)]
            assert len(made) == view.draws_left and last["at"] - first["at"] < 100 * len(made)
            prompt = shell.html().partition('class="prompt"')[2].partition("</p>")[0]
            assert prompt.count("tile-word") == len(made)
            together += 1
    assert together > 2


def test_cards_are_brisk_only_where_no_person_is_concerned():
    shell, lengths = seated(new_game("abluxxen", 4, 3), "human,normal,normal,normal", speed="normal"), {}
    while len(lengths) < 2 or not shell.match.game.moves[60:]:
        if view := shell.run(100_000).app.screen.table.decision():
            shell.send("move", arg=view.legal_moves[0])
        for step in flights(step for steps in motions(shell) for step in steps):
            if {step["start"], step["to"]} & {"top-0", "top-2"} and step["to"].startswith("top"):
                lengths.setdefault(step["to"], set()).add(step["length"])
    assert min(lengths["top-2"]) < min(lengths["top-0"]) == max(lengths["top-0"])


def test_without_waits_no_control_is_offered_that_would_leave_by_itself():
    shell = seated("allegra", "human,easy,easy", knock_pause="never")
    for _ in range(12):
        control = shell.playable()[-1]
        shell.send(control["data-do"], **({"arg": control["data-arg"]} if "data-arg" in control else {}))
        while shell.timers:
            offered = {element["id"] for element in shell.playable()}
            shell.send(**shell.timers.pop(0)["action"])
            assert offered <= {element["id"] for element in shell.playable()}
