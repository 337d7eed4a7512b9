"""Abluxxen's computer players."""

from knocksnatch._ai.levels import GameAI
from knocksnatch._ai.ranker import Expert, Strong
from knocksnatch._ai.valuation import Accuracy
from knocksnatch.abluxxen._bots._baseline import Baseline
from knocksnatch.abluxxen._bots._expert import evaluate
from knocksnatch.abluxxen._bots._habits import Easy, Normal
from knocksnatch.abluxxen._bots._worth import ROUND_SPREAD

AI = GameAI(
    levels={"easy": Easy, "normal": Normal, "strong": Strong, "expert": Expert, "baseline": Baseline},
    evaluate=evaluate,
    accuracy=Accuracy(
        lead_slope=1,
        softness=0.3,
        lead_margin=1.15,
        lead_growth=0.36,
        chance_slope=0.854,
        chance_margin=0.095,
        chance_growth=0.32,
    ),
    round_spread=lambda _view: ROUND_SPREAD,
    tolerance=1.5,
)
