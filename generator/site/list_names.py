"""What pages call an answer list. The command line's English is `AnswerList.described`."""

from generator.site.translation.translator import Translator
from generator.words.lists import AnswerList


def described(listed: AnswerList, text: Translator) -> str:
    """A phrase for the place `{answers}`. Sentences should not need more than one grammatical case of it."""
    count = len(listed.words)
    if listed.name == "current" and listed.through:
        day = text.dated(listed.through)
        return text.ngettext(
            "the {count} word weighted by past answers to {day}",
            "the {count} words weighted by past answers to {day}",
            count,
            day=day,
        )
    if listed.name == "current" and listed.used:
        return text.ngettext(
            "the {count} word weighted by past answers", "the {count} words weighted by past answers", count
        )
    if listed.name == "current":
        return text.ngettext(
            "the {count} word weighted without past answers", "the {count} words weighted without past answers", count
        )
    if listed.name in ("all", "guesses") and listed.weights:
        return text.ngettext("all {count} weighted word", "all {count} weighted words", count)
    if listed.name in ("all", "guesses"):
        return text.ngettext("all {count} allowed word", "all {count} allowed words", count)
    if count == 1:
        return text.gettext("the answer list")
    if listed.weights:
        return text.ngettext("the {count} weighted answer", "the {count} weighted answers", count)
    if listed.name == "classic":
        return text.ngettext("the {count} classic answer", "the {count} classic answers", count)
    if listed.name == "extended":
        return text.ngettext("the {count} extended answer", "the {count} extended answers", count)
    return text.ngettext("the {count} answer", "the {count} answers", count)
