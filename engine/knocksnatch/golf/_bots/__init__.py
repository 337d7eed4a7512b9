"""Golf's computer players."""

from knocksnatch._ai.levels import GameAI
from knocksnatch._ai.ranker import Expert, Strong
from knocksnatch._ai.valuation import Accuracy
from knocksnatch.golf._bots._baseline import Baseline
from knocksnatch.golf._bots._expert import evaluate
from knocksnatch.golf._bots._habits import Easy, Normal
from knocksnatch.golf._bots._worth import SPREAD_PER_CARD

AI = GameAI(
    levels={"easy": Easy, "normal": Normal, "strong": Strong, "expert": Expert, "baseline": Baseline},
    evaluate=evaluate,
    accuracy=Accuracy(
        lead_slope=1.007,
        softness=0.1,
        lead_margin=0.4,
        lead_growth=0.14,
        chance_slope=0.949,
        chance_margin=0.013,
        chance_growth=0.26,
    ),
    round_spread=lambda view: SPREAD_PER_CARD * view.options.cards,
    tolerance=2.6,
)
