"""Controls that every screen uses. `do` names the action that a tap sends, and `arg` goes with it."""

import re
from collections.abc import Mapping

from ui.kit import markup as h
from ui.kit.art import icon
from ui.kit.i18n import _
from ui.kit.scene import part

_TILE = re.compile("\u2068(.*?)\u2069")


def as_tile(text: str) -> str:
    """Marks cards within a sentence. The marks are invisible where it stays plain text."""
    return f"\u2068{text}\u2069"


def with_tiles(sentence: str) -> h.Node:
    return [
        h.span(".tile-word")[text] if index % 2 else text for index, text in enumerate(_TILE.split(sentence))
    ]


def without_tiles(sentence: str) -> str:
    return _TILE.sub(r"\1", sentence)


def letters_in_words() -> dict[str, str]:
    return {"A": _("ace"), "J": _("jack"), "Q": _("queen"), "K": _("king"), "X": _("joker")}


def for_speech(sentence: str) -> str:
    words = letters_in_words()
    return _TILE.sub(lambda tile: " ".join(words.get(card, card) for card in tile[1].split()), sentence)


def action(do: str, arg: str | int | None = None, plays: bool = False) -> dict[str, h.Attribute]:
    """Attributes that make an element send an action. One that `plays` takes the game forward."""
    return {"data-do": do, "data-arg": None if arg is None else str(arg), "data-play": plays}


def tappable(name: str, do: str, arg: str | int | None, live: bool, plays: bool) -> dict[str, h.Attribute]:
    """Attributes of a div that is a button only while it is `live`. At other times a tap is told why not.

    It stays the same element, so that gold rings come and go without a card being laid out again.
    """
    return {"id": name, **action(do, arg, plays), **({"role": "button", "tabindex": 0} if live else {})}


def button(
    label: h.Node,
    do: str,
    arg: str | int | None = None,
    *,
    picture: h.Node = None,
    detail: str = "",
    main: bool = False,
    plays: bool = False,
    **attributes: h.Attribute,
) -> h.Element:
    return h.button(action(do, arg, plays), type="button", class_=["btn", {"go": main}], **attributes)[
        picture, h.span[label, h.small[detail] if detail else None]
    ]


def round_button(
    picture: str, label: str, do: str, arg: str | int | None = None, **attributes: h.Attribute
) -> h.Element:
    return h.button(
        ".round-btn", action(do, arg), type="button", aria_label=label, title=label, **attributes
    )[icon(picture)]


def chooser(
    label: str, do: str, choices: Mapping[str, str], chosen: str, arg: str | int | None = None
) -> h.Element:
    """A drop-down list. A change sends the action with `value`."""
    name = f"choose-{do}-{arg}".replace(".", "-")
    return h.select(
        ".select", id=name, aria_label=label, data_change=do, data_arg=None if arg is None else str(arg)
    )[[h.option(value=value, selected=value == chosen)[text] for value, text in choices.items()]]


def text_area(label: str, do: str, text: str, most: int) -> h.Element:
    """A labelled field of several lines. Typing sends the action with `value`."""
    limit = _("{count} of {most} characters").format(count=len(text), most=most)
    return h.label(".written")[
        h.span[h.b[label], h.small[limit]],
        h.textarea(".field.text-area", id=f"text-{do}", rows=3, maxlength=most, dir="auto", data_input=do)[
            text
        ],
    ]


def switch(label: str, do: str, on: bool, arg: str | int | None = None, detail: str = "") -> h.Element:
    """A labelled on/off row. A tap sends the action."""
    name = f"switch-{do}-{arg}".replace(".", "-")
    return h.button(
        ".setting", action(do, arg), id=name, type="button", role="switch", aria_checked=str(on).lower()
    )[h.span[label, h.small[detail] if detail else None], h.i(".switch")]


def setting(label: str, control: h.Node, detail: str = "") -> h.Element:
    """A labelled row around a `chooser` or another field."""
    return h.label(".setting")[h.span[label, h.small[detail] if detail else None], control]


@part
def step_button(picture: str, label: str, do: str, keys: str, possible: bool) -> h.Node:
    """At the end of the row it is marked, not disabled, so that it keeps the keyboard's focus."""
    return round_button(
        picture,
        label,
        do,
        id=f"go-{do}",
        data_keys=keys,
        data_repeat=True,
        aria_disabled=None if possible else "true",
    )


def slider(name: str, index: int, last: int, label: str, spoken: str) -> h.Node:
    return h.input(
        id=name,
        type="range",
        min=0,
        max=last,
        value=index,
        data_input="slide",
        aria_label=label,
        aria_valuetext=spoken,
    )
