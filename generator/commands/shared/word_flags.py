"""The flags that choose a game's words, declared once for every command and for atlas.toml."""

import functools
import inspect
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, TypeVar

from typer import Context, Option

from generator.commands.shared.printing import note
from generator.errors import UserError
from generator.game.modes import MAX_GUESSES, MIN_GUESSES, Mode
from generator.words.limits import MAX_TILES, MIN_TILES

if TYPE_CHECKING:
    from generator.game.game import Game
    from generator.words.lists import WordLists
    from generator.words.load import WordOptions

Output = TypeVar("Output")


def _flag(kind: type, metavar: str, text: str, **limits: Any) -> Any:
    return Annotated[kind | None, Option(metavar=metavar, help=text, **limits)]


# Each is named after its field of WordOptions.
_READING_FLAGS = {
    "length": _flag(int, "N", "Keep the words of N tiles, in a file of mixed lengths.", min=MIN_TILES, max=MAX_TILES),
    "language": _flag(str, "CODE", "Follow a language's Wordle custom, such as pt or es."),
    "encoding": _flag(str, "NAME", "A word file's encoding, such as cp1251."),
    "pick": _flag(
        str, "KEY", "The list or column to read, in a file that holds several. A,B: answers, then guesses. A+B: both."
    ),
}
_GAME_FLAGS = {
    "answers": _flag(
        str,
        "NAME|FILE",
        "The possible answers: current (today's game), classic, extended, all, or your own file. Default: current.",
    ),
    "guesses": _flag(str, "NAME|FILE", "The allowed guesses. Default: all; with an answers file, that file's words."),
    **_READING_FLAGS,
    "avoid": _flag(
        str,
        "NAME|FILE",
        "Words to show only when typed: the slurs and obscenities of english, portuguese, spanish or german, none, "
        "or a file. Default: the list for --language, if it has one; with no --language, english.",
    ),
    "history": _flag(
        str, "FILE", "The real game's past answers, for the list current. Default: history.csv, if there is one."
    ),
    "weights": _flag(str, "FILE", "How likely each answer is: a word and a number on each line."),
    "max_guesses": _flag(int, "N", "How many guesses the game allows. Default: 6.", min=MIN_GUESSES, max=MAX_GUESSES),
}


class WordFlags(NamedTuple):
    values: dict[str, Any]
    settings: Mapping[str, Any]
    """All that atlas.toml gives."""

    @property
    def files(self) -> list[str | None]:
        """The values that may name a file."""
        values = self.values | {"history": self.history}
        return [values[name] for name, flag in _GAME_FLAGS.items() if "FILE" in flag.__metadata__[0].metavar]

    @property
    def history(self) -> str | None:
        """The file of past answers, whether it was named or is picked up."""
        from generator.words.load import with_defaults

        return with_defaults(self._options(), needs_history=True).history

    @property
    def names_no_game(self) -> bool:
        from generator.words.load import names_no_game

        return names_no_game(self._options())

    def _options(self) -> "WordOptions":
        from generator.words.load import WordOptions

        return WordOptions(**self.values)

    def read(self, reader: Callable[["WordOptions", Callable[[str], None]], Output]) -> Output:
        """The reader's notes are held back until it has succeeded, so that a refusal is the only line."""
        lines: list[str] = []
        try:
            output = reader(self._options(), lines.append)
        except UserError as error:
            # Its message speaks of flags, which nobody may have typed.
            given = {name: value for name, value in self.values.items() if value is not None}
            settings = ", ".join(
                f"{name.replace('_', '-')} = {own!r}" for name, own in given.items() if self.settings.get(name) == own
            )
            raise UserError(f"{error} In force from atlas.toml: {settings}." if settings else str(error)) from None
        for line in lines:
            note(line)
        return output

    def lists(self, default: str = "current", needs_history: bool = False) -> "WordLists":
        from generator.words.load import load_word_lists, with_defaults

        return self.read(lambda options, tell: load_word_lists(with_defaults(options, default, needs_history), tell))

    def game(self, hard: bool = False, default: str = "current", needs_history: bool = False) -> "Game":
        lists = self.lists(default, needs_history)
        from generator.game.game import Game

        return Game(lists, Mode.HARD if hard else Mode.NORMAL)

    def classic_notice(self, command: str) -> str | None:
        """For a command whose default is `classic`, unless the words were named."""
        line = f"`{command}` needs equally likely answers, so it uses the classic list. --answers chooses another."
        return line if self.names_no_game else None


def _adding(flags: dict[str, Any], command: Callable[..., None]) -> Callable[..., None]:
    """Typer reads a command's flags from its signature, so this puts them there in place of `word_flags`."""

    @functools.wraps(command)
    def run(context: Context, **arguments: Any) -> None:
        values = {name: arguments.pop(name) for name in flags}
        command(**arguments, word_flags=WordFlags(values, context.default_map or {}))

    own = [parameter for name, parameter in inspect.signature(command).parameters.items() if name != "word_flags"]
    keyword = functools.partial(inspect.Parameter, kind=inspect.Parameter.KEYWORD_ONLY)
    added = [keyword(name, default=None, annotation=annotation) for name, annotation in flags.items()]
    parameters = [*own, *added, keyword("context", annotation=Context)]
    vars(run)["__signature__"] = inspect.Signature(parameters)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


with_word_flags = functools.partial(_adding, _GAME_FLAGS)
with_reading_flags = functools.partial(_adding, _READING_FLAGS)
