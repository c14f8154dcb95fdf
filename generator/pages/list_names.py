"""What pages call an answer list. The command line's English is `AnswerList.described`."""

from generator.translating.translator import Translator
from generator.words.lists import AnswerList


def described(listed: AnswerList, text: Translator) -> str:
    """A phrase for the place `{answers}`. It follows "over" or a colon, so that one grammatical case will do."""
    count = len(listed.words)
    if listed.name == "current" and listed.through:
        day = text.dated(listed.through)
        return text.gettext("the {count} words weighted by past answers to {day}", count=count, day=day)
    if listed.name == "current" and listed.used:
        return text.gettext("the {count} words weighted by past answers", count=count)
    if listed.name == "current":
        return text.gettext("the {count} words weighted without past answers", count=count)
    if listed.name in ("all", "guesses") and listed.weights:
        return text.gettext("all {count} weighted words", count=count)
    if listed.name in ("all", "guesses"):
        return text.gettext("all {count} allowed words", count=count)
    if count == 1:
        return text.gettext("the answer list")
    if listed.weights:
        return text.ngettext("the {count} weighted answer", "the {count} weighted answers", count)
    if listed.name == "classic":
        return text.gettext("the {count} classic answers", count=count)
    if listed.name == "extended":
        return text.gettext("the {count} extended answers", count=count)
    return text.ngettext("the {count} answer", "the {count} answers", count)
