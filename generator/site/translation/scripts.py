"""Scripts with another language's messages written in place of the English.

So a page loads its own language alone, and has no catalog to fetch or look anything up in.
"""

import ast
import json
import re

from generator.site.translation.translator import ENGLISH, Translator

_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
# A method of the same name follows one dot, and a spread three.
CALL = r"(?<![\w$#])(?<![^.]\.)(?:t|rich|(?P<plural>tn|richn))\(\s*"
MESSAGE = re.compile(rf"{CALL}(?P<one>{_STRING})(?(plural),\s*(?P<many>{_STRING}))(?=\s*[,)])")


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def translated_script(name: str, script: str, text: Translator) -> str:
    """`name` is its path among the assets. A plural's two texts become a list of its forms, and null."""
    if text is ENGLISH:
        return script
    if name == "js/engine/locale.js":
        locale = _literal(text.conventions._asdict() | {"code": "en-GB" if text.code == "en" else text.code})
        return f"export const LOCALE={locale};export const pluralForm=(n)=>+({text.rule.expression});"

    def translated(call: re.Match[str]) -> str:
        source = tuple(ast.literal_eval(literal) for literal in call.group("one", "many") if literal)
        if forms := text.translations.get(source):
            arguments: list[object] = [forms, None] if call["plural"] else [*forms]
        else:
            arguments = list(map(text.untranslated, source))
        return script[call.start() : call.start("one")] + _literal(arguments)[1:-1]

    return MESSAGE.sub(translated, script)
