"""The literal data in JavaScript, TypeScript or loose JSON. The code is only scanned, never run.

This is no full parser. It cuts the text into tokens, nests them by their brackets, and keeps the arrays, objects
and split strings with the names they are given. That is enough for minified bundles and for most Python too.
A parser of literals, such as json5, gives neither the names that --pick needs nor the words in a split string.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from generator.errors import UserError
from generator.words.files.columns import SEPARATORS, shared_size
from generator.words.limits import MAX_CELLS, MAX_CODE_TOKENS, MAX_DEPTH, MAX_ENTRIES, check_count, too_deep

_PLAIN_STRING = r""""[^"\\\n]*+"|'[^'\\\n]*+'"""
_TOKEN = re.compile(
    rf"""\s*+(?:
      (?P<comment> //[^\n]*+ | /\*.*?(?:\*/|\Z) | \#[ !\#][^\n]*+ )
    | (?P<strings> \[ (?:\s*+(?:{_PLAIN_STRING})\s*+,)++ )  # most of a word list, as one token
    | (?P<string> \"\"\".*?\"\"\" | "(?:[^"\\\n]++|\\.)*+" | '(?:[^'\\\n]++|\\.)*+' | `(?:[^`\\]++|\\.)*+` )
    | (?P<sign> [\w$]++ | \.\.\. | => | [=!<>]=++ | \\. | \S )
    )""",
    re.VERBOSE | re.DOTALL,
)
_REGEX_LITERAL = re.compile(r"(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,200}+\]){1,500}+/[a-z]*")
_CHUNKS = re.compile(r"/\.\{(?:1,)?([1-9][0-9]?)\}/gu?")
_ESCAPE = re.compile(r"\\(?:u\{([0-9a-fA-F]{1,5})\}|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.DOTALL)
_ESCAPED = {"n": "\n", "r": "\n", "t": "\t", "\n": ""}
_BEFORE_VALUE = {"return", "default", "of", "in", "yield", "case", "else", "typeof"}
_DECLARATIONS = {"const", "let", "var"}
_LIST_MAKERS = {"=", "Array", "array", "listOf", "setOf", "arrayOf", "of", "asList"}


@dataclass
class _Group:
    bracket: str
    items: list["_Item"] = field(default_factory=list)


@dataclass
class _Strings:
    """A string literal, or a run of them at the start of an array."""

    texts: list[str]


_Item = str | _Strings | _Group
"""A plain `str` is a name, a number or punctuation."""


@dataclass
class Scope:
    """The values found in a stretch of code. Unlike an object's keys, their names are never words."""

    values: list[tuple[str, object]]


def parse_code(text: str) -> object:
    """Lists, dicts, strings and scopes; numbers, and None for anything computed."""
    check_count(text.count(","), MAX_CELLS, "values")
    try:
        return json.loads(text, object_pairs_hook=_object, strict=False)
    except RecursionError:
        raise too_deep() from None
    except ValueError:
        return _Reader().scope(_nest(text))


def _object(pairs: Sequence[tuple[str, object]]) -> object:
    """A list is not lost to a later one of the same name."""
    merged = dict(pairs)
    if len(merged) < len(pairs) and any(isinstance(value, list) for _, value in pairs):
        return Scope(list(pairs))
    return merged


def _unescape(match: re.Match[str]) -> str:
    digits = match[1] or match[2] or match[3]
    return chr(int(digits, 16)) if digits else _ESCAPED.get(match[4], match[4])


def _string(literal: str) -> str:
    text = literal[3:-3] if literal.startswith('"""') else literal[1:-1]
    if "\\" not in text:
        return text
    # The round trip joins the two escapes of a surrogate pair.
    return _ESCAPE.sub(_unescape, text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _is_name(item: _Item | None) -> bool:
    return isinstance(item, str) and (item[0].isalnum() or item[0] in "_$")


def _ends_value(item: _Item | None) -> bool:
    """After a value, `/` divides and `[` looks up; elsewhere they open a regex and an array."""
    if isinstance(item, _Group):
        return item.bracket != "{"
    return isinstance(item, _Strings) or (_is_name(item) and item not in _BEFORE_VALUE)


def _nest(text: str) -> list[_Item]:
    stack = [_Group("")]
    position = token_count = 0
    while match := _TOKEN.match(text, position):
        position, kind, items = match.end(), match.lastgroup or "", stack[-1].items
        token = match[kind]
        token_count += 1
        check_count(token_count, MAX_CODE_TOKENS, "pieces of code")
        if kind == "comment":
            continue
        if kind == "string":
            if len(items) > 1 and items[-1] == "+" and isinstance(first := items[-2], _Strings):
                items.pop()
                first.texts[-1] += _string(token)
            else:
                items.append(_Strings([_string(token)]))
        elif token[0] in "([{":
            group = _Group(token[0])
            if kind == "strings":
                check_count(token.count(","), MAX_ENTRIES, "entries")
                group.items += [_Strings([literal[1:-1] for literal in re.findall(_PLAIN_STRING, token)]), ","]
            items.append(group)
            stack.append(group)
            if len(stack) > MAX_DEPTH + 1:
                raise too_deep()
        elif token in (")", "]", "}"):
            del stack[max(1, len(stack) - 1) :]
        elif token == "/" and not _ends_value(_at(items, len(items) - 1)) and _at(items, len(items) - 1) != "<":
            literal = _REGEX_LITERAL.match(text, position)
            items.append(token + (literal[0] if literal else ""))
            position = literal.end() if literal else position
        else:
            items.append(token)
    # A bundle can fool the scanner by a bracket, but only a cut file ends in the middle of its data.
    if len(stack) > 1 and (stack[-1].bracket == "[" or not text.rstrip().endswith((")", "}", ";", ">"))):
        raise UserError(f"it ends before its {stack[-1].bracket} is closed, so words may be missing. Use a whole copy.")
    return stack[0].items


def _at(items: Sequence[_Item], at: int) -> _Item | None:
    return items[at] if 0 <= at < len(items) else None


def _text(item: _Item | None) -> str | None:
    """The string that `item` is, through any parentheses."""
    while isinstance(item, _Group) and item.bracket == "(" and len(item.items) == 1:
        item = item.items[0]
    return item.texts[0] if isinstance(item, _Strings) and len(item.texts) == 1 else None


def _parts(items: Sequence[_Item]) -> Iterator[list[_Item]]:
    return (list(part) for is_comma, part in groupby(items, lambda item: item == ",") if not is_comma)


def _split_string(text: str, after: Sequence[_Item]) -> list[str] | None:
    """What `.split(…)` or `.match(/.{5}/g)` makes of `text`, if the chain of calls after it has one."""
    for at in range(0, len(after) - 2, 3):
        dot, method, call = after[at : at + 3]
        if dot != "." or not isinstance(call, _Group):
            break
        argument = _at(call.items, 0)
        if method == "split":
            separator = _text(argument)
            if separator == "":
                return []
            pieces = text.split(separator) if separator else SEPARATORS.split(text)
            return [piece.strip() for piece in pieces if piece.strip()]
        if method == "match" and isinstance(argument, str) and (size := _CHUNKS.fullmatch(argument)):
            return re.findall(f".{{1,{size[1]}}}", text)
    return None


def words_in_string(text: str, least: int) -> list[str] | None:
    """The words of a string that holds a whole list: at least `least` pieces, of one length or one a line."""
    pieces = list(filter(None, SEPARATORS.split(text)))
    is_list = len(pieces) >= least and (shared_size(pieces, 0.9) or len(pieces) == len(text.strip().split("\n")))
    return pieces if is_list else None


class _Reader:
    def __init__(self) -> None:
        self._arrays: dict[str, list[object]] = {}

    def scope(self, items: Sequence[_Item]) -> Scope:
        values: list[tuple[str, object]] = []
        name, is_declared, in_type = "", False, False
        for at, item in enumerate(items):
            before = _at(items, at - 1)
            if isinstance(item, str):
                if item in ("type", "interface") and _is_name(_at(items, at + 1)):
                    name, in_type = item, True
                elif isinstance(before, str) and before in _DECLARATIONS:
                    name, is_declared, in_type = item, True, _at(items, at + 1) == ":"
                elif item in (";", "export") or (item == "," and not in_type):
                    name, is_declared, in_type = "", False, False
                elif item == "default":
                    name = item
                elif item == "=" and name != "type":
                    name = name if is_declared else _assigned_name(items, at)
                    is_declared = in_type = False
            elif not in_type and (value := self._value_at(items, at)) is not None:
                if isinstance(value, str):
                    value = words_in_string(value, least=3) if before in ("=", "default") else None
                if isinstance(value, list):
                    self._arrays[name] = value
                if value and value != Scope([]):
                    values.append((name, value))
        return Scope(values)

    def _value_at(self, items: Sequence[_Item], at: int) -> object:
        item, before = items[at], _at(items, at - 1)
        if (text := _text(item)) is not None:
            if before == "parse" and text.lstrip().startswith(("[", "{")):
                return parse_code(text)
            pieces = _split_string(text, items[at + 1 : at + 16])
            return text if pieces is None else pieces
        if not isinstance(item, _Group):
            return None
        parts = list(_parts(item.items))
        if item.bracket == "[":
            is_lookup = _ends_value(before) and len(item.items) == 1 and not isinstance(before, _Group)
            return None if is_lookup else self._array(parts)
        only_strings = len(parts) > 1 and all(len(part) == 1 and isinstance(part[0], _Strings) for part in parts)
        if only_strings and (item.bracket == "{" or (isinstance(before, str) and before in _LIST_MAKERS)):
            return self._array(parts)
        members = [part for part in parts if _at(part, 1) == ":" and not isinstance(part[0], _Group)]
        if item.bracket == "{" and members and len(members) >= len(parts) / 2 and ";" not in item.items:
            return _object([(_text(part[0]) or str(part[0]), self._expression(part[2:])) for part in members])
        return self.scope(item.items)

    def _array(self, parts: Sequence[Sequence[_Item]]) -> list[object]:
        array: list[object] = []
        for part in parts:
            if all(isinstance(item, _Strings) for item in part):
                array += [text for item in part if isinstance(item, _Strings) for text in item.texts]
            elif part[0] == "...":
                spread = self._arrays.get(str(part[1])) if _is_name(_at(part, 1)) else self._expression(part[1:])
                array += spread if isinstance(spread, list) else [spread]
                check_count(len(array), MAX_ENTRIES, "entries")
            else:
                array.append(self._expression(part))
        return array

    def _expression(self, items: Sequence[_Item]) -> object:
        if all(isinstance(item, str) for item in items):
            number = re.fullmatch(r"(\d{1,18})|-?\d*\.?\d+(?:e-?\d+)?", "".join(map(str, items)))
            return None if not number else int(number[0]) if number[1] else float(number[0])
        if items and isinstance(items[0], _Strings):
            return self._value_at(items, 0)
        values = self.scope(items).values
        return values[0][1] if len(values) == 1 else Scope(values) if values else None


def _assigned_name(items: Sequence[_Item], equals_at: int) -> str:
    """The name in `name =`, `name: Type =` or `name: Type[] =`."""
    for at in range(equals_at - 2, max(0, equals_at - 4), -1):
        if items[at] == ":" and _is_name(items[at - 1]):
            return str(items[at - 1])
    before = _at(items, equals_at - 1)
    return str(before) if _is_name(before) else ""
