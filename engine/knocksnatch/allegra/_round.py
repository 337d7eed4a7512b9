"""The rules of a round of Allegra."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from knocksnatch._core.message import Message
from knocksnatch._core.rules import Event, Shuffle, clockwise_after
from knocksnatch._grid.round import GridRound
from knocksnatch._grid.view import GridView
from knocksnatch.allegra._cards import (
    FACE_DOWN,
    GAP,
    HOLE,
    Cell,
    area_sum,
    areas,
    finisher_after,
    triples,
)
from knocksnatch.allegra._notation import GIVE, PARTS, moves_on
from knocksnatch.allegra._options import AllegraOptions, allows_knocking
from knocksnatch.allegra._refusals import refusal
from knocksnatch.allegra._view import AllegraResult, AllegraView

CARDS_TO_KNOCK = 3
NOWHERE = -1


class AllegraRound(GridRound[AllegraOptions]):
    PARTS = PARTS
    opening_flips = 2

    def __init__(
        self, players: int, options: AllegraOptions, deck: Sequence[int], seed: int, number: int
    ) -> None:
        self.areas = areas(players)
        super().__init__(players, options, deck, seed, number)

        # Secrets
        self.held_card = 0
        self.answers: tuple[int, ...] = ()  # The seats that have knocked so far.

        # Known to all
        self.removed: tuple[int, ...] = ()
        self.to_ask: list[int] = []
        self.knockers: tuple[int, ...] = ()
        self.receiver: int | None = None
        self.held: Cell | None = None
        self.given_place = self.hole = NOWHERE
        self.forced = False

    # What may be done

    def legal_moves(self) -> tuple[str, ...]:
        phase, active = self.phase, self.active
        if phase == "knock":
            return ("knock", "pass")
        if phase == "turn":
            return ("take", "draw")
        if phase == "drawn":
            flips = self._flips() or ["discard"]
            return (*self._on_cards("swap", active), *flips, *[GIVE[seat] for seat in self.knockers])
        if phase == "taken" or phase == "place":
            return tuple(self._on_cards("swap", active))
        if phase == "open":
            return tuple(self._flips())
        if self.receiver is not None:
            return tuple(self._on_cards("swap" if phase == "receive" else "pick", self.receiver))
        return ()

    def _on_cards(self, verb: str, seat: int) -> list[str]:
        """A verb's moves in a seat's area. Gaps, the hole and the given card are left out."""
        table, given, hole = self.table, self.given_place, self.hole
        return [
            move
            for move, place in moves_on(verb, self.players, seat)
            if table[place] != GAP and place != given and place != hole
        ]

    def _flips(self) -> list[str]:
        table = self.table
        return [
            move for move, place in moves_on("flip", self.players, self.active) if table[place] == FACE_DOWN
        ]

    def _cards_in_area(self, seat: int) -> int:
        area, table = self.areas[seat], self.table
        return len([place for place in area if table[place] != GAP]) if self.removed else len(area)

    def may_knock(self) -> list[int]:
        if not allows_knocking(self.options, self.players):
            return []
        if self._cards_in_area(self.active) < CARDS_TO_KNOCK:
            return []
        others = clockwise_after(self.active, self.players)
        return [seat for seat in others if self._cards_in_area(seat) >= CARDS_TO_KNOCK]

    def why_not(self, move: str) -> Message:
        return refusal(self.view(self.active, self.options, (), ()), move)

    # Knocking

    def _draw_and_ask(self, _: int) -> None:
        self._draw(0)
        self.to_ask = self.may_knock()
        self._ask_next()

    def _knock(self, _: int) -> None:
        self.answers += (self.to_ask.pop(0),)
        self._ask_next()

    def _pass(self, _: int) -> None:
        del self.to_ask[0]
        self._ask_next()

    def _ask_next(self) -> None:
        """The answers count as simultaneous: none shows until all are in."""
        if self.to_ask:
            self.phase, self.to_move = "knock", self.to_ask[0]
            return
        self.knockers, self.answers = self.answers, ()
        for seat in self.knockers:
            self.events.append(Event("knock", seat))
        self.phase, self.to_move = "drawn", self.active

    def _give(self, knocker: int) -> None:
        self.events.append(Event("give", self.active, (self.card,), (), knocker))
        self.receiver = self.to_move = knocker
        self.phase = "receive"

    def _receive(self, cell: int) -> None:
        """Step 1: the knocker places the card, and holds the one it replaced, unseen if face down."""
        assert self.receiver is not None
        place = self.given_place = self.areas[self.receiver][cell]
        self.held, self.held_card = self.table[place], self.cards[place]
        self.table[place] = self.cards[place] = self.card
        seen = None if self.held == FACE_DOWN else self.held_card
        self.events.append(Event("receive", self.receiver, (self.card, seen), (place,)))
        self.phase, self.to_move = "pick", self.active

    def _pick(self, cell: int) -> None:
        """Step 2: the active player takes any card of the knocker's area, and shows it."""
        assert self.receiver is not None
        place = self.hole = self.areas[self.receiver][cell]
        self.card = self.cards[place]
        self.table[place] = HOLE
        self.events.append(Event("pick", self.active, (self.card,), (place,), self.receiver))
        self.phase = "place"

    def _place(self, cell: int) -> None:
        """Steps 3 and 4: the active player places the picked card, and the held card fills the hole."""
        changed = [self.given_place, self._swap_in(cell), self.hole]
        self.table[self.hole] = self.cards[self.hole] = self.held_card
        self.events.append(Event("fill", self.receiver, (self.held_card,), (self.hole,)))
        self.receiver = self.held = None
        self.given_place = self.hole = NOWHERE
        self._end_turn(changed)

    _MOVES: ClassVar[dict[tuple[str, str], Callable[[Any, int], None]]] = GridRound._MOVES | {
        ("turn", "draw"): _draw_and_ask,
        ("knock", "knock"): _knock,
        ("knock", "pass"): _pass,
        ("drawn", "give"): _give,
        ("receive", "swap"): _receive,
        ("pick", "pick"): _pick,
        ("place", "swap"): _place,
    }

    # The end of a turn, and of the round

    def _settle(self, changed: Sequence[int], seat: int | None) -> None:
        """No triple is ever left standing, so the changed places stand for the whole table."""
        self.knockers = ()
        if places := triples(self.table, changed):
            cards = tuple(self.cards[place] for place in places)
            for place in places:
                self.table[place] = GAP
            self.removed += cards
            self.events.append(Event("triple", seat, cards, tuple(places)))

    def _new_finisher(self) -> int | None:
        finisher = finisher_after(self.table, self.active)
        self.forced = finisher is not None and finisher != self.active
        return finisher

    def _next_last_turn(self) -> int | None:
        while self.last_turns:
            seat = self.last_turns.pop(0)
            if self._cards_in_area(seat):
                return seat
            self.events.append(Event("skip", seat))
        return None

    def result(self) -> AllegraResult:
        assert self.finisher is not None
        sums = tuple(area_sum(self.table, area) for area in self.areas)
        scores = final_scores(self.options, sums, self.finisher, self.forced)
        last = self.events[-2]
        last_triples = tuple((place, self.cards[place]) for place in last.places if last.kind == "triple")
        return AllegraResult(
            scores, sums, self.finisher, self.forced, scores != sums, tuple(self.table), last_triples
        )

    def view(
        self,
        seat: int,
        options: AllegraOptions,
        results: tuple[AllegraResult, ...],
        legal_moves: tuple[str, ...],
    ) -> AllegraView:
        return AllegraView(
            game="allegra",
            seat=seat,
            options=options,
            legal_moves=legal_moves,
            removed=self.removed,
            card=None if self.phase in ("open", "turn", "pick", "over") else self.card,
            knockers=self.knockers,
            receiver=self.receiver,
            held=self.held,
            given_place=None if self.given_place == NOWHERE else self.given_place,
            forced=self.forced,
            results=results,
            **self._known_to_all(),
        )

    def hide(self, cards: list[int]) -> None:
        super().hide(cards)
        if self.held is not None:
            self.held_card = self.held if isinstance(self.held, int) else cards.pop()

    def agree_with(self, view: GridView, shuffle: Shuffle) -> None:
        assert isinstance(view, AllegraView)
        self.removed, self.forced = view.removed, view.forced
        self.knockers, self.receiver, self.held = view.knockers, view.receiver, view.held
        super().agree_with(view, shuffle)
        self.given_place = NOWHERE if view.given_place is None else view.given_place
        self.hole = view.table.index(HOLE) if view.phase == "place" else NOWHERE
        if view.phase == "knock":
            # The answers already given are secret. The sample takes them for passes.
            order = clockwise_after(view.active, view.players)
            yet_to_answer = order[order.index(view.to_move or 0) :]
            self.to_ask = [seat for seat in self.may_knock() if seat in yet_to_answer]


def final_scores(
    options: AllegraOptions, sums: Sequence[int], finisher: int, forced: bool
) -> tuple[int, ...]:
    scores = list(sums)
    if is_doubled(options, sums, finisher, forced):
        scores[finisher] *= 2
    return tuple(scores)


def is_doubled(options: AllegraOptions, sums: Sequence[int], finisher: int, forced: bool) -> bool:
    """The finisher pays double for ending a round that someone else leads."""
    if sums[finisher] <= 0 or (forced and not options.double_if_forced):
        return False
    best_other = min(total for seat, total in enumerate(sums) if seat != finisher)
    return best_other < sums[finisher] or (options.double_on_tie and best_other == sums[finisher])
