"""Defaults from atlas.toml in the current folder: the build's flags, and `prove`'s minutes, under the same names."""

import difflib
import inspect
import os
import sys
from enum import StrEnum
from functools import cache
from typing import Annotated, get_args, get_origin

from typer.models import OptionInfo

from generator.commands.build import build
from generator.commands.prove import prove
from generator.errors import UserError
from generator.runtime.settings_file import FILE, read_settings
from generator.site.base_url import checked_game_url, normal_base_url

_TYPE_NAMES = {
    str: "text in quotes",
    int: "a whole number without quotes",
    float: "a number without quotes",
    bool: "true or false, without quotes",
}
_NORMAL_FORMS = {"base-url": normal_base_url, "game-url": checked_game_url}


@cache
def _flags() -> dict[str, tuple[type, OptionInfo]]:
    """Each flag by its key, with the type of its value."""
    flags = {}
    parameters = {**inspect.signature(build).parameters, "minutes": inspect.signature(prove).parameters["minutes"]}
    for name, parameter in parameters.items():
        if get_origin(parameter.annotation) is Annotated:
            kind, option = get_args(parameter.annotation)
            flags[name.replace("_", "-")] = (get_args(kind) or [kind])[0], option
    return flags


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
    for spelling, value in read_settings().items():
        key = spelling.replace("_", "-")
        if key not in _flags():
            raise UserError(f"{FILE} has an unknown key, {spelling!r}. {_hint(key, value)}")
        if key in settings:
            raise UserError(f"{FILE} sets {key} twice, in two spellings. Remove one.")
        settings[key] = _checked(key, value)
    # True and false say whether the Pages workflow fetches past answers, and name no file.
    return {key: value for key, value in settings.items() if key != "history" or isinstance(value, str)}


def _hint(key: str, value: object) -> str:
    if isinstance(value, dict):
        return "Put the keys at the top of the file, under no [section]."
    near = difflib.get_close_matches(key.lower(), _flags(), n=1)
    return f"Did you mean {near[0]}?" if near else f"The keys are {', '.join(_flags())}."


def _keyboard_row(row: object) -> str:
    """A row is a text, with or without spaces between its keys, or a list of keys."""
    keys = [key for key in (row if isinstance(row, list) else [row]) if isinstance(key, str)]
    if len(keys) != (len(row) if isinstance(row, list) else 1):
        raise UserError(f'In {FILE}, keyboard must be rows in quotes, as in ["qwertyuiop", "asdfghjkl", "zxcvbnm"].')
    if isinstance(row, list) and (long := next((key for key in keys if len(key) > 1), None)):
        raise UserError(f"In {FILE}, the keyboard's key {long!r} is not one tile. Enter and erase are added for you.")
    return "".join("".join(keys).split())


def _checked(key: str, value: object) -> object:
    """Checked here, since the command line's own message would blame a flag that nobody typed."""
    kind, option = _flags()[key]
    written_as = kind if kind in _TYPE_NAMES else str
    if key == "avoid" and isinstance(value, bool):
        return None if value else "none"
    if key == "history" and not isinstance(value, str):
        if isinstance(value, bool):
            return value
        raise UserError(f"In {FILE}, history must be a file's name in quotes, or false to fetch no past answers.")
    if key == "keyboard" and not isinstance(value, str):
        return " ".join(map(_keyboard_row, value if isinstance(value, list) else [value]))
    if type(value) is not written_as and (type(value), kind) != (int, float):
        raise UserError(f"In {FILE}, {key} must be {_TYPE_NAMES[written_as]}.")
    if isinstance(value, int | float) and option.min is not None and not value >= option.min:
        raise UserError(f"In {FILE}, {key} must be at least {option.min}, not {value}.")
    if isinstance(value, int) and option.max is not None and value > option.max:
        raise UserError(f"In {FILE}, {key} must be at most {option.max}, not {value}.")
    if not isinstance(value, str):
        return value
    if issubclass(kind, StrEnum) and value not in list(kind):
        raise UserError(f"In {FILE}, {key} must be one of {', '.join(kind)}, not {value!r}.")
    if key in _NORMAL_FORMS and (value or key == "base-url"):
        try:
            return _NORMAL_FORMS[key](value)
        except UserError as error:
            raise UserError(f"In {FILE}: {error}") from None
    if (option.metavar or "").endswith(("FILE", "FOLDER")):
        if not value or min(value) < " ":
            raise UserError(f"In {FILE}, {key} is {value!r}, which is no path. Write it with forward slashes.")
        # A shell does this for a flag. Path.expanduser raises on a name such as ~words.txt.
        return os.path.expanduser(value)  # noqa: PTH111
    return value
