"""The game that a call plays."""

import os
from dataclasses import replace

from generator.game.game import Game
from generator.game.modes import Mode
from generator.settings_file import read_settings
from generator.words.current import CURRENT
from generator.words.defaults import with_defaults
from generator.words.load import WordOptions, load_word_lists

Name = str | os.PathLike[str]


def game_of(answers: Name, history: Name | None, hard: bool) -> Game:
    options = WordOptions(os.fspath(answers), history=None if history is None else os.fspath(history))
    if options.answers == CURRENT and history is None:
        # The same history as the site's. The other keys of atlas.toml do not apply here.
        settings = {key: value for key, value in read_settings().items() if isinstance(value, str)}
        options = replace(options, history=settings.get("history"), encoding=settings.get("encoding"))
    return Game(load_word_lists(with_defaults(options)), Mode.HARD if hard else Mode.NORMAL)
