"""The review's findings in words."""

from knocksnatch._page import LEVELS, Analysis, Mistake, RatedMove, Stroke, grade_of, grades_of
from ui.kit.i18n import _, ngettext
from ui.storage.match import Match, level_name
from ui.table.terms import term
from ui.table.values import percent

_CHANCE_IN_POINTS = 40
"""Only to order mistakes of one grade."""


def still_looking() -> str:
    return _("The expert is looking at each decision, knowing only what could be known then.")


def _points(points: float) -> str:
    count = round(abs(points))
    return ngettext("{count} point", "{count} points", count).format(count=count)


def verdict(match: Match, seat: int, analysis: Analysis) -> str:
    lost, luck, _decisions = analysis.review
    if match.humans == [seat]:
        sentences = (
            _("Your decisions cost about {lost}, and the cards cost you {luck}."),
            _("Your decisions cost about {lost}, and the cards were even."),
            _("Your decisions cost about {lost}, and the cards gave you {luck}."),
        )
    else:
        sentences = (
            _("{name}: the decisions cost about {lost}, and the cards cost {luck}."),
            _("{name}: the decisions cost about {lost}, and the cards were even."),
            _("{name}: the decisions cost about {lost}, and the cards gave {luck}."),
        )
    sentence = sentences[(round(luck) >= 0) + (round(luck) > 0)]
    return sentence.format(name=match.names[seat], lost=_points(lost), luck=round(abs(luck)))


def grade(match: Match, analysis: Analysis) -> tuple[str, str]:
    """The level, and how little it rests on."""
    game, count = match.game, analysis.thought_over
    names = {level: level_name(level) for level in LEVELS}
    (lower, upper), (least, most) = grade_of(game.name, game.players, analysis.shortfall, count)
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


def worst_first(analysis: Analysis) -> list[Mistake]:
    def weight(mistake: Mistake) -> tuple[int, float]:
        played, advised = mistake.decision.played, mistake.decision.moves[0]
        return max(mistake.grades), max(
            advised.lead - played.lead, _CHANCE_IN_POINTS * (advised.chance - played.chance)
        )

    return sorted(analysis.mistakes, key=weight, reverse=True)


def grade_name(mistake: Mistake) -> str:
    return (_("Slip"), _("Mistake"), _("Blunder"))[max(mistake.grades) - 1]


def costs(move: RatedMove, advised: RatedMove) -> list[str]:
    """Only in the values in which it is costly."""
    (in_points, in_chance), points = grades_of(move, advised), advised.lead - move.lead
    is_exact = move.is_certain and advised.is_certain and abs(points - round(points)) < 0.01
    lead = _("Costs {points} of lead.") if is_exact else _("Costs about {points} of lead.")
    chance = _("Chance to win: {chance} instead of {better}.").format(
        chance=percent(move.chance, move.is_certain), better=percent(advised.chance, advised.is_certain)
    )
    return [lead.format(points=_points(points))] * bool(in_points) + [chance] * bool(in_chance)


def when(game: str, round_: int, turn: int) -> str:
    words = term(game, "Round {round}, turn {turn}") if turn else term(game, "Round {round}, the deal")
    return words.format(round=round_ + 1, turn=turn)


def stroke_of_luck(game: str, stroke: Stroke) -> str:
    words = _("{when}: luck gave {points}.") if stroke.points > 0 else _("{when}: luck cost {points}.")
    return words.format(when=when(game, stroke.round, stroke.turn), points=_points(stroke.points))
