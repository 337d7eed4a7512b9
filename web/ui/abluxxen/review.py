"""What a replay and a review need to know about Abluxxen."""

from markupsafe import Markup

from knocksnatch import Game
from knocksnatch.abluxxen import AbluxxenView
from ui.abluxxen.cards import card
from ui.i18n import _


def pile(game: Game) -> list[Markup]:
    """From the top."""
    return [card(value) for value in reversed(vars(game._round)["pile"])]


def deserves_judging(view: AbluxxenView, move: str) -> bool:
    """A person makes every move of theirs."""
    return True


def standing(view: AbluxxenView) -> list[float]:
    """By seat, in points. Higher is better."""
    banked = view.results[: view.round]
    return [sum(result.scores[seat] for result in banked) + view.score(seat) for seat in range(view.players)]


def standing_note() -> str:
    return _("Points ahead of the table’s average, had the round ended at that moment.")
