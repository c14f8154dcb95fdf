"""The calls for messages, found by syntax trees and by the pattern that the build rewrites, as a check on Babel."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, nodes

from generator.resources import bundled
from generator.site.translation.messages import Source
from generator.site.translation.scripts import CALL, MESSAGE

_TEXTS_TAKEN = {"_": 1, "N_": 1, "gettext": 1, "html": 1, "ngettext": 2, "nhtml": 2}
_COMMENT = re.compile(r"^ *(?://[^\n]*|/\*.*?\*/)", re.MULTILINE | re.DOTALL)
_STRING_OR_BRACKET = re.compile(r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[()]""")


class Call(NamedTuple):
    line: int
    source: Source | None
    """None unless the texts are written out in the call."""
    supplied: frozenset[str] | None
    """The names that may be its places, or None where the call does not show them."""


def _call(line: int, name: str, arguments: list[object], keywords: list[str | None]) -> Call:
    texts = tuple(text for text in arguments[: _TEXTS_TAKEN[name]] if isinstance(text, str))
    is_shown = name != "N_" and None not in keywords
    supplied = frozenset(filter(None, keywords)) if is_shown else None
    return Call(line, texts if len(texts) == _TEXTS_TAKEN[name] else None, supplied)


def calls_in_python(code: str) -> Iterator[Call]:
    if not re.search(r"(?:gettext|html|N_)\(", code):
        return
    for node in ast.walk(ast.parse(code)):
        if not isinstance(node, ast.Call):
            continue
        if (name := getattr(node.func, "attr", getattr(node.func, "id", ""))) in _TEXTS_TAKEN:
            arguments: list[object] = [own.value if isinstance(own, ast.Constant) else None for own in node.args]
            yield _call(node.lineno, name, arguments, [keyword.arg for keyword in node.keywords])


def calls_in_template(template: str) -> Iterator[Call]:
    for node in Environment(extensions=["jinja2.ext.i18n"]).parse(template).find_all(nodes.Call):
        if (name := getattr(node.node, "attr", getattr(node.node, "name", ""))) in _TEXTS_TAKEN:
            arguments: list[object] = [own.value if isinstance(own, nodes.Const) else None for own in node.args]
            keywords = [*(keyword.key for keyword in node.kwargs), *([None] if node.dyn_kwargs else [])]
            yield _call(node.lineno, name, arguments, keywords)


def _supplied(script: str, message: re.Match[str]) -> frozenset[str] | None:
    """Every name in the rest of the call, unless its places are a variable or take in another object's."""
    depth = 1
    for token in _STRING_OR_BRACKET.finditer(script, message.end()):
        if not (depth := depth + {"(": 1, ")": -1}.get(token[0], 0)):
            rest = script[message.end() : token.start()].strip(", \n")
            has_places = "," in rest if message["plural"] else bool(rest)
            is_hidden = has_places and (not rest.endswith("}") or re.search(r"[{,]\s*\.\.\.", rest))
            return None if is_hidden else frozenset(re.findall(r"\w+", rest))
    return None


def calls_in_script(script: str) -> Iterator[Call]:
    script = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), script)
    for call in re.finditer(CALL, script):
        message = MESSAGE.match(script, call.start())
        source = message and tuple(ast.literal_eval(text) for text in message.group("one", "many") if text)
        yield Call(script.count("\n", 0, call.start()) + 1, source, message and _supplied(script, message))


def calls_by_file() -> Iterator[tuple[str, list[Call]]]:
    """By the file's path in a checkout."""
    package, templates = Path(__file__).parents[2] / "generator", bundled("templates")
    kinds = [
        (templates, "*.jinja", calls_in_template),
        (templates, "*.js", calls_in_script),
        (package, "*.py", calls_in_python),
    ]
    for folder, pattern, calls_in in kinds:
        for name in sorted(path.relative_to(folder).as_posix() for path in folder.rglob(pattern)):
            calls = calls_in((folder / name).read_text("utf-8"))
            yield f"{folder.name}/{name}", sorted(calls, key=lambda call: call.line)
