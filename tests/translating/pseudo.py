"""Made-up languages with no plain Latin letter, and words about 40% longer than English has."""

import re
from string import ascii_lowercase

from generator.site.translation.locales import conventions_of, usual_rule
from generator.site.translation.messages import site_messages
from generator.site.translation.translator import Translator

# Each borrows a real locale whose months and conjunctions are not in Latin letters either.
LEFT_TO_RIGHT, RIGHT_TO_LEFT = "ru", "he"
_LETTERS = {LEFT_TO_RIGHT: "áƀçďéƒĝĥíĵķĺṁñóṗɋŕšţúṽŵẋýž", RIGHT_TO_LEFT: "אבצדעפגהיזכלמנופקרסטובשסיז"}


def pseudo_translator(code):
    letters, rule = _LETTERS[code], usual_rule(code)
    table = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), letters + letters.upper())

    def translated(message):
        parts = re.split(r"(\{\w+\}|</?\w+>)", message)
        parts[::2] = [re.sub("[aeiou]", r"\g<0>\g<0>", words).translate(table) for words in parts[::2]]
        return "".join(parts)

    def forms(source):
        return (translated(source[0]), *[translated(text) for text in source[1:]] * (rule.forms - 1))

    return Translator(code, conventions_of(code), {source: forms(source) for source in site_messages()}, rule, True)
