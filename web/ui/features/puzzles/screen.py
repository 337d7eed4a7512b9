"""One puzzle after another, and the dialog that chooses them."""

from knocksnatch._page import LEVELS, AnalysedAnswer
from ui.features.puzzles.choosing import next_exercise
from ui.features.puzzles.packs import Exercise
from ui.features.puzzles.puzzle import PuzzleScreen
from ui.features.puzzles.session import PuzzleSession
from ui.features.puzzles.strategy import is_proven
from ui.kit import markup as h
from ui.kit.geometry import is_tablet
from ui.kit.i18n import _, listed
from ui.kit.widgets import button
from ui.services.annotations import puzzle_in
from ui.services.context import AppContext
from ui.services.match import level_name
from ui.services.seating import alone_at
from ui.services.sharing.extras import read_players
from ui.services.sharing.offer import Subject, subject_for
from ui.services.storage.people import Person
from ui.shell.route import Route
from ui.shell.screen import Dialog
from ui.table.aside import Note
from ui.table.buttons import Button
from ui.table.catalogue import GAMES
from ui.table.who import NewPersonDialog, person_picker

_GAVE_UP, _TRIES_AGAIN = "shown", "again"


def _go_to_next(app: AppContext, session: PuzzleSession, shown: str) -> None:
    """Back leaves the puzzles, however many there were."""
    following = next_exercise(session.pack, session.results, session.theme, shown)
    app.router.go(session.route(puzzle=following.id), replace=True)


class PracticeScreen(PuzzleScreen):
    def __init__(self, app: AppContext, session: PuzzleSession, exercise: Exercise, tried: str) -> None:
        """`tried` is what the route says of an earlier answer, which must not count twice."""
        game = exercise.game()
        puzzle = puzzle_in(game)
        assert puzzle is not None
        self._players_in_pack, seat = read_players(game), game.to_move or 0
        players = app.library.people.seated(self._players_in_pack, seat, session.person, with_own_animal=True)
        super().__init__(app, game, players, puzzle)
        self.session, self.exercise = session, exercise
        self._is_repeat, self._is_judged = exercise.id in session.results, bool(tried)
        self._restore(tried)

    def _restore(self, tried: str) -> None:
        if tried == _GAVE_UP:
            self.on_answer()
        for move in tried.split(","):
            if self._trial and move in self._trial.match.game.legal_moves():
                self._take(move)

    def solver(self) -> Person:
        return self.session.person

    def subject(self) -> Subject:
        """Without the solver's name."""
        return subject_for(self.match.game, alone_at(self._players_in_pack, self.seat), self.puzzle)

    @property
    def route(self) -> Route:
        """A link to the puzzle would hold the answer."""
        tried = _GAVE_UP if self.is_revealed and not self._was_found else ",".join(self._made)
        if self._trial:
            tried = _TRIES_AGAIN if self._is_judged else ""
        return self.session.route(puzzle=self.exercise.id, tried=tried)

    def judged(self, is_right: bool) -> None:
        if not self._is_judged:
            self._is_judged = True
            self.session.record(self.app, self.exercise, is_right)

    def without_a_cost(self, given: AnalysedAnswer, right: AnalysedAnswer) -> str:
        if self.exercise.difficulty is None:
            return super().without_a_cost(given, right)
        return _("It is close, but the expert prefers another move.")

    def way_on(self) -> tuple[Button, ...]:
        return (Button(_("Next puzzle"), "next", picture="next", short=_("Next"), role="plain", main=True),)

    def aids(self) -> list[tuple[str, str, str]]:
        return [
            ("sliders", _("Choose puzzles"), "choose"),
            *super().aids()[:-2],
            ("help", _("Rules"), "rules.open"),
        ]

    def subtitle(self) -> str:
        solved, count = self.session.solved(self.session.theme)
        wide = is_tablet(self.app.size)  # A phone's bar has no room for words beside the name.
        tally = _("Solved: {solved} of {count}") if wide else "{solved}/{count}"
        return f"{self.session.person.label} · {tally.format(solved=solved, count=count)}"

    def note(self) -> Note:
        ideas, difficulty = GAMES[self.theme].strategy(), self.exercise.difficulty
        if self.is_revealed and (themes := self.exercise.themes):
            theme = self.session.theme if self.session.theme in themes else themes[0]
            advice = ideas[theme].text if is_proven(self.theme, theme) else ""
            return Note(ideas[theme].title, f"{self.reason} {advice}".strip(), is_quoted=False)
        if self.is_revealed:
            return super().note()
        if difficulty is None:
            return Note(
                _("From one of your games"), _("You went wrong here. What is better?"), is_quoted=False
            )
        finders = _("Bots that find it: {levels}.").format(
            levels=listed([*map(level_name, self.exercise.found_by)])
        )
        title = (
            _("Once more")
            if self._is_repeat
            else _("Difficulty {grade} of {grades}").format(grade=difficulty + 1, grades=len(LEVELS))
        )
        return Note(title, f"{_('What would you play?')} {finders}", is_quoted=False)

    def on_next(self) -> None:
        _go_to_next(self.app, self.session, self.exercise.id)

    def on_choose(self) -> None:
        self.app.open(ChoiceDialog(self))


class ChoiceDialog(Dialog[AppContext]):
    def __init__(self, screen: PracticeScreen) -> None:
        super().__init__(screen.app)
        self._session, self._shown = screen.session, screen.exercise.id

    def title(self) -> str:
        return _("Choose puzzles")

    def body(self) -> h.Node:
        session, label = self._session, _("Who is solving")
        titles = {"": _("All themes")} | {
            theme: idea.title for theme, idea in GAMES[session.game].strategy().items()
        }
        count = _("Solved: {solved} of {count}")
        return [
            h.h3[label],
            person_picker(self.app, label, session.person),
            h.h3[_("Themes")],
            h.div(".choices")[
                [
                    button(
                        title,
                        "theme",
                        theme or "all",
                        detail=count.format(solved=solved, count=total),
                        main=theme == session.theme,
                    )
                    for theme, title in titles.items()
                    for solved, total in [session.solved(theme)]
                    if total
                ]
            ],
            h.p[
                h.small[
                    _(
                        "The next puzzle suits your results so far. One that you missed comes back later, "
                        "and so do your worst mistakes from your own games. A puzzle’s difficulty is the "
                        "lowest level of bot that finds the answer, as all above it do."
                    )
                ]
            ],
        ]

    def footer(self) -> h.Node:
        return button(_("Share this puzzle"), "share.open")

    def on_theme(self, arg: str) -> None:
        self._session.theme = "" if arg == "all" else arg
        _go_to_next(self.app, self._session, self._shown)

    def on_person(self, arg: str) -> None:
        if person := self.app.library.chosen(arg):
            self.app.router.go(self._session.route(person=person.id), replace=True)

    def on_new_person(self) -> None:
        self.app.open(NewPersonDialog(self.app, lambda person: self.on_person(person.id)))
