"""The head of a game's last score sheet: by how much it was won, and everyone's place."""

from ui.kit import markup as h
from ui.kit.art import face, icon
from ui.kit.i18n import _, ngettext, number
from ui.services.match import Match
from ui.table.terms import term
from ui.table.you import lone_player, names_at_table


def in_order(match: Match) -> list[tuple[int, str]]:
    """Seats and their names, the leader first."""
    return sorted(enumerate(names_at_table(match.players)), key=lambda seat: match.game.places[seat[0]])


def crown() -> h.Node:
    return h.span(".crown", role="img", aria_label=_("Winner"))[icon("crown")]


def your_place(place: int) -> str:
    return (
        _("You came first."),
        _("You came second."),
        _("You came third."),
        _("You came fourth."),
        _("You came fifth."),
        _("You came sixth."),
    )[place - 1]


def outcome(match: Match) -> h.Node:
    """The winner's lead, and the place of a sole person who has not won."""
    game, lone, sentences = match.game, lone_player(match.players), []
    beaten = [total for seat, total in enumerate(game.totals) if seat not in game.winners]
    if lead := min((abs(total - game.totals[game.winners[0]]) for total in beaten), default=0):
        text = ngettext("The winner is {count} point ahead.", "The winner is {count} points ahead.", lead)
        if game.winners == [lone]:
            text = ngettext("You won by {count} point.", "You won by {count} points.", lead)
        sentences.append(text.format(count=lead))
    if lone is not None and lone not in game.winners:
        sentences.append(your_place(game.places[lone]))
    return h.p(".outcome")[[h.span[sentence] for sentence in sentences]]


def draw_podium(match: Match) -> h.Node:
    game = match.game
    several_rounds = len(game.round_scores) > 1
    steps = [
        h.li(
            class_=[f"seat-{seat}", {"winner": seat in game.winners, "person": seat in match.humans}],
            # The winner stands in the middle, and the others to the left and right in turn.
            style=f"order:{-index if index % 2 else index};--below:{game.places[seat] - 1}",
        )[
            crown() if seat in game.winners else None,
            face(seat),
            h.b[name],
            h.div(".step")[
                h.i(role="img", aria_label=_("Place {place}").format(place=game.places[seat]))[
                    game.places[seat]
                ],
                h.strong[number(game.totals[seat])],
                h.span(".latest")[f"({number(game.round_scores[-1][seat])})"] if several_rounds else None,
            ],
        ]
        for index, (seat, name) in enumerate(in_order(match))
    ]
    legend = term(game.name, "Total points (last round in brackets)")
    return [
        h.ol(".podium", style=f"--seats:{game.players}")[steps],
        h.p(".podium-legend")[legend] if several_rounds else None,
    ]
