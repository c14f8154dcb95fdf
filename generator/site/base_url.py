"""The addresses that a site's keeper gives: the site's own, and the game's."""

import re
from urllib.parse import quote, unquote_to_bytes, urlsplit

from generator.errors import UserError
from generator.words.report import quoted

_HOST = re.compile(r"(?!-)[a-z0-9_-]+(?<!-)(\.(?!-)[a-z0-9_-]+(?<!-))*")
_DEFAULT_PORTS = {"http": 80, "https": 443}


def ascii_host(name: str) -> str | None:
    """A host name in lower case and Punycode, or None if `name` is no host name."""
    try:
        host = name.encode("idna").decode("ascii").lower()
    except UnicodeError:
        return None
    return host if _HOST.fullmatch(host) else None


def normal_base_url(text: str) -> str:
    """`text` as an ASCII URL that ends in "/", and holds nothing that XML or HTML would need escaped."""

    def refusal(cause: str) -> UserError:
        return UserError(f"The base URL {cause}. Give the site's address, such as https://you.github.io/wordle-atlas/.")

    try:
        parts = urlsplit(text.strip())
        port = parts.port
        segments = [unquote_to_bytes(segment) for segment in parts.path.split("/") if segment]
    except ValueError:
        raise refusal(f"{text!r} is not a URL") from None
    if "@" in parts.netloc:
        raise refusal("holds a user name or password, which every page would show")
    if parts.scheme not in _DEFAULT_PORTS:
        raise refusal(f"{text!r} does not start with https:// or http://")
    host = ascii_host(parts.hostname or "")
    if host is None:
        raise refusal(f"{text!r} has no valid host name")
    if "?" in text or "#" in text:
        raise refusal(f"{text!r} has a ? or # part")
    if any(segment in (b".", b"..") or b"/" in segment or b"\\" in segment for segment in segments):
        raise refusal(f"{text!r} has a path that is not a plain list of folders")
    if segments and segments[-1].endswith(b".html"):
        raise refusal(f"{text!r} names a page, not a folder")
    origin = f"{parts.scheme}://{host}" + ("" if port in (None, _DEFAULT_PORTS[parts.scheme]) else f":{port}")
    return origin + "/" + "".join(quote(segment, safe="@+") + "/" for segment in segments)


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
