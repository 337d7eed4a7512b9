"""Laying out any position, to play on from it, ask the expert, or share it."""

from base64 import urlsafe_b64decode
from collections.abc import Callable
from contextlib import suppress

from knocksnatch._page import message
from ui.features.editor.authoring import PuzzleDialog
from ui.features.editor.dialogs import SetUpDialog, TextDialog
from ui.features.editor.draft import Draft, blank_draft, draft_of, read_draft, write_draft
from ui.features.editor.screen import EditorScreen, UndoStacks, key_of
from ui.services.context import AppContext
from ui.shell.route import Route, show_route
from ui.table.match_screen import MatchScreen
from ui.table.opening import game_in


def _with_stored(app: AppContext, game: str, then: Callable[[Draft | None], None]) -> None:
    def read(notes: dict[str, str]) -> None:
        draft = None
        try:
            draft = read_draft(notes[key_of(game)], game) if key_of(game) in notes else None
        except ValueError as error:
            app.library.games.set_aside("preferences", key_of(game), notes[key_of(game)], error)
        then(draft)

    answer = app.router.if_still_wanted(read)
    app.library.notes(key_of(game), answer, answer)


def _replace(app: AppContext, draft: Draft, navigate: Callable[[Route], None]) -> None:
    def show(stored: Draft | None) -> None:
        app.one(UndoStacks)[draft.name] = [(stored, True)] if stored else []
        app.library.note(key_of(draft.name), write_draft(draft))
        navigate(show_route("editor", draft.name))

    _with_stored(app, draft.name, show)


def on_open(app: AppContext, arg: str) -> None:
    app.router.go(show_route("editor", arg))


def open_editor(app: AppContext, route: Route) -> None:
    game = game_in(app, route)
    _with_stored(app, game, lambda draft: app.router.show(EditorScreen(app, draft or blank_draft(game))))


def open_carried_draft(app: AppContext, route: Route) -> None:
    try:
        _replace(app, read_draft(urlsafe_b64decode(route.payload).decode()), app.router.redirect)
    except ValueError:
        app.router.fail(message("The position did not arrive whole in this tab."))


def on_take(app: AppContext) -> None:
    """The position on screen."""
    screen, draft = app.screen, None
    if not isinstance(screen, MatchScreen):
        return
    with suppress(ValueError):
        view = screen.position_for_editor()
        draft = view and draft_of(view, screen.match.players)
    if not draft:
        app.notices.show(
            message("The editor takes a position on your own turn, before you move."), brief=True
        )
        return
    if screen.state == "playing":
        screen.match.assisted = True  # The expert is one tap away there.
        app.save(screen.match)
    _replace(app, draft, app.router.go)


def on_set_up(app: AppContext) -> None:
    if isinstance(app.screen, EditorScreen):
        app.open(SetUpDialog(app.screen))


def on_text(app: AppContext) -> None:
    if isinstance(app.screen, EditorScreen):
        app.open(TextDialog(app.screen))


def on_puzzle(app: AppContext) -> None:
    if isinstance(app.screen, EditorScreen) and (game := app.screen.checked(for_the_mover=True)):
        app.open(PuzzleDialog(app, game))
