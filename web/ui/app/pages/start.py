"""What shows while Python loads, and if it cannot. The build draws it; `start/screen.js` drives it."""

from ui.kit import markup as h
from ui.kit.art import lynx
from ui.kit.i18n import _

OLDEST_BROWSERS = {"Safari": "16.4", "Chrome": "112", "Firefox": "121"}
"""The bundler's targets too. `start/support.js` turns away what is older."""


def start_screen() -> h.Node:
    return [_progress(), _failure()]


def _progress() -> h.Element:
    return h.div(".start-progress", role="status")[
        lynx(),
        h.progress(value="0", aria_labelledby="start-label"),
        h.span("#start-label")[_("Loading the game…")],
        h.p(".start-unwatched")[h.b[_("The game could not start")], h.a(href="")[_("Try again")]],
        h.noscript[h.p[_("This game needs JavaScript. Switch it on and load the page again.")]],
    ]


def _failure() -> h.Element:
    oldest = ", ".join(f"{name} {version}" for name, version in OLDEST_BROWSERS.items())
    reasons = {
        "connection": _("The connection was lost before the game had loaded. Check that you are online."),
        "missing": _("The site did not send one of the game’s files. If this lasts, tell the site’s owner."),
        "damaged": _("One of the game’s files arrived damaged. If this lasts, tell the site’s owner."),
        "file": _("The game cannot run from a file. Upload its folder to a web host, and open it there."),
        "sandbox": _(
            "This frame is sandboxed, so the game’s host must send the header Access-Control-Allow-Origin: *."
        ),
        "webassembly": _(
            "This browser has WebAssembly switched off, and the game needs it. "
            "On an iPad or iPhone in Lockdown Mode, allow this site in the website settings."
        ),
        "browser": _(
            "This browser is too old for the game. Update it, or try another one. "
            "The oldest that will do: {browsers}."
        ).format(browsers=oldest),
        "stalled": _("Starting is taking far too long. Closing other tabs may help."),
        "crashed": _("Something went wrong while the game was starting. Your saved games are untouched."),
    }
    return h.div(".start-failure")[
        h.div(".start-card", role="alert")[
            h.h1[_("The game could not start")],
            [h.p(data_reason=reason, hidden=True)[text] for reason, text in reasons.items()],
            h.code,
            h.button(type="button")[_("Try again")],
        ]
    ]
