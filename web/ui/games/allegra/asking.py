"""What a person is asked in each phase of Allegra, and what the table marks for them."""

from collections.abc import Sequence
from typing import Literal

from knocksnatch.allegra import AllegraView
from knocksnatch.allegra._page import PARTS, area_in_play, has_knocking, preview
from ui.games.allegra.cards import FACES
from ui.games.allegra.layout import lay_out
from ui.games.allegra.painter import paint
from ui.kit.i18n import _, listed, number
from ui.kit.scene import Scene
from ui.table.buttons import VACANT, Button
from ui.table.grid.faces import Faces
from ui.table.grid.game import GridGame
from ui.table.grid.layout import Layout
from ui.table.grid.marks import Mark, Marks
from ui.table.prompt import Prompt
from ui.table.stage import Stage


class _Allegra(GridGame[AllegraView]):
    kind = AllegraView
    flip_key = "d"

    def faces(self, view: AllegraView) -> Faces:
        return FACES

    def layout(self, view: AllegraView, stage: Stage, front: int) -> Layout:
        return lay_out(stage.size, stage.players, front)

    def paint(self, view: AllegraView, stage: Stage, front: int, prompt: Prompt, marks: Marks) -> Scene:
        return paint(view, stage, front, prompt, marks)

    def area_in_play(self, view: AllegraView) -> int:
        return area_in_play(view)

    def place_of(self, view: AllegraView, move: str) -> int | None:
        verb, cell = PARTS[move]
        return view.places(area_in_play(view))[cell] if verb in ("swap", "flip", "pick") else None

    def mark_of(self, view: AllegraView, move: str) -> Mark:
        seen = preview(view, move)
        assert seen is not None
        # In an exchange, the pick that follows can still break the triple.
        label = "" if not seen.triple else _("Triple?") if view.phase == "receive" else _("Triple!")
        return Mark(playable=True, label=label, finisher=seen.finisher)

    def finish_warning(self, view: AllegraView, finishers: Sequence[str]) -> str:
        warning = _("A flagged card ends the round. Finisher: {names}, doubled if another sum is lower.")
        return warning.format(names=listed(finishers))

    def question(self, view: AllegraView, flipping: bool, names: Sequence[str]) -> Prompt:
        card = self.held(view)
        match view.phase:
            case "receive":
                return Prompt(
                    _("The card is yours. Tap a card of your area to put the {card} there.").format(
                        card=card
                    ),
                    _("You hold the replaced card while {name} picks one of yours.").format(
                        name=names[view.active]
                    ),
                )
            case "pick":
                return Prompt(
                    _("In return, pick a card from the area of {name}.").format(
                        name=names[area_in_play(view)]
                    ),
                    _("The card that the knocker holds will fill the hole."),
                )
            case "place":
                return Prompt(_("Tap a card of your area to swap in the picked {card}.").format(card=card))
        prompt = super().question(view, flipping, names)
        return _with_gifts(prompt, view, names) if view.phase == "drawn" else prompt


GAME = _Allegra()


def _with_gifts(prompt: Prompt, view: AllegraView, names: Sequence[str]) -> Prompt:
    """Each other seat's Give has its place, whether or not that seat knocks."""
    if not has_knocking(view):
        return prompt
    others = [(view.active + step) % view.players for step in range(1, view.players)]
    gifts = [
        Button(
            _("Give to {name}").format(name=names[seat]),
            "move",
            f"give {seat}",
            picture=seat,
            detail=_("You pick one of theirs"),
            short=_("Give"),
        )
        if seat in view.knockers
        else VACANT._replace(picture=seat)
        for seat in others
    ]
    knocks = _("{name} knocks.").format(name=names[view.knockers[0]]) if len(view.knockers) == 1 else ""
    return prompt._replace(detail=knocks, buttons=(*prompt.buttons, *gifts))


def knock_question(
    view: AllegraView, names: Sequence[str], sole: int | None, window: int | None, offered: Sequence[int]
) -> Prompt:
    """A bot holds the card for `window` milliseconds, or with None until it gets an answer.

    A `sole` person answers here. Several have buttons at their seats, and those `offered` one here too.
    """
    paused = window is None
    values = {"name": names[view.active], "card": number(view.card or 0)}
    price = _("Knock to ask for it. In return, {name} takes one of your cards.").format(**values)
    role: Literal["play", "aside"] = "play" if paused else "aside"
    let_go = Button(_("Pass"), "let_go", role=role, key="p", countdown=window or 0)
    let_go = let_go._replace(detail="" if paused else _("or just wait"))
    if sole is None:
        question = _("{name} draws {card}. Who wants it?")
        knocks = [
            Button(
                _("Knock: {name}").format(name=names[seat]),
                "knock",
                seat,
                picture=seat,
                short=_("Knock"),
                role="aside",
                pressed=seat in view.knockers,
            )
            for seat in offered
        ]
        buttons = (*knocks, let_go._replace(label=_("Go on"), picture="play", main=paused))
    else:
        question = _("{name} draws {card}. Do you want it?")
        knock = Button(_("Knock"), "knock", sole, picture="knock", main=paused, role=role, key="k")
        in_short = _("{name} takes one of your cards").format(**values)
        buttons = (knock if paused else knock._replace(detail=in_short), let_go)
    if paused:
        return Prompt(question.format(**values), price, buttons, "note", late=True)
    return Prompt(_("{name} draws {card}.").format(**values), buttons=buttons)
