"""The build's step that writes out constant variables."""

import re

from sitebuild.styles import with_constants_inlined
from sitebuild.tools import STATIC, WEB


def test_only_variables_that_nothing_overrides_are_written_out():
    style = ":root{--a: 1px;--b: red}p{--b: blue;--c: 2;top:var(--a);color:var(--b);order:var(--c)}"
    assert with_constants_inlined(style) == style.replace("var(--a)", "1px")


def test_no_variable_that_is_written_out_is_also_set_by_code(site):
    page = site["index.html"].decode()
    tokens = set(re.findall(r"--[\w-]+(?=:)", (STATIC / "css/tokens.css").read_text(encoding="utf-8")))
    written_out = {name for name in tokens if f"var({name})" not in page}
    code = "".join(
        path.read_text(encoding="utf-8") for path in [*WEB.glob("ui/**/*.py"), *STATIC.rglob("*.js")]
    )
    assert "--gold" in written_out and not [name for name in written_out if f"{name}:" in code]
