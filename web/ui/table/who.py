"""Choosing who plays alone, as in puzzles and the daily deal."""

from collections.abc import Callable, Collection, Sequence

from ui.kit import markup as h
from ui.kit.art import animal_face, icon
from ui.kit.i18n import _
from ui.kit.widgets import action
from ui.services.context import AppContext
from ui.services.match import ANIMALS, LONGEST_NAME, clean_name
from ui.services.storage.people import Person
from ui.shell.screen import Dialog


def person_buttons(people: Sequence[Person], chosen: Collection[Person] | None, do: str) -> h.Node:
    """A tap sends the action with the person's token."""
    return [
        h.button(
            action(do, person.token),
            id=f"{do.replace('.', '-')}-{person.token}",
            type="button",
            aria_pressed=None
            if chosen is None
            else str(any(person.key == each.key for each in chosen)).lower(),
        )[animal_face(person.animal), h.span[person.label]]
        for person in people
    ]


def person_picker(app: AppContext, label: str, chosen: Person | None) -> h.Node:
    """Its actions are `person` and `new_person`."""
    return h.div(".people", role="group", aria_label=label)[
        person_buttons(app.library.candidates(), [chosen] if chosen else [], "person"),
        h.button("#new-person.other", action("new_person"), type="button")[
            icon("plus"), h.span[_("Someone else")]
        ],
    ]


def name_form(do: str, label: str, submit: str, name: str = "", error: str = "") -> h.Node:
    return h.form(".share-code.name-form", data_submit=do, novalidate=True)[
        h.label(for_="person-name")[label],
        h.input(
            "#person-name.field",
            type="text",
            name="name",
            value=name,
            maxlength=LONGEST_NAME,
            autocomplete="off",
            spellcheck="false",
            dir="auto",
            data_input="type_name",
            aria_invalid="true" if error else None,
        ),
        h.button(".btn.go", type="submit")[submit],
    ], h.p(".fault", role="alert")[error] if error else None


class NewPersonDialog(Dialog[AppContext]):
    is_nested = True

    def __init__(self, app: AppContext, then: Callable[[Person], None]) -> None:
        super().__init__(app)
        self._then, self._typed, self._is_missing = then, "", False

    def resume(self) -> None:
        self.app.page.effect("focus_field", name="person-name")

    def title(self) -> str:
        return _("Who is playing?")

    def body(self) -> h.Node:
        error = _("Type a name first.") if self._is_missing else ""
        return name_form("add_person", _("Your name"), _("Continue"), self._typed, error)

    def on_type_name(self, value: str) -> None:
        self._typed, self._is_missing = value, False

    def on_add_person(self, fields: dict[str, str]) -> None:
        people, name = self.app.library.people, clean_name(fields.get("name", ""))
        self._is_missing = not name
        if name:
            animals = [person.animal for person in people.everyone]
            person = people.stored(Person((), name, min(ANIMALS, key=animals.count)))
            self.app.close_top()
            self._then(person)
