"""House rules. Each is declared once, on its field: `bonus_draw: Annotated[bool, Switch(...)] = False`.

Its check and errors, its place in the menu and its line in the rules all follow from that.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple, TypeAlias, get_type_hints

from knocksnatch._core.checks import listing, one_of, whole_number
from knocksnatch._core.message import message, quoted
from knocksnatch._core.rules import Options, Rules


class Switch(NamedTuple):
    label: str
    rule: str
    """What holds when the option is not at its default."""
    detail: str = ""

    def checked(self, name: str, value: object) -> bool:
        if not isinstance(value, bool):
            raise ValueError(
                message("{name} must be true or false, not {value}.", name=name, value=quoted(value))
            )
        return value


class ChoiceOption(NamedTuple):
    label: str
    rules: Mapping[int | str, str]
    """The rule that holds for each value but the default."""
    values: Mapping[int | str, str]
    """The allowed values, each with its label."""
    detail: str = ""

    def checked(self, name: str, value: object) -> int | str:
        return one_of(name, value, self.values)


class Numbers(NamedTuple):
    label: str
    rule: str
    each_for: range
    """The card values that have a number."""
    most: int
    least_sum: Callable[[int], int]
    """The smallest allowed sum of the numbers, given the number of players."""
    detail: str = ""

    def checked(self, name: str, value: object) -> tuple[int, ...]:
        given, needed = listing(name, value), len(self.each_for)
        if len(given) != needed:
            raise ValueError(
                message(
                    "{name} needs {needed} numbers, one for each value, not {found}.",
                    name=name,
                    needed=needed,
                    found=len(given),
                )
            )
        return tuple(whole_number(f"{name}[{index}]", each, 0, self.most) for index, each in enumerate(given))


HouseRule: TypeAlias = Switch | ChoiceOption | Numbers


@cache
def house_rules(rules: Rules) -> dict[str, HouseRule]:
    """Every option but `first` and `rounds`, the long rows of numbers last."""
    hints = get_type_hints(type(rules.default_options), include_extras=True)
    declared = [
        (name, hint.__metadata__[0]) for name, hint in hints.items() if name not in ("first", "rounds")
    ]
    return dict(sorted(declared, key=lambda option: isinstance(option[1], Numbers)))


def checked_options(rules: Rules, players: int, given: object) -> Options:
    if not isinstance(given, Mapping):
        raise ValueError(message("options must map names to values, not {value}.", value=quoted(given)))
    values = rules.default_options._asdict()
    for name, value in given.items():
        if name not in values:
            raise ValueError(
                message(
                    "{game} has no option {name}. Its options are: {known}.",
                    game=rules.name,
                    name=quoted(name),
                    known=", ".join(values),
                )
            )
        declared = house_rules(rules).get(name)
        values[name] = declared.checked(name, value) if declared else value
    values["first"] = whole_number("first", values["first"], 0, players - 1)
    values["rounds"] = whole_number("rounds", values["rounds"], 1, rules.most_rounds)
    options = type(rules.default_options)(**values)
    rules.check_options(players, options)
    return options
