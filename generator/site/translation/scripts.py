"""The messages in scripts, and scripts with another language's written in their place.

So a page loads its own language alone, and has no catalog to fetch or look anything up in.
"""

import ast
import json
import re
from collections.abc import Iterator

from rjsmin import jsmin

from generator.site.translation.messages import Source
from generator.site.translation.translator import ENGLISH, Translator

_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
# A method of the same name follows one dot, and a spread three.
CALL = r"(?<![\w$#])(?<![^.]\.)(?:t|rich|(?P<plural>tn|richn))\(\s*"
_MESSAGE = re.compile(rf"{CALL}(?P<one>{_STRING})(?(plural)(?P<gap>,\s*)(?P<many>{_STRING}))(?=\s*[,)])")


def _source(call: re.Match[str]) -> Source:
    return tuple(ast.literal_eval(literal) for literal in call.group("one", "many") if literal)


def messages_in_script(script: str) -> Iterator[tuple[Source, re.Match[str]]]:
    return ((_source(call), call) for call in _MESSAGE.finditer(script))


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _constants(text: Translator) -> dict[str, dict[str, str]]:
    """By script and name, the values that say how the language writes."""
    own, rule = text.conventions, text.rule.expression
    return {
        "js/engine/numerals.js": {
            "SEPARATORS": _literal({"decimal": own.decimal, "group": own.group}),
            "GROUP_STARTS": rf"/\B(?=(\d{{{own.group_size}}})*\d{{3}}$)/g",
            "MINUS": _literal(own.minus),
            "PERCENT": _literal(own.percent),
        },
        "js/engine/text.js": {
            "formFor": f"(one, many, n) => (many ? (n === 1 ? one : many) : ((n = Math.abs(n)), one[+({rule})]))",
            "JOINTS": _literal({"plain": own.comma, "and": own.before_last[0], "or": own.before_last[1]}),
            "DATE_LOCALE": _literal("en-GB" if text.code == "en" else f"{text.code}-u-ca-gregory-nu-latn"),
            "LONG_DATES": _literal(own.dates),
        },
    }


def translated_script(name: str, script: bytes, text: Translator) -> bytes:
    """Minified. A plural's two texts become a list of its forms, and null."""
    if text is ENGLISH:
        return bytes(jsmin(script))

    def rewritten(call: re.Match[str]) -> str:
        start, english = call.string[call.start() : call.start("one")], _source(call)
        if (forms := text.translations.get(english)) is None:
            kept = tuple(map(text.untranslated, english))
            return call[0] if kept == english else start + (call["gap"] or "").join(map(_literal, kept))
        return start + (f"{_literal(forms)}{call['gap']}null" if call["plural"] else _literal(forms[0]))

    source = script.decode()
    for constant, value in _constants(text).get(name, {}).items():
        (found,) = re.finditer(rf"\bconst {constant} ?= ?(.*);", source)
        source = source[: found.start(1)] + value + source[found.end(1) :]
    return _MESSAGE.sub(rewritten, jsmin(source)).encode()
