"""Carrying a game from a frame into a tab of its own. Their storage is apart, so the whole save travels."""

from dataclasses import replace

from knocksnatch._page import message
from ui.features.share.arrival import offer_fresh_start
from ui.services.context import AppContext
from ui.services.match import Match, new_id
from ui.services.seating import with_help_had, with_names
from ui.services.sharing.packing import unpack
from ui.services.storage.requests import Copy
from ui.services.storage.saves import read_save
from ui.services.storage.versions import family_of, leads_to, saved_matches, twin_id
from ui.shell.route import Route


def open_carried_game(app: AppContext, route: Route) -> None:
    try:
        carried = read_save(unpack(route.payload))
    except ValueError:
        app.router.fail(message("The game did not arrive whole in this tab. It is still where you left it."))
        return

    def go_on_unseen(_unsaved: object = None) -> None:
        app.play(replace(carried, id=twin_id(carried)), route)

    if not app.library.games.is_known:
        go_on_unseen()
        return
    wanted = app.router.if_still_wanted
    # A frame without storage gives its game a new id at each visit, so the origin counts too.
    app.library.storage.ask(
        "relatives",
        wanted(lambda relatives: _go_on(app, route, carried, relatives)),
        wanted(go_on_unseen),
        family=family_of(carried.id),
        origin=carried.origin,
    )


def _go_on(app: AppContext, route: Route, carried: Match, relatives: dict[str, Copy]) -> None:
    """The copy that got further goes on. If they went different ways, both are kept."""
    family = family_of(carried.id)
    saved = [
        each for each in saved_matches(relatives) if not each.game.is_over or family_of(each.id) == family
    ]

    def resumed(match: Match) -> None:
        if not match.game.is_over and any(map(carried.is_assisted, range(carried.game.players))):
            match.assisted |= carried.assisted
            match.players = with_help_had(match.players, carried.players)
        app.play(match, route)
        if match.game.record() != carried.game.record():
            offer_fresh_start(app, lambda: app.play(replace(carried, id=new_id(), assisted=True)))

    def overwrite(behind: Match) -> None:
        players = with_names(carried.players, enumerate(player.name for player in behind.players))
        players = with_help_had(players, behind.players)
        assisted = carried.assisted or behind.assisted
        app.play(replace(carried, id=behind.id, players=players, assisted=assisted), route)

    def add(_absence: object = None) -> None:
        if len(carried.humans) == 1:  # A frame's storage does not know who plays at this device.
            people = app.people()
            carried.players = with_names(carried.players, zip(carried.humans, people, strict=False))
        app.play(replace(carried, id=twin_id(carried, relatives)) if carried.id in relatives else carried)

    if ahead := [match for match in saved if leads_to(carried.game, match.game)]:
        app.library.games.fetch(ahead[0].id, resumed, add)
    elif behind := [match for match in saved if leads_to(match.game, carried.game)]:
        app.library.games.fetch(behind[0].id, overwrite, add)
    else:
        add()
