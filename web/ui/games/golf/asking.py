"""What a person is asked in Golf, and what the table marks for them."""

from collections.abc import Sequence

from knocksnatch._page import face_up_count
from knocksnatch.golf import GolfView
from knocksnatch.golf._page import COLUMNS, PARTS, PENALTY, preview
from ui.games.golf.cards import faces_for
from ui.games.golf.layout import lay_out
from ui.games.golf.painter import paint
from ui.games.golf.words import cheer
from ui.kit.i18n import _
from ui.kit.scene import Scene
from ui.table.grid.faces import Faces
from ui.table.grid.game import GridGame
from ui.table.grid.layout import Layout
from ui.table.grid.marks import Mark, Marks
from ui.table.prompt import Prompt
from ui.table.stage import Stage


class _Golf(GridGame[GolfView]):
    kind = GolfView
    flip_key = "f"

    def faces(self, view: GolfView) -> Faces:
        return faces_for(view.options)

    def layout(self, view: GolfView, stage: Stage, front: int) -> Layout:
        return lay_out(stage.size, stage.players, view.options.cards // COLUMNS, front)

    def paint(self, view: GolfView, stage: Stage, front: int, prompt: Prompt, marks: Marks) -> Scene:
        return paint(view, stage, front, prompt, marks)

    def place_of(self, view: GolfView, move: str) -> int | None:
        verb, cell = PARTS[move]
        return view.places(view.active)[cell] if verb in ("swap", "flip") else None

    def mark_of(self, view: GolfView, move: str) -> Mark:
        seen, cells, cell = preview(view, move), [*view.area(view.active).values()], PARTS[move][1]
        assert seen is not None
        is_news = seen.cancels and cells[cell] != view.card
        cells[cell] = view.card or 0
        return Mark(playable=True, label=cheer(cells, cell) if is_news else "", finisher=seen.finisher)

    def finish_warning(self, view: GolfView, finishers: list[int], names: Sequence[str]) -> str:
        if view.options.last_turn:
            warning = _("The card with the flag ends the hole. The others get one last turn.")
        else:
            warning = _("The card with the flag ends the hole straight away.")
        penalty = _("You get {penalty} extra points if anyone has fewer.").format(penalty=PENALTY)
        return f"{warning} {penalty}" if view.options.penalty else warning

    def question(self, view: GolfView, flipping: bool, names: Sequence[str]) -> Prompt:
        if view.phase == "open" and view.options.cards == 9:
            sentences = (
                _("Flip three of your cards."),
                _("Flip two more cards."),
                _("Flip one more card."),
            )
            return Prompt(sentences[face_up_count(view) % len(sentences)])
        return super().question(view, flipping, names)


GAME = _Golf()
