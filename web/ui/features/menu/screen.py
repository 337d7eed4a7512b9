"""The menu."""

from ui.features.menu import entries, form
from ui.features.menu.choices import Choices
from ui.features.menu.fields import FieldError
from ui.kit import markup as h
from ui.kit.scene import Scene, part, slot
from ui.services.context import AppContext
from ui.shell import offline
from ui.shell.screen import Screen
from ui.table.catalogue.rulebook import Variant


class MenuScreen(Screen[AppContext]):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.choices = self._remembered()
        self._invalid: tuple[str, ...] = ()
        """The fields that kept the game from starting, until they are put right."""

    def _remembered(self) -> Choices:
        return Choices({**self.app.library.menu_fields, "seed": self.app.library.deal_number})

    def resume(self) -> None:
        """An import may have changed what the device remembers."""
        self.choose(self._remembered())

    def storage_is_back(self) -> None:
        self.resume()
        if self.app.router.route.kind == "id" and not self.app.dialog:
            self.app.router.reload()

    def choose(self, choices: Choices) -> None:
        self.choices = choices
        if self._error() is None:
            self._invalid = ()

    def point_out(self, error: FieldError) -> None:
        self._invalid = error.fields
        self.app.page.effect("focus_field", name=error.fields[0])

    def _error(self) -> FieldError | None:
        errors = self.choices.errors() if self._invalid else ()
        return next((error for error in errors if error.fields == self._invalid), None)

    def variant_of(self, game: str) -> Variant:
        return Choices(self.choices.fields | {"game": game}).variant()

    def draw(self) -> Scene:
        library = self.app.library
        library.leave_hint()
        unfinished = library.games.unfinished
        lead = entries.continue_button(unfinished[0], len(unfinished) - 1) if unfinished else None
        return menu_scene(
            self.choices,
            lead,
            self.app.settings.sound,
            self.app.pace,
            welcome=library.lead == "welcome",
            error=self._error(),
        )


def menu_scene(
    choices: Choices,
    lead: h.Node,
    sound: bool,
    pace: float | None,
    *,
    welcome: bool,
    error: FieldError | None = None,
) -> Scene:
    parts = {
        "menu-head": entries.heading(sound),
        "menu-lead": h.rendered(h.div("#menu-lead")[lead]),
        "menu-games": form.game_picker(choices.game),
        "menu-ways": entries.other_ways(choices.game, welcome),
        "menu-setup": form.setup(choices, pace, error),
        "menu-foot": form.foot(choices.game, None if pace is None else choices.minutes(pace)),
    }
    return Scene(_frame(), parts)


@part
def _frame() -> h.Node:
    return h.main("#menu.menu")[
        h.form("#menu-form", data_submit="menu.play", novalidate=True, autocomplete="off")[
            h.div(".menu-body")[
                slot("menu-head"),
                h.div(".menu-side")[
                    slot("menu-lead"),
                    slot("menu-games"),
                    slot("menu-ways"),
                    h.div(".menu-links")[entries.links(), offline.status()],
                ],
                slot("menu-setup"),
            ],
            slot("menu-foot"),
        ]
    ]
