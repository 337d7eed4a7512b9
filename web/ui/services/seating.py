"""Who sits where, and under which name. The statistics know people by their names alone."""

from collections.abc import Iterable, Sequence
from itertools import count
from unicodedata import normalize

from ui.services.match import ANIMALS, HUMAN, LONGEST_NAME, STAND_IN, Player, names_of

Players = tuple[Player, ...]


def person_of(name: str) -> str:
    """Names are one person's if they differ only in letter case, or in how an accent was typed."""
    return normalize("NFC", name).casefold()


def with_player(players: Players, seat: int, player: Player) -> Players:
    return (*players[:seat], player, *players[seat + 1 :])


def animal_in(value: object) -> int | None:
    return value if type(value) is int and value in ANIMALS else None


def with_own_animals(players: Players) -> Players:
    """No two seats share an animal. One that was chosen beats one that only goes with its seat."""
    seats = range(len(players))
    wishes = [(seat, players[seat].animal) for seat in seats if players[seat].animal != seat]
    wishes += [(seat, seat) for seat in seats]
    wishes += [(seat, animal) for seat in seats for animal in ANIMALS]
    given: dict[int, int] = {}
    for seat, animal in wishes:
        if animal is not None and seat not in given and animal not in given.values():
            given[seat] = animal
    return tuple(
        players[seat]._replace(animal=None if given[seat] == seat else given[seat]) for seat in seats
    )


def has_namesake(players: Players, seat: int) -> bool:
    """Whether another person at the table has the name of this one. An animal's name counts too."""
    names = map(person_of, names_of(players))
    people = {index: name for index, name in enumerate(names) if players[index].is_human}
    return seat in people and list(people.values()).count(people[seat]) > 1


def told_apart(players: Players) -> Players:
    """For a new table that nobody was asked about: the later of two namesakes gets a number."""
    for seat in reversed(range(len(players))):
        name, numbers = names_of(players)[seat][: LONGEST_NAME - 2], count(2)
        while has_namesake(players, seat):
            players = with_player(players, seat, players[seat]._replace(name=f"{name} {next(numbers)}"))
    return players


def with_names(players: Players, names: Iterable[tuple[int, str]]) -> Players:
    """Seats that have no name take these."""
    for seat, name in names:
        named = with_player(players, seat, players[seat]._replace(name=players[seat].name or name))
        players = players if has_namesake(named, seat) else named
    return players


def with_help_had(players: Players, copy: Players) -> Players:
    """A seat that had steady help in another copy of the game has had it."""
    return tuple(
        own._replace(assisted=own.assisted or other.assisted)
        for own, other in zip(players, copy, strict=True)
    )


def alone_at(players: Players, seat: int) -> Players:
    """One person takes this seat, and bots play the others."""
    kinds = [STAND_IN if player.is_human else player.kind for player in players]
    kinds[seat] = HUMAN
    return tuple(
        Player(old.name, kind, guest=old.guest, animal=old.animal)
        for old, kind in zip(players, kinds, strict=True)
    )


def at_this_device(players: Players, locals_: Sequence[str]) -> Players:
    """Seats that were named elsewhere. A sole person is the first of those who play here."""
    alone = sum(player.is_human for player in players) == 1
    own = locals_[0] if alone and locals_ else ""
    known = {"", *map(person_of, locals_)}

    def seated(player: Player) -> Player:
        if alone and player.is_human:
            return Player(own, animal=player.animal)
        if person_of(player.name) == person_of(own):
            return Player(kind=player.kind, animal=player.animal)
        guest = person_of(player.name) not in known
        return Player(player.name, player.kind, guest=guest, animal=player.animal)

    return told_apart(tuple(map(seated, players)))


def as_guests(players: Players) -> Players:
    return tuple(player._replace(guest=True) for player in players)
