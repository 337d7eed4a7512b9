"""Allegra's computer players."""

from knocksnatch._ai.levels import GameAI
from knocksnatch._ai.ranker import Expert, Strong
from knocksnatch._ai.valuation import Accuracy
from knocksnatch.allegra._bots._baseline import Baseline
from knocksnatch.allegra._bots._expert import evaluate
from knocksnatch.allegra._bots._habits import Easy, Normal
from knocksnatch.allegra._bots._position import scale_of
from knocksnatch.allegra._bots._worth import ROUND_SPREAD

AI = GameAI(
    levels={"easy": Easy, "normal": Normal, "strong": Strong, "expert": Expert, "baseline": Baseline},
    evaluate=evaluate,
    accuracy=Accuracy(
        lead_slope=1,
        softness=0,
        lead_margin=0.65,
        lead_growth=0.44,
        chance_slope=0.698,
        chance_margin=0.003,
        chance_growth=0.54,
        disputed=0.3,
        guessed=0.2,
    ),
    round_spread=lambda view: ROUND_SPREAD * scale_of(view.options.counts),
    tolerance=4.5,
)
