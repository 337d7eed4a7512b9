"""Matches that have been played for a while, to save and to count."""

from knocksnatch import make_bot
from knocksnatch._page import new_game
from ui.services.match import Match, Player
from ui.services.sharing.packing import pack
from ui.services.storage.saves import write_save

ANNA_AND_A_BOT = (Player("Anna"), Player(kind="easy"))


def played(game="abluxxen", players=ANNA_AND_A_BOT, *, seed=7, moves=None, rounds=1, helped=False, **fields):
    """To the end, unless a number of moves is given."""
    dealt, bot = new_game(game, len(players), seed, {"rounds": rounds}), make_bot(game, "baseline")
    while dealt.to_move is not None and len(dealt.moves) != moves:
        dealt.play(bot.choose(dealt.view(dealt.to_move)))
    match = Match(dealt, players, **fields)
    if helped:
        match.count_help(*match.humans)
    return match


def was_helped(match):
    """For a lone player, or for all at once."""
    return any(map(match.had_help, match.humans))


def as_typed(players):
    """Without whose they are, and what help they have had."""
    return tuple(player._replace(person="", named_at=0, helped_at=None) for player in players)


def tallied(device):
    """The statistics, as the device works them out."""
    tab = device.open().tap("statistics.open")
    return tab.app.dialog._tallies


def fragment_to_carry(match):
    return f"carry={pack(write_save(match))}"
