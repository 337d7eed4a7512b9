"""The score sheet after each round, and the end of a game."""

from markupsafe import Markup

from ui.kit import markup as h
from ui.kit.art import face, icon
from ui.kit.geometry import is_tablet
from ui.kit.i18n import _, listed, number, translated
from ui.kit.scene import Size
from ui.kit.widgets import button
from ui.services.match import Match
from ui.services.sharing.challenge import Challenge, challenge_of, comparison
from ui.table.mode import Mode
from ui.table.podium import crown, draw_podium, in_order, outcome
from ui.table.presenter import AnyPresenter
from ui.table.role import who_had_help
from ui.table.terms import term
from ui.table.you import lone_player, names_at_table

_CONFETTI = 42
_ROUNDS_A_TABLE = 9


def headline(match: Match) -> str:
    winners = [match.names[seat] for seat in match.game.winners]
    if len(winners) > 1:
        return _("{names} tie for the win!").format(names=listed(winners))
    if winners:
        return _("{name} wins!").format(name=winners[0])
    return term(match.game.name, "Round {number} is over").format(number=len(match.game.round_scores))


def headline_for_people(match: Match) -> str:
    """For those who have just played it."""
    winners, lone = match.game.winners, lone_player(match.players)
    if lone not in winners:
        return headline(match)
    others = [match.names[seat] for seat in winners if seat != lone]
    return _("You share the win with {names}!").format(names=listed(others)) if others else _("You win!")


def draw_sheet(
    match: Match, presenter: AnyPresenter, mode: Mode, size: Size, live: bool, note: h.Node = None
) -> Markup:
    """It covers the board."""
    game = match.game
    view = game.view(0)
    over = game.is_over
    tiles = [
        h.li(class_=[f"tile seat-{seat}", {"winner": seat in game.winners}])[
            h.div(".tile-head")[
                face(seat),
                h.b[name],
                crown() if seat in game.winners else None,
                h.strong[number(view.results[-1].scores[seat])],
            ],
            presenter.final_cards(view, seat),
        ]
        for seat, name in in_order(match)
    ]
    title = h.h2("#sheet-title")[headline_for_people(match)]
    tables = score_table(match) if match.rounds > 1 else []
    # Whatever the size, everyone's latest score and total come first.
    head = (
        h.div(class_=["ending", {"tied": len(game.winners) > 1}])[title, outcome(match), draw_podium(match)]
        if over
        else [title, tables.pop() if tables else None]
    )
    sheet = h.section(class_=["sheet paper", {"over": over}], aria_labelledby="sheet-title")[
        h.div(".sheet-body", tabindex=0, role="group", aria_labelledby="sheet-title")[
            head,
            challenge_note(match, challenge_of(match)),
            note,
            h.p(".verdict-text")[
                " ".join([*presenter.words.verdict(view, names_at_table(match.players)), goal(match)])
            ],
            h.ul(class_=f"tiles of-{game.players}")[tiles],
            tables,
            h.p(".had-help")[helped] if over and (helped := who_had_help(match.players)) else None,
        ],
        h.div(".sheet-foot")[_ways_on(match, mode, live)],
    ]
    layer = h.div("#sheet", class_=["results", {"tablet": is_tablet(size)}], data_covers=True)
    a_person_won = any(seat in match.humans for seat in game.winners)
    return h.rendered(layer[sheet, _confetti() if a_person_won else None])


def goal(match: Match) -> str:
    return _("The lowest score wins.") if match.game.setup.rules.lowest_wins else _("The highest score wins.")


def challenge_note(match: Match, challenge: Challenge | None) -> h.Node:
    if challenge is None:
        return None
    result = h.b[comparison(match, challenge)] if match.game.is_over else None
    return h.p(".challenge")[icon("flag"), h.span[challenge.told(), " ", result]]


def _confetti() -> h.Node:
    """Scattered by arithmetic, so that a redraw leaves it falling."""
    return h.div(".confetti")[
        [
            h.i(class_=f"seat-{piece % 6}", style=f"left:{piece * 37 % 100}%;--late:{piece * 11 % 13}")
            for piece in range(_CONFETTI)
        ]
    ]


def _ways_on(match: Match, mode: Mode, live: bool) -> h.Node:
    if not match.game.is_over:
        return button(
            term(match.game.name, "Next round"),
            "next_round",
            picture=icon("play"),
            main=True,
            plays=live,
            id="next-round",
        )
    return [
        h.div(".other-ways")[
            mode.final_buttons(),
            button(_("Review"), "review.open", picture=icon("chart")),
            button(_("Replay"), "replay.open", picture=icon("play")),
            button(_("Share"), "share.open", picture=icon("share")),
            button(_("Main menu"), "menu.open", picture=icon("home")),
        ],
        button(
            translated(mode.again),
            "play_again",
            picture=icon("again"),
            main=True,
            id="play-again",
            data_first=True,
        ),
    ]


def score_table(match: Match) -> list[h.Node]:
    """A column for each round, those to come too. A long game goes on in a second table."""
    game = match.game
    starts = range(0, len(game.round_scores), _ROUNDS_A_TABLE)
    return [_scores(match, range(start, min(start + _ROUNDS_A_TABLE, match.rounds))) for start in starts]


def _scores(match: Match, rounds: range) -> h.Node:
    game, scores = match.game, match.game.round_scores
    earlier = game.setup.earlier_totals
    head = h.tr[
        h.th(scope="col")[term(game.name, "Round")],
        h.th(scope="col")[_("Before")] if earlier and not rounds.start else None,
        [h.th(scope="col")[index + 1] for index in rounds],
        h.th(scope="col")[_("Total")],
    ]
    rows = [
        h.tr(class_=[f"seat-{seat}", {"person": seat in match.humans}])[
            h.th(scope="row")[h.span[face(seat), h.b[name], crown() if seat in game.winners else None]],
            h.td[number(earlier[seat])] if earlier and not rounds.start else None,
            [
                h.td(class_={"latest": index == len(scores) - 1})[
                    number(scores[index][seat]) if index < len(scores) else None
                ]
                for index in rounds
            ],
            h.td[h.strong[number(sum(each[seat] for each in (earlier, *scores[: rounds.stop]) if each))]],
        ]
        for seat, name in in_order(match)
    ]
    return h.table(class_=["scores", {"long": len(rounds) > 5}], style=f"--rounds:{len(rounds)}")[
        h.thead[head], h.tbody[rows]
    ]
