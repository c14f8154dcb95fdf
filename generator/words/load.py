"""From the word flags to the lists of one game."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from generator.errors import UserError
from generator.numerals import counted
from generator.resources import bundled
from generator.words.avoided import avoided_words, default_list
from generator.words.current import CURRENT, current_list
from generator.words.history import HISTORY_FILE, History, snapshot
from generator.words.history_file import read_history
from generator.words.languages import Language, language_for
from generator.words.limits import MAX_TILES, MAX_WORDS, MIN_TILES
from generator.words.lists import GUESS_LIMIT, AnswerList, WordLists
from generator.words.report import LengthError, Note, PickError, examples, printable
from generator.words.tiles import runs_right_to_left
from generator.words.weights import weighted_answers
from generator.words.word_file import Reading, WordFile

BUNDLED_FILES = {"classic": "answers-classic.txt", "extended": "answers-extended.txt", "all": "guesses.txt"}


@dataclass(frozen=True)
class WordOptions:
    answers: str | None = None
    guesses: str | None = None
    length: int | None = None
    language: str | None = None
    encoding: str | None = None
    pick: str | None = None
    avoid: str | None = None
    """A file of words to avoid, a bundled list's name or "none". Left out, it follows the words' language."""
    history: str | None = None
    weights: str | None = None
    max_guesses: int | None = None


def load_word_lists(options: WordOptions, report: Note = lambda line: None) -> WordLists:
    """`report` is told what was kept and dropped from each file."""
    if options.weights is not None and options.answers == CURRENT:
        raise UserError("The list current has weights of its own. Leave out --weights, or choose other --answers.")
    lists = replace(_lists_as_named(options, report), limit=options.max_guesses or GUESS_LIMIT)
    if options.weights is None:
        return lists
    chosen = weighted_answers(lists, options.weights, options.encoding, report)
    offered = tuple(chosen if listed.name == chosen.name else listed for listed in lists.answer_lists)
    return replace(lists, answers=chosen, answer_lists=offered)


def _lists_as_named(options: WordOptions, report: Note) -> WordLists:
    language = language_for(options.language)
    unwanted = avoided_words("english" if options.avoid is None else options.avoid, language, options.encoding)
    name = "classic" if options.answers is None else options.answers
    if name in (*BUNDLED_FILES, CURRENT) and options.guesses in (None, "all"):
        _check_bundled_length(name, options.length)
        english, history = _english(), _history(options, report)
        *narrower, widest = english.answer_lists
        english = replace(english, answer_lists=(*narrower, current_list(english, history), widest), history=history)
        chosen = next(listed for listed in english.answer_lists if listed.name == name)
        return replace(english, answers=chosen, language=language, avoided=unwanted.intersection(english.guesses))

    if name == CURRENT:
        raise UserError("The list current weights every word that the real game allows, so leave out --guesses.")
    if options.history is not None:
        raise UserError(
            "--history holds the real game's past answers, so it goes with the bundled lists only. "
            "To make some of your own answers less likely, give --weights."
        )
    sources = [name] if options.guesses is None else [name, options.guesses]
    if options.guesses is None and "," in (options.pick or ""):
        sources.append(name)
    readings = _read_all(sources, options, language, report)
    answers, extra = readings[0].spellings, readings[-1].spellings
    if name in BUNDLED_FILES:
        english = _english()
        chosen = next(listed for listed in english.answer_lists if listed.name == name)
        familiar_count = min(len(chosen.words), english.familiar_count)
    else:
        chosen = AnswerList("answers", tuple(answers))
        familiar_count = len(answers)
    guesses = chosen.words + tuple(word for word in extra if word not in answers)
    if len(guesses) > MAX_WORDS:
        raise UserError(f"The answers and guesses pass the limit of {MAX_WORDS:,} words together. Use shorter lists.")
    files = [reading for source, reading in zip(sources, readings, strict=True) if source not in BUNDLED_FILES]
    own = {word for reading in files for word in reading.spellings}
    if options.avoid is None:
        # The bundled words keep the English list, whatever the language of the owner's.
        unwanted = (unwanted - own) | _avoided_by_default(own, language, report)
    return WordLists(
        guesses,
        familiar_count,
        chosen,
        (chosen, AnswerList("guesses", guesses)) if len(guesses) > len(answers) else (chosen,),
        language,
        spellings={word: spelling for word, spelling in (extra | answers).items() if spelling != word},
        is_bundled=any(source in BUNDLED_FILES for source in sources),
        has_own_words=bool(own),
        right_to_left=runs_right_to_left(chosen.words),
        avoided=unwanted.intersection(guesses),
    )


def _avoided_by_default(own: set[str], language: Language, report: Note) -> frozenset[str]:
    name = default_list(language)
    if matches := avoided_words(name, language) & own:
        report(
            f"The {name.title()} list of slurs and obscenities matches {counted(len(matches), 'word')} of yours. "
            "Such words are shown only when typed or when no other is left; --avoid none turns that off."
        )
    return matches


def read_words(source: str, options: WordOptions, report: Note = lambda line: None) -> Reading:
    """What one file or bundled list reads as. A --pick for both answers and guesses gives their union."""
    options = replace(options, pick=options.pick and options.pick.replace(",", "+").strip("+"))
    return _read_all([source], options, language_for(options.language), report)[0]


@cache
def _bundled_words(name: str) -> list[str]:
    return (bundled("data") / BUNDLED_FILES[name]).read_text("utf-8").split()


def _english() -> WordLists:
    members = {name: set(_bundled_words(name)) for name in BUNDLED_FILES}
    guesses = tuple(dict.fromkeys(word for name in BUNDLED_FILES for word in _bundled_words(name)))
    lists = tuple(AnswerList(name, tuple(w for w in guesses if w in words)) for name, words in members.items())
    return WordLists(guesses, len(members["classic"] | members["extended"]), lists[0], lists, is_bundled=True)


def _history(options: WordOptions, report: Note) -> History:
    if options.history is None:
        return snapshot()
    if not os.path.lexists(os.path.expanduser(options.history)):  # noqa: PTH111 (pathlib raises on ~words.txt)
        raise UserError(f"{printable(options.history)}: there is no such file. `wordle-atlas history` makes one.")
    notes, columns = list[str](), list[str]()
    own = read_history(options.history, options.encoding, notes.append, columns.append)
    allowed = set(_bundled_words("all"))
    words = [*(word for _, word in own.dated), *own.undated]
    if strangers := [word for word in words if word not in allowed]:
        notes.append(f"not allowed words, so left out ({len(strangers):,}): {examples(strangers)}")
    kept = History(
        tuple(puzzle for puzzle in own.dated if puzzle[1] in allowed),
        {word: reach for word, reach in own.undated.items() if word in allowed},
    )
    dates = f"{len(kept.dated):,} of them dated, to {kept.through}" if kept.dated else "with no dates"
    count = counted(len(words) - len(strangers), "past answer")
    if notes or options.history != HISTORY_FILE:  # Nearly every command reads that one.
        report(f"{printable(options.history)}: {count} for the list current, {dates}.")
        for line in notes + columns:
            report(f"  {line}")
    return kept.with_snapshot()


def _check_bundled_length(name: str, length: int | None) -> None:
    if length not in (None, own := len(_bundled_words("all")[0])):
        raise UserError(
            f"The list {name} has words of {own} tiles, not {length}. "
            "For another length, give files of your own as the answers and any guesses."
        )


def _read_all(sources: Sequence[str], options: WordOptions, language: Language, report: Note) -> list[Reading]:
    """The answers set the length for the guesses."""
    length = options.length
    if length is not None and not MIN_TILES <= length <= MAX_TILES:
        raise UserError(f"--length {length} is out of range. A word takes {MIN_TILES} to {MAX_TILES} tiles.")
    paths = [source for source in sources if source not in BUNDLED_FILES]
    files = {path: WordFile(path, options.encoding) for path in dict.fromkeys(paths)}
    picks = iter(_picks(options.pick, paths, files))
    readings = []
    # Held back until both files are read, so that a refusal is the only line.
    lines: list[str] = []
    for source in sources:
        if source in BUNDLED_FILES:
            _check_bundled_length(source, length)
            readings.append(Reading({word: word for word in _bundled_words(source)}, {}))
        else:
            try:
                readings.append(files[source].read(next(picks), language, length, lines.append))
            except PickError as error:
                advice = " For two files, write --pick ANSWERS,GUESSES." if len(paths) == 2 else ""
                raise PickError(f"{error}{advice}") from None
            except LengthError as error:
                advice = " The guesses must be as long as the answers." if readings else ""
                raise LengthError(f"{error}{advice}") from None
        length = readings[-1].length
    for line in lines:
        report(line)
    return readings


def _picks(pick: str | None, paths: Sequence[str], files: dict[str, WordFile]) -> list[str | None]:
    """The key for each file. `A,B` gives one to each; a lone key goes to the files that have it."""
    if pick is None or len(paths) < 2:
        return [pick] * len(paths)
    if "," in pick:
        return [key.strip() or None for key in pick.split(",", 1)]
    if Path(paths[0]) == Path(paths[1]):
        raise UserError(
            f"{printable(paths[0])} is both the answers and the guesses, so --pick needs a list for each: "
            f"write --pick {printable(pick)},OTHER or --pick {printable(pick)},all."
        )
    picks = [pick if files[path].has(pick) else None for path in paths]
    return picks if any(picks) else [pick, pick]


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
