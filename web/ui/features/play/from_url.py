"""The game that an address asks for."""

from knocksnatch._page import message, new_game, rules_of
from ui.services.match import HUMAN, KINDS, Match, Player, random_seed, seat_by_lot
from ui.shell.route import Route, not_one_of, number_in
from ui.table.catalogue import GAMES

_DEFAULT_SEATS = f"{HUMAN},normal,normal"


def match_for(address: Route) -> Match:
    """Its `origin` is the same for every address that asks for the same game. Raises ValueError."""
    if not address.value("game"):
        raise ValueError(message("It does not say which game to play."))
    if address.value("game") not in GAMES:
        raise not_one_of("game", GAMES, address.value("game"))
    rules = rules_of(address.value("game"))
    kinds = [kind.strip() for kind in (address.value("seats") or _DEFAULT_SEATS).split(",")]
    for kind in kinds:
        if kind not in KINDS:
            raise not_one_of("seats", KINDS, kind)
    seed = number_in(address.value("seed")) if address.value("seed") else None
    rounds = number_in(address.value("rounds")) if address.value("rounds") else rules.default_options.rounds
    by_lot = seed is None
    options = {"rounds": rounds, "first": seat_by_lot(len(kinds)) if by_lot else 0}
    game = new_game(rules.name, len(kinds), random_seed() if seed is None else seed, options)
    origin = f"address:{rules.name}:{','.join(kinds)}:{'' if by_lot else seed}:{rounds}"
    return Match(game, tuple(Player(kind=kind) for kind in kinds), origin=origin, by_lot=by_lot)
