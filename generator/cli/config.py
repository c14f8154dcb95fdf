"""Defaults from atlas.toml in the current folder: the build's flags, under the same names."""

import difflib
import os
import sys
import tomllib
from pathlib import Path

from generator.basics.errors import UserError
from generator.pages.base_url import normal_base_url

FILE = Path("atlas.toml")
KEY_TYPES: dict[str, type] = {
    "out": str,
    "base-url": str,
    "pages": int,
    "effort": str,
    "title": str,
    "jobs": int,
    "no-cache": bool,
    "answers": str,
    "guesses": str,
    "length": int,
    "language": str,
    "encoding": str,
    "pick": str,
}
_TYPE_NAMES = {str: "text in quotes", int: "a whole number without quotes", bool: "true or false, without quotes"}
_MINIMUMS = {"pages": 0, "jobs": 1, "length": 1}
_EFFORTS = ("quick", "standard", "thorough")
_PATH_KEYS = ("out", "answers", "guesses")


def defaults_for(command: str) -> dict[str, object]:
    """The values that atlas.toml gives to `command`'s parameters. A command ignores the names it lacks."""
    try:
        settings = _settings()
    except UserError:
        if "--help" in sys.argv[1:]:
            return {}  # Someone mending the file needs the help most.
        raise
    if command in ("serve", "publish"):
        return {"folder": settings["out"]} if "out" in settings else {}
    return {key.replace("-", "_"): value for key, value in settings.items()}


def _settings() -> dict[str, object]:
    settings: dict[str, object] = {}
    for spelling, value in _table().items():
        key = spelling.replace("_", "-")
        if key not in KEY_TYPES:
            raise UserError(f"{FILE} has an unknown key, {spelling!r}. {_hint(key, value)}")
        if key in settings:
            raise UserError(f"{FILE} sets {key} twice, in two spellings. Remove one.")
        settings[key] = _checked(key, value)
    return settings


def _table() -> dict[str, object]:
    try:
        content = FILE.read_bytes()
        # Windows editors and shells write a byte order mark, and some write UTF-16.
        return tomllib.loads(content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"))
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise UserError(f"Could not read {FILE}: {error.strerror}. Make it a readable file, or remove it.") from None
    except UnicodeDecodeError:
        raise UserError(f"{FILE} is not UTF-8. Save it in that encoding.") from None
    except tomllib.TOMLDecodeError as error:
        raise UserError(f'{FILE} is not valid TOML: {error}. Write lines such as title = "My atlas".') from None


def _hint(key: str, value: object) -> str:
    if isinstance(value, dict):
        return "Put the keys at the top of the file, under no [section]."
    near = difflib.get_close_matches(key.lower(), KEY_TYPES, n=1)
    return f"Did you mean {near[0]}?" if near else f"The keys are {', '.join(KEY_TYPES)}."


def _checked(key: str, value: object) -> object:
    """Checked here, since the command line's own message would blame a flag that nobody typed."""
    if type(value) is not KEY_TYPES[key]:
        raise UserError(f"In {FILE}, {key} must be {_TYPE_NAMES[KEY_TYPES[key]]}.")
    if isinstance(value, int) and value < _MINIMUMS.get(key, 0):
        raise UserError(f"In {FILE}, {key} must be at least {_MINIMUMS[key]}, not {value}.")
    if not isinstance(value, str):
        return value
    if key == "effort" and value not in _EFFORTS:
        raise UserError(f"In {FILE}, effort must be one of {', '.join(_EFFORTS)}, not {value!r}.")
    if key == "base-url":
        try:
            return normal_base_url(value)
        except UserError as error:
            raise UserError(f"In {FILE}: {error}") from None
    if key in _PATH_KEYS:
        if not value or min(value) < " ":
            raise UserError(f"In {FILE}, {key} is {value!r}, which is no path. Write it with forward slashes.")
        # A shell does this for a flag. Path.expanduser raises on a name such as ~words.txt.
        return os.path.expanduser(value)  # noqa: PTH111
    return value
