"""Laying out any position, to play on from it, ask the expert, or share it."""

from base64 import urlsafe_b64decode
from collections.abc import Callable
from contextlib import suppress

from knocksnatch._page import OpenGame, message
from ui.features.editor.authoring import PuzzleDialog
from ui.features.editor.dialogs import SetUpDialog, TextDialog
from ui.features.editor.draft import Draft, blank_draft, draft_of, read_draft
from ui.features.editor.screen import EditorScreen, key_of
from ui.features.review.study import StudyScreen
from ui.services.context import AppContext
from ui.services.match import Player
from ui.shell.route import Route
from ui.table.catalogue import GAMES
from ui.table.screen import PlayScreen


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


def _replace(app: AppContext, draft: Draft) -> None:
    def show(stored: Draft | None) -> None:
        screen = EditorScreen(app, draft, stored)
        app.show(screen)
        screen.keep()

    _with_stored(app, draft.name, show)


def on_open(app: AppContext, arg: str) -> None:
    if arg in GAMES:
        _with_stored(app, arg, lambda draft: app.show(EditorScreen(app, draft or blank_draft(arg))))


def arrive(app: AppContext, game: str, _address: Route) -> None:
    on_open(app, game)


def receive(app: AppContext, packed: str) -> None:
    """A draft that came in an address."""
    try:
        _replace(app, read_draft(urlsafe_b64decode(packed).decode()))
    except ValueError:
        app.router.show_menu(message("The position did not arrive whole in this tab."))


def _last_position(after: Callable[[int], OpenGame], moves: int, players: tuple[Player, ...]) -> Draft:
    """As the seat to move saw it. In the middle of a turn, the last moment that a position can hold."""
    for made in range(moves, 0, -1):
        with suppress(ValueError):
            game = after(made)
            return draft_of(game.view(game.to_move or 0), players)
    return draft_of(after(0).view(after(0).to_move or 0), players)


def on_take(app: AppContext) -> None:
    """The position on screen."""
    screen = app.screen
    if isinstance(screen, StudyScreen):
        step = screen.step
        _replace(app, _last_position(screen.story.after, step.moves - step.ends_round, screen.match.players))
    elif isinstance(screen, PlayScreen) and (draft := _in_play(screen)):
        screen.match.assisted = True  # The expert is one tap away there.
        app.save(screen.match)
        _replace(app, draft)
    else:
        app.notices.show(
            message("The editor takes a position on your own turn, before you move."), brief=True
        )


def _in_play(screen: PlayScreen) -> Draft | None:
    view = screen.table.decision() if screen.in_play and screen.table.may_give_reasons() else None
    with suppress(ValueError):
        return view and draft_of(view, screen.match.players)
    return None


def on_set_up(app: AppContext) -> None:
    if isinstance(app.screen, EditorScreen):
        app.open(SetUpDialog(app.screen))


def on_text(app: AppContext) -> None:
    if isinstance(app.screen, EditorScreen):
        app.open(TextDialog(app.screen))


def on_puzzle(app: AppContext) -> None:
    if isinstance(app.screen, EditorScreen) and (game := app.screen.checked(for_the_mover=True)):
        app.open(PuzzleDialog(app.screen, game))
