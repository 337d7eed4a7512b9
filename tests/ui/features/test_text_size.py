"""The setting "Larger text", as it is stored. How it looks is measured in a browser."""

import json

import pytest

from tests.ui.device import Device
from tests.ui.matches import played
from tests.ui.shell import seated


def test_it_outlasts_a_reload():
    device = Device()
    tab = device.open().tap("settings.open").tap("settings.large_text")
    assert tab.last("text_size")["large"] and tab.last("hint")["large"]
    tab = device.open().send("resize", width=390, height=844)
    assert tab.last("text_size")["large"] and tab.app.size == (390, 844, 1.25, 0)
    tab.tap("settings.open").tap("settings.large_text")
    assert not tab.last("text_size")["large"] and not tab.last("hint")["large"]
    assert not device.open().last("text_size")["large"]


@pytest.mark.parametrize("value", [1, "true", None])
def test_a_value_that_is_no_switch_leaves_it_off(value):
    device = Device()
    device.preferences["settings"] = json.dumps({"format": 1, "large_text": value})
    assert device.open().app.settings.large_text is False


def test_a_picture_for_a_blog_does_not_follow_it():
    game = played("golf").game
    shells = [seated(game, "human,easy", large_text=large) for large in (False, True)]
    assert shells[0].html() != shells[1].html()
    for shell in shells:
        shell.tap("share.open").send("codes_written", address="a", element="e", frame="f").tap("blog")
    plain, large = ([each for each in shell.effects if each["do"] == "make_picture"] for shell in shells)
    assert plain == large != []
