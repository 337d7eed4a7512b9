"""A save as a URL's fragment, to carry it from a frame into a tab of its own."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from knocksnatch._page import MAX_BYTES


def pack(text: str) -> str:
    return urlsafe_b64encode(zlib.compress(text.encode())).decode()


def unpack(packed: str) -> str:
    """Raises ValueError."""
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(urlsafe_b64decode(packed), 2 * MAX_BYTES)
    except zlib.error as error:
        raise ValueError("The save is damaged.") from error
    if not unpacker.eof:
        raise ValueError("The save is cut off, or too large.")
    return text.decode()
