"""Golf on the page. It has holes for rounds, and grids for areas."""

from ui.kit.i18n import to_translate

TERMS = {
    "Lead: the points ahead of the others’ average, expected when this round ends.": to_translate(
        "Lead: the points ahead of the others’ average, expected when this hole ends."
    ),
    "Ignoring it costs {loss} ± {margin} points of lead each time. Times in a round: {times}.": to_translate(
        "Ignoring it costs {loss} ± {margin} points of lead each time. Times in a hole: {times}."
    ),
    "Round": to_translate("Hole"),
    "Rounds": to_translate("Holes"),
    "Fewer rounds": to_translate("Fewer holes"),
    "More rounds": to_translate("More holes"),
    "Next round": to_translate("Next hole"),
    "Points a round": to_translate("Points a hole"),
    "Round {number} of {rounds}": to_translate("Hole {number} of {rounds}"),
    "Round {number} is over": to_translate("Hole {number} is over"),
    "Round {round}, turn {turn}": to_translate("Hole {round}, turn {turn}"),
    "The round is over.": to_translate("The hole is over."),
    "Totals, with the last round in brackets": to_translate("Totals, with the last hole in brackets"),
    "Ends the round": to_translate("Ends the hole"),
    "This ends the round!": to_translate("This ends the hole!"),
    "End the game after this round": to_translate("End the game after this hole"),
    "End the game after round {number}": to_translate("End the game after hole {number}"),
    "Rounds played: {played} of {rounds}.": to_translate("Holes played: {played} of {rounds}."),
    "Round {number} has been scored. It would be opened again.": to_translate(
        "Hole {number} has been scored. It would be opened again."
    ),
    "No round has been scored yet.": to_translate("No hole has been scored yet."),
    "This round, newest first": to_translate("This hole, newest first"),
    "Turn up two cards of your area.": to_translate("Turn up two cards of your grid."),
    "Tap a card of your area to swap in the {card}.": to_translate(
        "Tap a card of your grid to swap in the {card}."
    ),
}
