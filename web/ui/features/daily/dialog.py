"""A day's deals, and the calendar that leads to other days."""

from collections.abc import Mapping
from datetime import date, timedelta

from ui.features.daily.days import Days, draw_calendar
from ui.features.daily.deal import daily_match, has_par, result_line, result_text
from ui.features.daily.par import Pars
from ui.kit import markup as h
from ui.kit.art import icon
from ui.kit.i18n import _, ngettext, number, translated
from ui.kit.widgets import button
from ui.services.context import AppContext
from ui.services.match import Player, clean_name, day_of
from ui.services.storage.requests import UNREADABLE
from ui.services.storage.summaries import Summary
from ui.shell.route import Route
from ui.shell.screen import Dialog
from ui.table.catalogue import GAMES
from ui.table.listing import game_panel, written_date


def begin(app: AppContext, days: Days, game: str, day: date, via: Route | None = None) -> None:
    """Or go back to the attempt. Whoever has deleted one knows the cards."""
    attempt = days.attempt(day, game)
    if attempt and attempt.id:
        app.resume(attempt.id, via)
        return
    match = daily_match(game, day, _first_person(app.library.menu_fields))
    match.assisted = attempt is not None
    app.play_or_resume(match, via)


def copy_result(app: AppContext, attempt: Summary) -> None:
    day = day_of(attempt.origin)
    if day is None or (experts := app.one(Pars).game(attempt.game, day)) is None:
        app.notices.show(_("The expert is playing your cards, for the par…"), brief=True)
        return
    par = _("Par, the expert’s score: {par}.").format(par=number(experts.totals[0])) * has_par(attempt)
    link = Route({"show": "daily", "game": attempt.game, "date": str(day)}).to_url()
    app.page.effect("copy", text=result_text(attempt, par), address=f"index.html{link}")


class DailyDialog(Dialog[AppContext]):
    wide = True

    def __init__(self, app: AppContext, days: Days, today: date) -> None:
        super().__init__(app)
        self._days, self._today, self._day, self._month = days, today, today, today.replace(day=1)

    def title(self) -> str:
        return _("Daily deal")

    def body(self) -> h.Node:
        text = _("{date}: a short game against three bots, with the same cards for everyone.")
        streak = self._days.streak(self._today)
        return h.div(".daily")[
            h.div("#deals")[
                h.p[text.format(date=written_date(self._day))], [self._panel(game) for game in GAMES]
            ],
            h.div[
                h.p[h.b[ngettext("Streak: {count} day", "Streak: {count} days", streak).format(count=streak)]]
                if self._days.complete
                else None,
                draw_calendar(self._days, self._month, self._day, self._today),
                h.p[
                    h.small[
                        _(
                            "A day counts if you finish one of its deals on that day. Past days can be "
                            "played, but do not mend a streak."
                        )
                    ]
                ],
            ],
        ]

    def _panel(self, game: str) -> h.Node:
        attempt, par = self._days.attempt(self._day, game), ""
        if attempt is None:
            text = _("Not played yet.") if self._days.complete else translated(UNREADABLE)
            buttons = [button(_("Play"), "begin", game, picture=icon("play"), main=True)]
        elif attempt.is_over:
            text = result_line(attempt)
            par = self.app.one(Pars).told(game, self._day, attempt.totals[0]) if has_par(attempt) else ""
            buttons = [button(_("Copy result"), "copy", game, picture=icon("copy"), main=True)]
            if attempt.id:
                buttons.append(button(_("Scores"), "menu.resume", attempt.id, picture=icon("scores")))
        elif attempt.id:
            text = _("You have begun this one.")
            buttons = [button(_("Continue"), "menu.resume", attempt.id, picture=icon("play"), main=True)]
        else:
            text = _("You began this one and deleted it, so a new game counts as assisted.")
            buttons = [button(_("Play"), "begin", game, picture=icon("play"), main=True)]
        return game_panel(game, h.p[text, h.br if par else None, par], h.div(".buttons")[buttons])

    def on_begin(self, arg: str) -> None:
        begin(self.app, self._days, arg, self._day)

    def on_copy(self, arg: str) -> None:
        if attempt := self._days.attempt(self._day, arg):
            copy_result(self.app, attempt)

    def on_day(self, arg: str) -> None:
        self._day = date.fromisoformat(arg)
        self.app.page.effect("reveal", element="deals")

    def on_month(self, arg: str) -> None:
        month = (self._month + timedelta(31 if int(arg) > 0 else -1)).replace(day=1)
        self._month = min(month, self._today.replace(day=1))


def _first_person(fields: Mapping[str, str]) -> Player:
    seat = next((n for n in range(6) if fields.get(f"kind-{n}") == "human"), 0)
    name, animal, language, helped = (
        fields.get(f"{key}-{seat}", "") for key in ("name", "animal", "language", "help")
    )
    return Player(clean_name(name), language=language, animal=int(animal or seat), steady_help=helped == "on")
