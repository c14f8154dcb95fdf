"""The `words` command."""

import sys
from functools import partial
from typing import Annotated

from typer import Argument

from generator.commands.shared.options import Format, FormatOption
from generator.commands.shared.printing import print_json
from generator.commands.shared.word_flags import WordFlags, with_reading_flags


@with_reading_flags
def words(
    file: Annotated[str, Argument(metavar="FILE", help="A word file, or a bundled list: classic, extended or all.")],
    output_format: FormatOption = Format.TABLE,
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
    from generator.spreadsheet import csv_text
    from generator.words.load import read_words

    reading = word_flags.read(partial(read_words, file))
    spellings = list(reading.spellings.values())
    if output_format is Format.JSON:
        print_json({"words": spellings, "dropped": reading.dropped})
    elif output_format is Format.CSV:
        sys.stdout.write(csv_text(["word"], ({"word": word} for word in spellings)))
    else:
        print("\n".join(spellings))
