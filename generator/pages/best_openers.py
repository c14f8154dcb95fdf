"""The opener to suggest for each answer list, mode and choice of words, so that a look-up needs no rankings."""

import numpy as np

from generator.pages.model import Site
from generator.pages.rankings import Rankings

MEAN_FIELDS = {"normal": "mean", "hard": "mean_hard"}


def _best(rankings: Rankings, mean_field: str, word_count: int, avoided: list[int]) -> dict[str, object]:
    """Among the first `word_count` guesses: by the mean where one of them has it, and otherwise by bits."""
    pool = rankings.order[rankings.order < word_count]
    offered = pool[~np.isin(pool, avoided)]
    if not len(offered):
        offered = pool
    has_mean = mean_field in rankings.columns and bool(rankings.known[mean_field][offered].any())
    ranks = rankings.ranks[mean_field if has_mean else "bits"]
    guess = int(offered[np.lexsort((rankings.ranks["bits"][offered], ranks[offered]))[0]])
    return {
        "guess": guess,
        "mean": float(rankings.columns[mean_field][guess]) if has_mean else None,
        "bits": float(rankings.columns["bits"][guess]),
        "isUnbeaten": bool(ranks[guess] == ranks[pool].min()),
    }


def best_openers(site: Site) -> dict[str, object]:
    """By answer list, then mode, then "any" or "familiar". Only an avoided word can beat one of them."""
    lists = site.lists
    avoided = [lists.index[word] for word in lists.avoided]
    word_counts = {"any": len(lists.guesses), "familiar": lists.familiar_count or len(lists.guesses)}
    return {
        name: {
            mode: {words: _best(rankings, field, count, avoided) for words, count in word_counts.items()}
            for mode, field in MEAN_FIELDS.items()
        }
        for name, rankings in site.rankings_by_list.items()
    }
