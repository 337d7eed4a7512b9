"""What the page needs of Abluxxen beyond the public names."""

from knocksnatch.abluxxen._cards import ROW_SIZE, Cards, Stack, card_name, victims_of
from knocksnatch.abluxxen._diagram import HAND, KNOWN, OUT, ROW, SEEN_BY, STACK
from knocksnatch.abluxxen._notation import DRAW, parts, play_move
from knocksnatch.abluxxen._round import what_is_due
