"""What a replay and a review need to know about Abluxxen."""

from collections.abc import Sequence

from markupsafe import Markup

from knocksnatch import Game
from knocksnatch.abluxxen import AbluxxenView
from knocksnatch.abluxxen._notation import parts
from ui.abluxxen.cards import card
from ui.i18n import _


def hidden_cards(game: Game, names: Sequence[str]) -> list[tuple[str, list[Markup]]]:
    """What an open table may have no room for, in titled groups."""
    groups = [(_("The pile at this step, from the top"), vars(game._round)["pile"][::-1])]
    groups += [
        (_("In hand: {name}").format(name=name), game.view(seat).hand) for seat, name in enumerate(names)
    ]
    return [(title, [card(value) for value in cards]) for title, cards in groups]


def deserves_judging(view: AbluxxenView, move: str) -> bool:
    """A person makes every move of theirs."""
    return True


def begins_turn(move: str) -> bool:
    return parts(move)[0] == "play"


def place_of(move: str) -> str:
    """The cards tell one move from another."""
    return ""


def standing(view: AbluxxenView) -> list[float]:
    """By seat, in points. Higher is better."""
    banked = view.results[: view.round]
    return [sum(result.scores[seat] for result in banked) + view.score(seat) for seat in range(view.players)]


def standing_note() -> str:
    return _("Points ahead of the table’s average, had the round ended at that moment.")
