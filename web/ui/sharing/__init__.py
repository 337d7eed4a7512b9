"""Games that leave and arrive as links and files. No server takes part."""

from typing import TYPE_CHECKING

from knocksnatch import Game, RecordError, load_record
from knocksnatch._link import load_link
from knocksnatch._message import cause_of, message
from ui.i18n import _, number
from ui.match import LINK, Match, names_of, taken_up
from ui.play.screen import PlayScreen
from ui.replay.screen import ReplayScreen
from ui.replay.study import Study, StudyScreen
from ui.screen import Screen
from ui.sharing import parcel
from ui.sharing.dialog import ShareDialog
from ui.sharing.offer import Subject, fragment_of

if TYPE_CHECKING:
    from ui.app import App


def open_link(app: "App", fragment: str) -> None:
    try:
        game = load_link(fragment)
    except RecordError as error:
        reason = cause_of(error)
        app.library.show_menu(message("This link cannot be opened. {reason}", reason=reason))
    else:
        _open(app, game, parcel.read_viewpoint(fragment, game))


def on_open_file(app: "App", name: str, text: str) -> None:
    try:
        game = load_record(text)
    except RecordError as error:
        reason = cause_of(error)
        app.notices.show(message("This file cannot be opened: {file}. {reason}", file=name, reason=reason))
    else:
        _open(app, game, parcel.Viewpoint())


def on_open(app: "App") -> None:
    if subject := _subject_of(app.screen):
        app.open(ShareDialog(app, subject))


def replay_fragment(screen: Screen | None) -> str:
    """A link's fragment for the replay or review on screen. Empty for any other screen."""
    subject = _subject_of(screen) if isinstance(screen, StudyScreen) else None
    return fragment_of(subject, "replay") if subject else ""


def _subject_of(screen: Screen | None) -> Subject | None:
    if isinstance(screen, StudyScreen):
        step = screen.step
        return Subject(screen.match, step.moves, screen.study.seat, screen.all_open, step.ends_round)
    if isinstance(screen, PlayScreen):
        match, deciding = screen.match, screen.table.decision() if screen.in_play else None
        return Subject(
            match, len(match.game.moves), deciding.seat if deciding else next(iter(match.humans), 0)
        )
    return None


def _open(app: "App", game: Game, viewpoint: parcel.Viewpoint) -> None:
    """A finished game opens as a replay, and any other to play on."""
    players = parcel.read_players(game)
    if game.to_move is None:
        study = Study(Match(game, players, origin=LINK))
        if viewpoint.seat is not None:
            study.seat = viewpoint.seat
        index = study.story.index_after(viewpoint.moves, viewpoint.round_end)
        app.show(ReplayScreen(app, study, index, viewpoint.all_open))
        return
    app.show(PlayScreen(app, taken_up(game, players, assisted=bool(game.moves), origin=LINK)))
    if game.moves:
        warning = _("A shared game reveals the deal to whoever has it, so this one counts as assisted.")
        app.notices.show(warning, brief=True)
    elif challenge := parcel.read_challenge(game):
        name = challenge.name or names_of(players)[challenge.seat]
        told = _("With these cards, {name} scored {score}.").format(name=name, score=number(challenge.score))
        app.notices.show(told, brief=True)
