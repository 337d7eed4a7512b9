"""What shows while Python loads, and if it cannot. The build draws it; `start/screen.js` drives it."""

from ui.kit import markup as h
from ui.kit.art import lynx
from ui.kit.i18n import _

OLDEST_BROWSERS = {"Safari": "16.4", "Chrome": "112", "Firefox": "121"}
"""The bundler's targets too. `start/support.js` turns away what is older."""


def start_screen() -> h.Node:
    return [h.main("#start-intro.results"), _progress(), _failure()]


def _progress() -> h.Element:
    return h.div(".start-progress", role="status")[
        lynx(),
        h.progress(value="0", aria_labelledby="start-label"),
        h.span("#start-label")[_("Loading the game…")],
        h.p(".start-unwatched")[h.b[_("The game couldn’t start")], h.a(href="")[_("Try again")]],
        h.noscript[h.p[_("This game needs JavaScript. Switch it on and reload the page.")]],
    ]


def _failure() -> h.Element:
    oldest = ", ".join(f"{name} {version}" for name, version in OLDEST_BROWSERS.items())
    reasons = {
        "connection": _("The connection dropped while the game was loading. Check that you’re online."),
        "missing": _(
            "Part of the game is missing from this site. If that keeps happening, tell the site’s owner."
        ),
        "damaged": _("Part of the game arrived damaged. If that keeps happening, tell the site’s owner."),
        "file": _(
            "The game can’t run straight from a file. Upload its folder to a web host and open it there."
        ),
        "sandbox": _(
            "This page doesn’t let the game load. Its owner can fix that: the game’s host "
            "must send the header Access-Control-Allow-Origin: *."
        ),
        "webassembly": _(
            "This browser has WebAssembly switched off, and the game needs it. "
            "On an iPad or iPhone in Lockdown Mode, allow this site in the website settings."
        ),
        "browser": _(
            "This browser is too old for the game. Update it, or use one of these or newer: {browsers}."
        ).format(browsers=oldest),
        "stalled": _("This is taking much too long. Try closing some other tabs."),
        "crashed": _("Something went wrong while the game was starting. Your saved games are safe."),
    }
    return h.div(".start-failure")[
        h.div(".start-card", role="alert")[
            h.h1[_("The game couldn’t start")],
            [h.p(data_reason=reason, hidden=True)[text] for reason, text in reasons.items()],
            h.code,
            h.button(type="button")[_("Try again")],
        ]
    ]
