"""What the commands and `wordle_atlas` play when nothing is named: today's game, with the history at hand."""

import os
from dataclasses import replace

from generator.words.current import CURRENT
from generator.words.history import HISTORY_FILE
from generator.words.load import BUNDLED_FILES, WordOptions


def names_no_game(options: WordOptions) -> bool:
    """Weights or guesses without answers go with the classic words."""
    return options.answers is None and options.weights is None and options.guesses is None


def with_defaults(options: WordOptions, answers: str = CURRENT, needs_history: bool = False) -> WordOptions:
    """`needs_history` asks for the history with the other bundled lists too, whose chances do not depend on it."""
    if names_no_game(options):
        options = replace(options, answers=answers)
    is_bundled = options.answers in (None, *BUNDLED_FILES) and options.guesses in (None, "all")
    has_use = options.answers == CURRENT or (needs_history and is_bundled)
    if has_use and options.history is None and os.path.lexists(HISTORY_FILE):
        return replace(options, history=HISTORY_FILE)
    return options
