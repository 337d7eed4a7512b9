"""Reading and writing records."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knocksnatch import RecordError, load_record, new_game
from knocksnatch._ai.levels import folder_of
from knocksnatch._core.catalogue import GAMES
from knocksnatch._core.link import load_link
from tests.engine.playing import played_out, seeded, views

SAMPLES = Path(__file__).parent / "samples"
RECORD = {"format": 1, "game": "allegra", "players": 2, "seed": 7, "moves": ["flip a1", "flip b2"]}


def changed(**fields):
    return json.dumps(RECORD | fields)


def without(key):
    return json.dumps({name: value for name, value in RECORD.items() if name != key})


def with_raw(key, json_text):
    return changed()[:-1] + f', "{key}": {json_text}}}'


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.stem)
def test_kept_records_and_links_open_for_ever(path):
    """Never change a sample. A new format adds its own."""
    sample = json.loads(path.read_bytes())
    migrated = sample | {"format": 2}
    if sample["game"] == "allegra":  # These samples are older than the option, or left it out at its default.
        migrated["options"] = {"knocking": True} | sample["options"]
    for game in (load_record(path.read_bytes()), load_link(path.with_suffix(".link").read_text())):
        assert {"round_scores": game.round_scores, "winners": game.winners} == sample["result"]
        assert json.loads(game.record()) == migrated


@pytest.mark.parametrize("name", GAMES)
def test_a_record_is_written_in_the_current_format_and_read_in_any(name):
    record = new_game(name, 2).record()
    assert json.loads(record)["format"] == 2
    for number in (1, 2):
        assert load_record(json.dumps(json.loads(record) | {"format": number})).record() == record


@pytest.mark.parametrize("name", GAMES)
def test_the_shipped_puzzles_keep_their_seed_and_moves(name):
    for line in (folder_of(name) / "puzzles.jsonl").read_text(encoding="utf-8").splitlines():
        shipped, written = json.loads(line), json.loads(load_record(line).record())
        assert shipped["options"].items() <= written["options"].items()
        assert written == shipped | {"format": 2, "options": written["options"]}


def test_a_record_writes_every_option_and_a_joker_as_x():
    deck = ["x"] * 5 + [*range(1, 14)] * 8
    assert json.loads(new_game("abluxxen", 3, 7, decks=[deck]).record()) == {
        "format": 2,
        "game": "abluxxen",
        "players": 3,
        "seed": 7,
        "options": {"first": 0, "rounds": 1, "bonus_draw": False},
        "decks": [["X"] * 5 + deck[5:]],
        "moves": [],
    }


@pytest.mark.parametrize("name", GAMES)
def test_a_record_is_written_as_the_json_module_would_write_it(name):
    game, chance = new_game(name, 3, 7), Random(1)
    while game.to_move is not None:
        fields = json.loads(game.record())
        assert (json.dumps(fields), tuple(fields["moves"])) == (game.record(), game.moves)
        game.play(chance.choice(game.legal_moves()))


def test_options_decks_and_moves_may_be_left_out():
    assert load_record(without("moves")).record() == new_game("allegra", 2, 7).record()


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("\ufeff" + changed(), id="byte-order mark"),
        pytest.param(json.dumps(RECORD, indent="\t").replace("\n", "\r\n") + "\r\n", id="CRLF"),
        pytest.param(json.dumps(dict(reversed(RECORD.items()))), id="keys in any order"),
        pytest.param(changed(moves=[" FLIP  A1 ", "Flip\tb2"]), id="moves as typed"),
        *[
            pytest.param(changed().encode(encoding), id=encoding)
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
        ],
    ],
)
def test_what_an_editor_or_a_person_does_to_a_record_is_accepted(text):
    assert load_record(text).record() == load_record(changed()).record()


def test_unknown_keys_are_kept_through_play_and_copies():
    further = {"names": ["Dóra", 'Олена "<b>"', "\ud83d", "[" * 200], "": None, "x": {"y": [1.5, True]}}
    record = played_out(load_record(changed(**further)).copy()).record()
    assert further.items() <= json.loads(record.encode()).items()
    assert "Dóra" in record


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "A record is text"),
        (RECORD, "A record is text"),
        (" \n", "empty"),
        (b"\xff\xfe\xfd", "neither UTF-8 nor UTF-16"),
        ('{\n"format": }', "line 2, column 11"),
        ("[1]", "JSON object"),
        *[(without(key), f"lacks the key '{key}'") for key in ("format", "game", "players", "seed")],
        ('{"format": 3}', "newer release"),
        *[
            (changed(format=value), "format must be a whole number from 1 to 2")
            for value in (0, "1", True, 1.0, None)
        ],
        (changed(game="Golf"), "game must be"),
        (changed(players=True), "players must be"),
        (changed(seed=1e3), "seed must be"),
        (changed(options=[]), "options must"),
        (changed(options={"colour": 1}), "no option 'colour'"),
        (changed(options={"rounds": True}), "rounds must be"),
        (changed(decks=[[1]]), "decks[0]"),
        (changed(moves="flip a1"), "moves must be a list"),
        (
            changed(moves=["flip a1", "flip a1"]),
            "move 2, 'flip a1', is illegal. That card is already face up.",
        ),
        (changed(moves=[7]), "move 1, 7,"),
        (with_raw("seed", 8), "key 'seed' twice"),
        (with_raw("note", "NaN"), "key 'note'"),
        pytest.param(changed().replace(": 7", ": " + "7" * 900_000), "seed must be", id="a huge number"),
        pytest.param("[" * 900_000, "nested too deeply", id="a deep list"),
        pytest.param(with_raw("note", "[" * 100 + "]" * 100), "nested too deeply", id="a deep further key"),
        pytest.param("[]" * 200 + '"\\' * 400_000, "not valid JSON", id="an endless string"),
        pytest.param(changed(moves=["nonsense"] * 50_001), "limit is 50000", id="too many moves"),
        pytest.param(changed().ljust(1_000_001), "is 1000000", id="too many bytes"),
        pytest.param(with_raw("note", f'"{"é" * 500_000}"'), "is 1000000", id="bytes, not letters"),
    ],
)
def test_a_bad_record_is_refused_with_the_cause(text, cause):
    with pytest.raises(RecordError, match=re.escape(cause)):
        load_record(text)


def test_a_record_at_every_limit_loads():
    moves = ["flip b1", "flip c2"] * 2 + ["take", "swap b1"] * 24_998
    text = changed(moves=moves, note=json.loads("[" * 99 + "]" * 99)).ljust(1_000_000)
    assert len(load_record(text).moves) == 50_000


WHOLE = [played_out(new_game(name, 3, options={"rounds": 1})).record() for name in GAMES]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-2, 15) | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)


def assert_refused_or_sound(text):
    try:
        game = load_record(text)
    except RecordError as error:
        assert 0 < len(str(error)) < 300
        assert "\n" not in str(error)
    else:
        assert views(load_record(game.record())) == views(game)


@seeded(200)
@given(st.sampled_from(WHOLE), st.integers(0, 400), st.integers(0, 20), st.binary(max_size=4))
def test_mangled_bytes_raise_only_record_error(record, start, length, junk):
    assert_refused_or_sound(record[:start].encode() + junk + record[start + length :].encode())


@seeded(200)
@given(st.sampled_from(WHOLE), st.data(), JSON)
def test_mangled_values_raise_only_record_error(record, data, junk):
    fields = json.loads(record) | {"decks": []}
    part = data.draw(st.sampled_from([fields, fields["options"], fields["moves"]]))
    part[data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))] = junk
    assert_refused_or_sound(json.dumps(fields))
