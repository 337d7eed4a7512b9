"""What all games call their draw pile."""

from ui.kit.i18n import ngettext


def pile_label(size: int) -> str:
    return ngettext("Draw pile: {count} card", "Draw pile: {count} cards", size).format(count=size)
