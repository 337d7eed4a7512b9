"""Who plays at this device. Games and results name a person by an id, so they follow a change of name.

Entries with the same name are one person. That is how two devices agree, and how two people are merged.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from ui.kit.i18n import LANGUAGES, isolated, page_language
from ui.services.match import DAILY, HUMAN, LESSON, Match, Player, animal_name, animals_of, clean_name, new_id
from ui.services.seating import (
    Players,
    animal_in,
    has_namesake,
    name_key,
    told_apart,
    with_animal,
    with_player,
)
from ui.services.storage.collection import Change
from ui.services.storage.fields import Fields, FieldsCollection, latest_of, read_fields
from ui.services.storage.requests import Copy, Storage
from ui.services.storage.stored import field, of_format, parsed

PERSON_FORMAT = 1
_FORMERLY = "was "
"""Begins the field for each earlier name, by which an old export still finds the person."""


class Person(NamedTuple):
    ids: tuple[str, ...]
    """Empty for someone who is not stored yet."""
    name: str
    """Empty for someone who goes by their animal."""
    animal: int
    language: str = ""
    hints: bool = False
    """They always show."""

    @property
    def id(self) -> str:
        return self.ids[0] if self.ids else ""

    @property
    def key(self) -> str:
        return name_key(self.name or animal_name(self.animal))

    @property
    def label(self) -> str:
        return isolated(self.name) or animal_name(self.animal)

    @property
    def player(self) -> Player:
        return Player(
            self.name, HUMAN, self.language, animal=self.animal, steady_help=self.hints, person=self.id
        )


def _person(ids: Iterable[str], fields: Fields) -> Person:
    return Person(tuple(sorted(ids)), *(fields.values[name] for name in Person._fields[1:]))


class _Index(NamedTuple):
    made_for: object
    by_key: dict[str, Person]
    by_id: dict[str, Person]
    by_former_key: dict[str, Person]


class People(FieldsCollection):
    prefix = "person:"
    is_quiet = False

    def __init__(self, storage: Storage, changed: Callable[[Change], None]) -> None:
        super().__init__(storage, changed)
        self._last_index = _Index(None, {}, {}, {})

    def read(self, entry_id: str, copy: Copy) -> Fields:
        entry = of_format(parsed(copy["text"]), PERSON_FORMAT)
        fields = field(entry, "fields", dict)
        if animal_in(fields.get("animal")) is None:
            raise ValueError("A person has one of the animals.")
        values = {name: True for name in fields if name.startswith(_FORMERLY)} | {
            "name": clean_name(field(fields, "name", str)),
            "animal": fields["animal"],
            "language": fields["language"] if field(fields, "language", str) in LANGUAGES else "",
            "hints": field(fields, "hints", bool),
        }
        return read_fields(values, entry)

    def write(self, entry_id: str, value: Fields) -> Copy:
        entry = {"format": PERSON_FORMAT, "fields": value.values, "changed": value.changed}
        return Copy(text=json.dumps(entry, sort_keys=True))

    # Who is who

    @property
    def _index(self) -> _Index:
        if self._last_index.made_for != (self.edition, page_language()):
            namesakes: dict[str, dict[str, Fields]] = {}
            for entry_id, fields in sorted(self.all().items()):
                namesakes.setdefault(_person((), fields).key, {})[entry_id] = fields
            index = self._last_index = _Index((self.edition, page_language()), {}, {}, {})
            for key, entries in sorted(namesakes.items()):
                fields = latest_of([*entries.values()])
                person = index.by_key[key] = _person(entries, fields)
                if not person.name:  # A typed "Owl" may have brought another animal.
                    unnamed = (each for each in entries.values() if not each.values["name"])
                    person = index.by_key[key] = person._replace(animal=next(unnamed).values["animal"])
                index.by_id.update(dict.fromkeys(entries, person))
                former = (
                    name.removeprefix(_FORMERLY) for name in fields.values if name.startswith(_FORMERLY)
                )
                index.by_former_key.update(dict.fromkeys(former, person))
        return self._last_index

    @property
    def everyone(self) -> list[Person]:
        """In the order of their names."""
        return [*self._index.by_key.values()]

    def by_id(self, person_id: str) -> Person | None:
        return self._index.by_id.get(person_id)

    def by_name(self, name: str, animal: int = 0) -> Person | None:
        return self._index.by_key.get(Person((), name, animal).key)

    def of(self, players: Players, seat: int) -> Person | None:
        """Whose seat it is, even while a bot stands in. None for a guest, and for someone who was removed."""
        player = players[seat]
        if player.person or player.guest:
            return self.by_id(player.person)
        stranger = Person((), player.name, animals_of(players)[seat], player.language, player.steady_help)
        return self.known_as(stranger)

    def known_as(self, stranger: Person) -> Person:
        """For a name from the past: whoever has it or once had it, or else the stranger."""
        return self._index.by_key.get(stranger.key) or self._index.by_former_key.get(stranger.key) or stranger

    def with_results(self, players: Players) -> dict[int, Person]:
        """By seat, those whom a game counts for. Two who have since been merged count once."""
        found: dict[int, Person] = {}
        for seat, player in enumerate(players):
            if player.is_human and (person := self.of(players, seat)) and person not in found.values():
                found[seat] = person
        return found

    def renamed(self, players: Players) -> Players:
        for seat, player in enumerate(players):
            if player.person and (person := self.by_id(player.person)) and person.name != player.name:
                named = with_player(players, seat, player._replace(name=person.name))
                players = players if has_namesake(named, seat) else named
        return players

    # Changes

    def stored(self, person: Person) -> Person:
        """The person of that name, who is added if there is none."""
        if person.key not in self._index.by_key:
            self.put(new_id(), Fields(dict(zip(Person._fields[1:], person[1:], strict=True))))
        return self._index.by_key[person.key]

    def edit(self, person: Person, **changes: Any) -> None:
        if person.name and name_key(changes.get("name", person.name)) != person.key:
            changes[_FORMERLY + person.key] = True
        for person_id in person.ids:
            self.change(person_id, changes)

    def unite(self, person: Person, other: Person) -> None:
        """The first becomes the other."""
        self.edit(person, **dict(zip(Person._fields[1:], other[1:], strict=True)))

    def identify(self, match: Match) -> Players:
        """Each person's seat that has only a name gets that name's person. A lesson counts for nobody."""
        players = match.players
        for seat, player in enumerate(players):
            is_theirs = player.is_human or (seat == 0 and match.origin.startswith(DAILY))
            if is_theirs and not (player.person or match.origin.startswith(LESSON)):
                person = self.of(players, seat)
                players = with_player(
                    players, seat, player._replace(person=self.stored(person).id if person else "")
                )
        return players

    def sitting_down(self, players: Players) -> Players:
        """For a new table, where a name means whoever has it now."""
        for seat, (player, animal) in enumerate(zip(players, animals_of(players), strict=True)):
            if player.is_human and not player.guest:
                typed = Person((), player.name, animal, player.language, player.steady_help)
                person = self.by_id(player.person) or self.stored(typed)
                self.send(person.id)  # Another tab may have removed them.
                players = with_player(players, seat, player._replace(person=person.id))
        return players

    def seated(self, players: Players, seat: int, person: Person, with_own_animal: bool = False) -> Players:
        """A position keeps its animals, which a picture or a text about it may name."""
        others = tuple(
            each._replace(name="", guest=False, person="") if name_key(each.name) == person.key else each
            for each in players
        )
        players = with_player(others, seat, person.player._replace(animal=players[seat].animal))
        return with_animal(players, seat, person.animal) if with_own_animal else players

    def from_elsewhere(self, players: Players, person: Person) -> Players:
        """Seats that were named in a link. A sole player is this person, and a strange name is a guest's."""
        guests = tuple(
            Player(
                each.name,
                each.kind,
                guest=bool(each.name and not self.by_name(each.name)),
                animal=each.animal,
            )
            for each in players
        )
        humans = [seat for seat, player in enumerate(players) if player.is_human]
        return self.seated(guests, humans[0], person) if len(humans) == 1 else told_apart(guests)

    def without_strange_ids(self, players: Players) -> Players:
        """A single game from another device comes without its people, so their names must do."""
        return tuple(each if self.by_id(each.person) else each._replace(person="") for each in players)


def seats_in_menu(fields: Mapping[str, str]) -> dict[int, Person]:
    """The people in the menu's form, as they were entered."""
    count = fields.get("seats", "")
    found = {}
    for seat in range(int(count) if count in tuple("23456") else 3):
        if fields.get(f"kind-{seat}", "" if seat else HUMAN) == HUMAN:
            animal, language = fields.get(f"animal-{seat}", ""), fields.get(f"language-{seat}", "")
            found[seat] = Person(
                (),
                clean_name(fields.get(f"name-{seat}", "")),
                int(animal) if animal in tuple("012345") else seat,
                language if language in LANGUAGES else "",
                fields.get(f"help-{seat}") == "on",
            )
    return found
