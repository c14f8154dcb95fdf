"""The commands that say what to play: `rank`, `next` and `solve`."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from generator.basics.errors import UserError
from generator.basics.numerals import fixed
from generator.basics.spreadsheet import csv_text
from generator.cli import options
from generator.cli.options import Format
from generator.cli.printing import print_json, print_table
from generator.game.coloring import GUESS_LIMIT
from generator.game.modes import Mode

if TYPE_CHECKING:
    from generator.analysis.play import Play
    from generator.words.lists import WordLists

_WORDS_SHOWN = 30
_PLAY_FIELDS = ("word", "total", "mean", "worst", "proven")
Top = Annotated[int, Option(min=0, metavar="N", help="How many to list; 0 is all.")]


class Field(StrEnum):
    WORD = "word"
    BITS = "bits"
    BUCKETS = "buckets"
    LARGEST = "largest"
    SINGLETONS = "singletons"
    EXPECTED_LEFT = "expected_left"
    IS_ANSWER = "is_answer"


def _print_figures(lists: "WordLists", records: Sequence[Mapping[str, Any]], output: Format) -> None:
    if output is Format.CSV:
        print(csv_text(list(Field), records), end="")
        return
    rows = [
        [lists.language.upper(record["word"]), fixed(record["bits"], 4)]
        + [f"{record[field]:,}" for field in ("buckets", "largest", "singletons")]
        + [fixed(record["expected_left"], 2), "yes" if record["is_answer"] else "no"]
        for record in records
    ]
    print_table(["Word", "Bits", "Buckets", "Largest", "Singletons", "Expected left", "Can win"], rows)


def _listed(lists: "WordLists", words: Sequence[str]) -> str:
    rest = f" and {len(words) - _WORDS_SHOWN:,} more" if len(words) > _WORDS_SHOWN else ""
    return " ".join(map(lists.show, words[:_WORDS_SHOWN])) + rest


def _play_record(lists: "WordLists", play: "Play") -> dict[str, object]:
    return {field: getattr(play, field) for field in _PLAY_FIELDS} | {"word": lists.spell(play.word)}


def _print_play(lists: "WordLists", play: "Play", opening: str) -> None:
    print(
        f"{opening}: {fixed(play.mean, 4)} guesses on average, {play.total:,} in all, "
        f"{play.worst} at worst ({'proven' if play.proven else 'best found'})."
    )
    if play.losers:
        print(f"It can lose. Not reached within {GUESS_LIMIT} guesses: {_listed(lists, play.losers)}")


def rank(
    by: Annotated[Field, Option(metavar="FIELD", help=f"Best first by one of: {', '.join(Field)}.")] = Field.BITS,
    top: Top = 20,
    output: options.FormatOption = Format.TABLE,
    answers: options.Answers = None,
    guesses: options.Guesses = None,
    length: options.Length = None,
    language: options.LanguageCode = None,
    encoding: options.Encoding = None,
    pick: options.Pick = None,
) -> None:
    """Rank the openers by how they split the answers.

    \b
    Examples:
      wordle-atlas rank --top 5
      wordle-atlas rank --by largest --answers extended
      wordle-atlas rank --top 0 --format csv
    """
    from generator.analysis.lexicon import Lexicon

    lists = options.word_lists(answers, guesses, length, language, encoding, pick, is_tabled=True)
    game = Lexicon(lists)
    figures = game.figures(lists.answers.words)
    order = figures.best_first()
    if by is Field.WORD:
        order = game.indexes(sorted(lists.guesses))
    elif by is not Field.BITS:
        sign = 1.0 if by in (Field.LARGEST, Field.EXPECTED_LEFT) else -1.0
        order = order[(sign * getattr(figures, by)[order]).argsort(kind="stable")]
    records = game.records(figures, order[: top or None])
    if output is Format.JSON:
        print_json(records)
        return
    if output is Format.TABLE:
        print(f"Openers by {by.replace('_', ' ')}, over {lists.answers.described()}:")
    _print_figures(lists, records, output)


def next_guess(
    rows: Annotated[
        list[str], Argument(metavar="GUESS COLORING ...", help="The game so far. B is gray, Y yellow and G green.")
    ],
    hard: options.Hard = False,
    strict: Annotated[bool, Option("--strict", help="Suggest only words that fit every clue so far.")] = False,
    familiar: Annotated[bool, Option("--familiar", help="Suggest only words that are on an answer list.")] = False,
    top: Top = 10,
    output: options.FormatOption = Format.TABLE,
    answers: options.Answers = None,
    guesses: options.Guesses = None,
    length: options.Length = None,
    language: options.LanguageCode = None,
    encoding: options.Encoding = None,
    pick: options.Pick = None,
) -> None:
    """Say what to play next. A coloring may be typed as BBYGB, bbygb, 00120, ..YG. or squares.

    \b
    Examples:
      wordle-atlas next slate BBBBY
      wordle-atlas next slate BBBBY diner BYBGB --hard
      wordle-atlas next crane ..... --familiar --format json
    """
    from generator.cli.board import guesses_that_fit, typed_rows
    from generator.verbs.advise import advise

    if hard and strict:
        raise UserError("--hard and --strict are two different modes. Give one of them.")
    mode = Mode.HARD if hard else Mode.STRICT if strict else Mode.NORMAL
    lists = options.word_lists(answers, guesses, length, language, encoding, pick, is_tabled=True)
    board = typed_rows(lists, rows)
    fitting = guesses_that_fit(lists, board, hard)
    advice = advise(lists, board, fitting, mode, familiar, top, is_searched=output is not Format.CSV)
    if output is Format.JSON:
        words = {"remaining": advice.remaining, "also_possible": advice.also_possible}
        spelled = {name: list(map(lists.spell, listed)) for name, listed in words.items()}
        print_json(
            spelled | {"suggestions": advice.suggestions, "best": advice.best and _play_record(lists, advice.best)}
        )
        return
    if output is Format.CSV:
        _print_figures(lists, advice.suggestions, output)
        return
    if advice.is_won:
        print(f"Solved: {lists.show(board[-1].guess)}.")
        return
    if advice.best:
        _print_play(lists, advice.best, f"Play {lists.show(advice.best.word)}")
    elif advice.suggestions:
        word = lists.language.upper(str(advice.suggestions[0]["word"]))
        print(f"Play {word}, by bits: the search for the fewest guesses does not cover this position.")
    left = f"{len(advice.remaining):,} left of {lists.answers.described()}"
    print(f"{left}: {_listed(lists, advice.remaining)}" if advice.remaining else f"{left}.")
    if advice.also_possible:
        print(f"Other allowed words that fit: {_listed(lists, advice.also_possible)}")
    if advice.suggestions:
        print()
        _print_figures(lists, advice.suggestions, output)
    else:
        print(f"For advice among those, widen --answers{' to all' if lists.is_bundled else ''}.")


def solve(
    word: Annotated[str, Argument(metavar="WORD", help="The opener.")],
    hard: options.Hard = False,
    exact: Annotated[bool, Option("--exact", help="Try every guess, and so prove the total.")] = False,
    tree: Annotated[Path | None, Option(metavar="FILE", help="Write the guesses for each answer, a line each.")] = None,
    output: options.FormatOption = Format.TABLE,
    answers: options.Answers = None,
    guesses: options.Guesses = None,
    length: options.Length = None,
    language: options.LanguageCode = None,
    encoding: options.Encoding = None,
    pick: options.Pick = None,
) -> None:
    """Find the fewest guesses that an opener takes, summed over all answers.

    \b
    Examples:
      wordle-atlas solve tarse --exact
      wordle-atlas solve salet --hard --tree salet.txt
    """
    from generator.verbs.advise import check_tree_file, solve_word, write_tree
    from generator.words.typed import typed_word

    lists = options.word_lists(answers, guesses, length, language, encoding, pick, is_tabled=True)
    opener = typed_word(lists, word)
    if tree:
        check_tree_file(tree, [answers, guesses])
    play, games = solve_word(lists, opener, hard, exact)
    if tree:
        write_tree(tree, lists, games)
    if output is Format.JSON:
        print_json(_play_record(lists, play))
    elif output is Format.CSV:
        print(csv_text(_PLAY_FIELDS, [_play_record(lists, play)]), end="")
    else:
        _print_play(
            lists, play, f"{lists.show(opener)}{' in hard mode' if hard else ''}, over {lists.answers.described()}"
        )
