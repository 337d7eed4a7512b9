"""Speeds up the style sheet. A browser parses a value with `var()` anew for each element that it restyles."""

import re
from collections import Counter

_DECLARATION = re.compile(r"(?<=[{;])\s*(--[\w-]+):\s*([^;}]+)")
_ROOT = re.compile(r"(?:^|(?<=[};])):root(\{[^}]*\})")


def with_constants_inlined(style: str) -> str:
    """Writes out each variable that `:root` alone sets. The declarations stay, for style attributes."""
    declared = Counter(name for name, _value in _DECLARATION.findall(style))
    at_root = (found for rules in _ROOT.findall(style) for found in _DECLARATION.findall(rules))
    constants = {name: value for name, value in at_root if declared[name] == 1}
    return re.sub(r"var\((--[\w-]+)\)", lambda use: constants.get(use[1], use[0]), style)
