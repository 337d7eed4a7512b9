"""A match as text: its record, and who sits at the table. See docs/storage.md."""

import json
import re
from typing import Any

from knocksnatch._page import RECORD_FORMAT, OpenGame, json_text, load_record
from ui.kit.i18n import LANGUAGES
from ui.services.match import KINDS, Match, Player, clean_name
from ui.services.seating import animal_in, with_own_animals
from ui.services.storage.stored import field, of_format, optional_list, parsed, whole_field

LATEST_TIME = 2**35
"""In seconds since 1970. Every date up to it can be shown."""
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


def time_in(value: object, otherwise: int) -> int:
    """A stored time in milliseconds, unless it is damaged."""
    return value if type(value) is int and 0 <= value <= LATEST_TIME * 1000 else otherwise


def write_save(match: Match) -> str:
    game, planned, later_decks = match.game, match.planned_rounds, []
    if match.last_round:  # Every release reads a plan to end early as a shortened game.
        later_decks = json.loads(game.record()).get("decks", [])[match.last_round :]
        game, planned = game.with_rounds(match.last_round), game.rounds
    fields = {
        "format": RECORD_FORMAT,
        "id": match.id,
        "players": [_write_player(player) for player in match.players],
        "bot_seed": match.bot_seed,
        "started": match.started,
        "origin": match.origin,
        "assisted": match.assisted,
        "open_hands": match.open_hands,
        "by_lot": match.by_lot,
        "planned_rounds": planned,
        "sheets_seen": match.sheets_seen,
        "notes": match.notes,
    }
    seldom = {"later_decks": later_decks, "handovers": match.handovers, "let_go": match.let_go}
    fields |= {key: value for key, value in seldom.items() if value}
    return f'{json.dumps(fields)[:-1]}, "record": {game.record()}}}'


def read_save(text: object) -> Match:
    """Raises ValueError; `NewerFormat` if a later release wrote it."""
    fields = of_format(parsed(text), RECORD_FORMAT)
    game = load_record(json_text(of_format(fields.get("record"), RECORD_FORMAT)))
    players = tuple(map(_read_player, field(fields, "players", list)))
    if len(players) != game.players:
        raise ValueError("The players do not match the record's seats.")
    if not _ID.fullmatch(field(fields, "id", str)):
        raise ValueError("The id is not one of ours.")
    rounds_over, planned, last = len(game.round_scores), None, game.rounds
    if fields.get("planned_rounds") is not None:
        planned = whole_field(
            fields, "planned_rounds", rounds_over + (not game.is_over), game.setup.rules.most_rounds
        )
    if planned and not game.is_over:
        game, planned = _with_decks(game.with_rounds(planned), optional_list(fields, "later_decks")), None
    return Match(
        game,
        with_own_animals(players),
        id=fields["id"],
        bot_seed=field(fields, "bot_seed", int),
        started=whole_field(fields, "started", 0, LATEST_TIME),
        origin=field(fields, "origin", str),
        assisted=field(fields, "assisted", bool),
        open_hands=field(fields, "open_hands", bool),
        by_lot=field(fields, "by_lot", bool),
        last_round=last if last < game.rounds else None,
        planned_rounds=planned,
        handovers=tuple(map(_read_handover, optional_list(fields, "handovers"))),
        let_go=_whole_numbers(optional_list(fields, "let_go")),
        sheets_seen=min(whole_field(fields, "sheets_seen", 0, game.setup.rules.most_rounds), rounds_over),
        notes=field(fields, "notes", dict),
    )


def _with_decks(game: OpenGame, later: list[object]) -> OpenGame:
    if not later:
        return game
    record = json.loads(game.record())
    return load_record(json_text(record | {"decks": [*record.get("decks", ()), *later]}))


def _whole_numbers(values: object) -> tuple[int, ...]:
    if not isinstance(values, list) or any(type(value) is not int for value in values):
        raise ValueError("A list of whole numbers holds something else.")
    return tuple(values)


def _read_handover(pair: object) -> tuple[int, int]:
    moves, seat = _whole_numbers(pair)
    return moves, seat


def _write_player(player: Player) -> dict[str, object]:
    helped = {"steady_help": player.steady_help, "assisted": player.assisted}
    fields = write_seat(player) | {"language": player.language, "turned": player.turned}
    return fields | {key: True for key, is_so in helped.items() if is_so}


def write_seat(player: Player) -> dict[str, object]:
    seldom = {"guest": player.guest or None, "animal": player.animal}
    fields: dict[str, object] = {"name": player.name, "kind": player.kind}
    return fields | {key: value for key, value in seldom.items() if value is not None}


def _read_player(fields: Any) -> Player:
    language = field(fields, "language", str)
    return read_seat(fields)._replace(
        language=language if language in LANGUAGES else "",
        turned=field(fields, "turned", bool),
        steady_help=fields.get("steady_help") is True,
        assisted=fields.get("assisted") is True,
    )


def read_seat(fields: Any) -> Player:
    if field(fields, "kind", str) not in KINDS:
        raise ValueError(f"kind must be one of {', '.join(KINDS)}.")
    return Player(
        clean_name(field(fields, "name", str)),
        fields["kind"],
        guest=fields.get("guest") is True,
        animal=animal_in(fields.get("animal")),
    )
