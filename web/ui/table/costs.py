"""What a move, or a whole game's moves, cost, in words."""

from knocksnatch._page import Analysis, RatedMove, grades_of
from ui.kit.i18n import _, ngettext
from ui.services.match import Match
from ui.table.values import percent


def points_in_words(points: float) -> str:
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
    return sentence.format(name=match.names[seat], lost=points_in_words(lost), luck=round(abs(luck)))


def costs(move: RatedMove, advised: RatedMove) -> list[str]:
    """Only in the values in which it is costly."""
    (in_points, in_chance), points = grades_of(move, advised), advised.lead - move.lead
    is_exact = move.is_certain and advised.is_certain and abs(points - round(points)) < 0.01
    lead = _("Costs {points} of lead.") if is_exact else _("Costs about {points} of lead.")
    chance = _("Chance to win: {chance} instead of {better}.").format(
        chance=percent(move.chance, move.is_certain), better=percent(advised.chance, advised.is_certain)
    )
    return [lead.format(points=points_in_words(points))] * bool(in_points) + [chance] * bool(in_chance)
