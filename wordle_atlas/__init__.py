"""Wordle Atlas as pandas DataFrames: load a built site, or compute a ranking, a strategy, advice or a review.

`answers` is "current" (today's game), "classic", "extended", "all", or a word file. `history` is a file of past answers
for "current". Left out, it is the site's: the file that atlas.toml names, or else history.csv if there is one.

Bad input, such as an unknown word or a damaged file, raises a ValueError of one line.
"""

from wordle_atlas._playing import advise, rank, review, strategy
from wordle_atlas._site import load

__all__ = ["advise", "load", "rank", "review", "strategy"]
