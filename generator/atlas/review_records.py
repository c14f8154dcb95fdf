"""A graded game, as JSON, CSV and DataFrames give it."""

from generator.atlas.game_review import Review
from generator.atlas.graded import Graded
from generator.atlas.grades import Grade, Score, score
from generator.atlas.records import Record, review_record
from generator.words.lists import WordLists


def row_records(lists: WordLists, review: Review, graded: Graded) -> list[Record]:
    return [
        review_record(lists, row)
        | (grade._asdict() | {"advised": lists.spell(grade.advised)} if grade else dict.fromkeys(Grade._fields))
        | {"remaining": list(map(lists.spell, words)), "ignored": [":".join(map(str, clue)) for clue in clues]}
        for row, grade, words, clues in zip(review.rows, graded.grades, review.words_left, review.ignored, strict=True)
    ]


def game_record(lists: WordLists, review: Review, graded: Graded) -> Record:
    total, game = score(graded.grades), graded.atlas_game
    return (
        {"outcome": review.outcome(lists.limit), "guesses": len(review.rows)}
        | (total._asdict() if total else dict.fromkeys(Score._fields))
        | {"atlas": [{"guess": lists.spell(row.guess), "coloring": row.coloring} for row in game] if game else None}
    )
