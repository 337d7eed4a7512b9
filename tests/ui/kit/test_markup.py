"""The builder of HTML."""

from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markupsafe import Markup

from ui.kit import markup as h


@pytest.mark.parametrize(
    ("node", "written"),
    [
        (h.p, "<p></p>"),
        (h.p("#one.a.b", lang="de")["x", h.b[3]], '<p id="one" class="a b" lang="de">x<b>3</b></p>'),
        (h.i(class_=["a", "", {"b": True, "c": False}]), '<i class="a b"></i>'),
        (h.i(class_={"c": False}), "<i></i>"),
        (h.input({"data-x": 0}, checked=True, disabled=False, name=None), '<input data-x="0" checked>'),
        (h.label(for_="a", aria_label=""), '<label for="a" aria-label=""></label>'),
        ([None, True, False, 0, ["a", (letter for letter in "bc")]], "0abc"),
        (h.p[Markup("<br>"), "<br>"], "<p><br>&lt;br&gt;</p>"),
        (h.p(title=Markup('"<br>')), '<p title="&#34;&lt;br&gt;"></p>'),
    ],
)
def test_nodes_are_written_as_html(node, written):
    assert h.rendered(node) == written and isinstance(h.rendered(node), Markup)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("<>&\"'=/ #;amp39é"))
def test_text_stays_text(text):
    tags, words = [], []
    parser = HTMLParser()
    parser.handle_starttag = lambda *tag: tags.append(tag)
    parser.handle_data = words.append
    parser.feed(h.rendered(h.p(title=text, class_=["a", {f"b{text}": True}])[text]))
    assert tags == [("p", [("title", text), ("class", f"a b{text}")])] and "".join(words) == text


def test_mistakes_are_refused():
    with pytest.raises(TypeError, match="<br> cannot have children"):
        h.br["text"]
    with pytest.raises(TypeError, match="not iterable"):
        list(h.p)
    with pytest.raises(AttributeError, match="not the name of an HTML element"):
        h.Div["text"]
