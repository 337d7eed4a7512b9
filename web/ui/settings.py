"""What a device remembers about how its people like to play."""

from typing import Literal, NamedTuple, TypeAlias

Speed: TypeAlias = Literal["slow", "normal", "fast", "instant"]
KnockPause: TypeAlias = Literal["helpful", "always", "never"]

PACE: dict[Speed, float] = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
"""What every wait is multiplied by."""


class Settings(NamedTuple):
    language: str = ""
    """Empty for the browser's language."""
    sound: bool = True
    speed: Speed = "normal"
    knock_pause: KnockPause = "helpful"
    """When a bot's drawn card waits for a person's answer."""
