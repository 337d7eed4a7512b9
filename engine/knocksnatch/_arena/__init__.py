"""Many games between bots, to measure their strength.

tournament  what is played: seats, deals and the bots' seeds
entrants    a bot by its name
imports     each bot's own modules
referee     one game, inside a worker process
pool        the worker processes, and the watch for bots that hang or exit
statistics  win shares, leads and times
"""
