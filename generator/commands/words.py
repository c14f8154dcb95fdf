"""The `words` command."""

from functools import partial
from typing import Annotated

from typer import Argument

from generator.commands.shared.options import Format
from generator.commands.shared.printing import print_data
from generator.commands.shared.word_flags import WordFlags, with_reading_flags


@with_reading_flags
def words(
    file: Annotated[str, Argument(metavar="FILE", help="A word file, or a bundled list: classic, extended or all.")],
    output: Format = "table",
    *,
    word_flags: WordFlags,
) -> None:
    """Show what a word file reads as, and what was dropped.

    The file may be plain text, CSV, .xlsx, JSON, JavaScript, TypeScript or a hunspell dictionary. The words go to
    stdout, and the report on them to stderr.

    \b
    Examples:
      wordle-atlas words palavras.txt --language pt
      wordle-atlas words es_ES.dic --length 5 --format json
      wordle-atlas words words.ts --pick SOLUTIONS
      wordle-atlas words classic
    """
    from generator.words.load import read_words

    reading = word_flags.read(partial(read_words, file))
    spellings = list(reading.spellings.values())
    if output == "table":
        print("\n".join(spellings))
    else:
        whole = {"words": spellings, "dropped": reading.dropped}
        print_data(output, [{"word": word} for word in spellings], ["word"], whole)
