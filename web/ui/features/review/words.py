"""The review's findings in words."""

from knocksnatch._page import LEVELS, LuckEvent, Mistake, RunningReview, grade_of
from ui.kit.i18n import _, ngettext
from ui.services.match import Match, level_name
from ui.table.costs import points_in_words
from ui.table.terms import term


def still_looking() -> str:
    return _("The expert is looking at each decision, knowing only what could be known then.")


def grade(match: Match, review: RunningReview) -> tuple[str, str]:
    """The level, and how little it rests on."""
    game, count = match.game, review.counted_decisions
    names = {level: level_name(level) for level in LEVELS}
    (lower, upper), (least, most) = grade_of(game.name, game.players, review.lost, count)
    if not lower:
        level = _("Level of play: below {level}").format(level=names[LEVELS[0]])
    elif lower == upper:
        level = _("Level of play: {level}").format(level=names[lower])
    else:
        level = _("Level of play: between {lower} and {upper}").format(lower=names[lower], upper=names[upper])
    least, most = names[least or LEVELS[0]], names[most or LEVELS[0]]
    if least == most:
        doubt = ngettext(
            "This rests on {count} decision, and one game shows little.",
            "This rests on {count} decisions, and one game shows little.",
            count,
        )
    else:
        doubt = ngettext(
            "One game shows little: {count} decision could also fit anything from {least} to {most}.",
            "One game shows little: {count} decisions could also fit anything from {least} to {most}.",
            count,
        )
    return level, doubt.format(count=count, least=least, most=most)


def grade_name(mistake: Mistake) -> str:
    return (_("Slip"), _("Mistake"), _("Blunder"))[max(mistake.grades) - 1]


def when(game: str, round_: int, turn: int) -> str:
    return term(game, "Round {round}, turn {turn}").format(round=round_ + 1, turn=turn)


def stroke_of_luck(game: str, stroke: LuckEvent) -> str:
    words = _("{when}: luck gave {points}.") if stroke.points > 0 else _("{when}: luck cost {points}.")
    return words.format(when=when(game, stroke.round, stroke.turn), points=points_in_words(stroke.points))
