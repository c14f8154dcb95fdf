"""The game that a site is about, as its keeper describes it."""

from typing import NamedTuple
from urllib.parse import urlsplit

from generator.errors import UserError
from generator.site.base_url import ascii_host
from generator.words.report import quoted

WORDLE = "Wordle"


class OwnGame(NamedTuple):
    name: str = WORDLE
    url: str | None = None
    keyboard: tuple[str, ...] | None = None
    """Its rows, where they are not the usual ones for its words."""


def checked_game_url(text: str) -> str:
    address = text.strip()
    try:
        parts = urlsplit(address)
        is_web = parts.scheme in ("http", "https") and parts.port != 0 and ascii_host(parts.hostname or "")
    except ValueError:
        is_web = None
    if is_web and "@" in parts.netloc:
        raise UserError("The game's URL holds a user name or password, which every page would show. Leave it out.")
    if not is_web or not address.isprintable() or " " in address:
        raise UserError(f"The game's URL {quoted(text)} is not a web address. Give one such as https://example.org/.")
    return address
