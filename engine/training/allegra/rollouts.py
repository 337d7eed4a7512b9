"""Plays a plan out from the spare position of a `Buffers`, guessing the hidden cards. This is compiled."""

from random import seed

from knocksnatch._ai.chance import Outlook
from knocksnatch.allegra._bots._plans import Workspace
from knocksnatch.allegra._bots._position import ASKED, OVER, TURN
from training.allegra.playing import Buffers, add_outlooks, best_plan, observe, play, shortlist, weigh_draws
from training.allegra.simulator import ask_next, redeal
from training.common.evaluator import Evaluator, reset


def roll_out(evaluator: Evaluator, buffers: Buffers, plan: int, deal: int) -> Outlook:
    """Experts play to the end of the round. Returns the chance and the lead, with the luck taken out."""
    buffers.positions[0], buffers.secrets[0] = buffers.positions[2], buffers.secrets[2]
    position, secrets = buffers.positions[0], buffers.secrets[0]
    workspace = Workspace(
        position, buffers.afterstates[0], buffers.all_stats, evaluator, buffers.scratches[0]
    )
    me, is_due = position.me, True
    seed(deal)
    reset(evaluator)
    redeal(position, secrets)
    add_outlooks(buffers.luck, buffers.luck, -1.0)
    if position.phase == ASKED:  # The earlier answers are secret, so they are given again.
        position.me = position.active
        ask_next(position, secrets)
    observe(workspace, buffers)
    while position.phase != OVER:
        if position.phase == TURN:
            weigh_draws(workspace, buffers, 1 << me)
        if is_due and position.me == me:
            chosen, is_due = plan, False
        else:
            chosen = best_plan(workspace, buffers, shortlist(workspace))
        play(workspace, buffers, chosen, 1 << me)
    return buffers.results[me, 0] - buffers.luck[me, 0], buffers.results[me, 1] - buffers.luck[me, 1]
