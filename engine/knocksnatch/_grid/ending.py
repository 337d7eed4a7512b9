"""The value of a plan that ends the round: the rules score it, over the cards that may lie face down."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from random import Random
from typing import Any

from knocksnatch._ai.levels import Steps
from knocksnatch._ai.standing import outlook_after
from knocksnatch._ai.valuation import Outlook, Valuation
from knocksnatch._core.catalogue import rules_of
from knocksnatch._core.shuffle import shuffled
from knocksnatch._grid.round import GridRound
from knocksnatch._grid.view import GridView, maybe_face_down

_MOST_DEALS = 48
_DEALS_PER_PAUSE = 16


def value_of_ending(view: GridView, plans: Sequence[Steps]) -> Generator[None, None, dict[Steps, Valuation]]:
    """Value each plan that ends the round. Plans after which the round goes on are left out."""
    if not plans:
        return {}
    sample = rules_of(view.game).sample(view, 0, Random(0).shuffle)
    assert isinstance(sample, GridRound)
    deals, values = [], {}
    for cards, weight in _deals(view, sample):
        deals.append((sample.copy(), weight))
        deals[-1][0].hide(cards)
    for plan in plans:
        outcomes: Counter[Outlook] = Counter()
        for number, (dealt, weight) in enumerate(deals):
            if number % _DEALS_PER_PAUSE == 0:
                yield
            ending = dealt.copy()
            for move in filter(None, plan):
                ending.apply(move)
            if ending.to_move is not None:
                break
            outcomes[outlook_after(view, (*view.results, ending.result()))] += weight
        else:
            values[plan] = _mean_of(outcomes)
    return values


def _mean_of(outcomes: Counter[Outlook]) -> Valuation:
    if len(outcomes) == 1:
        [(chance, lead)] = outcomes
        return Valuation(chance, lead, is_certain=True)
    chance, lead = (sum(outcome[part] * weight for outcome, weight in outcomes.items()) for part in range(2))
    return Valuation(chance / outcomes.total(), lead / outcomes.total())


def _deals(view: GridView, sample: GridRound[Any]) -> Iterator[tuple[list[int], int]]:
    """Weighted guesses at the face-down cards. Each card gets each place once, so sums average exactly."""
    cards = sorted(maybe_face_down(view))
    spare = [*cards]
    sample.hide(spare)
    hidden = len(cards) - len(spare)
    if hidden < 2:
        yield from (([card], copies) for card, copies in Counter(cards if hidden else [0]).items())
        return
    count = max(min(len(cards), _MOST_DEALS), hidden)
    cards = shuffled([cards[(2 * at + 1) * len(cards) // (2 * count)] for at in range(count)], 0, 0, 0)
    yield from ((cards[start:] + cards[:start], 1) for start in range(count))
