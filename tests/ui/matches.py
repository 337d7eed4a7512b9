"""Matches that have been played for a while, to save and to count."""

from knocksnatch import make_bot
from knocksnatch._page import new_game
from ui.services.match import Match, Player
from ui.services.sharing.packing import pack
from ui.services.storage.saves import write_save

ANNA_AND_A_BOT = (Player("Anna"), Player(kind="easy"))


def played(game="abluxxen", players=ANNA_AND_A_BOT, *, seed=7, moves=None, rounds=1, **fields):
    """To the end, unless a number of moves is given."""
    dealt, bot = new_game(game, len(players), seed, {"rounds": rounds}), make_bot(game, "baseline")
    while dealt.to_move is not None and len(dealt.moves) != moves:
        dealt.play(bot.choose(dealt.view(dealt.to_move)))
    return Match(dealt, players, **fields)


def fragment_to_carry(match):
    return f"carry={pack(write_save(match))}"
