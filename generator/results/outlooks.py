"""What a guess comes to on average, with the atlas's play after it. Openers go as in a default build."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from generator.analysis.bits import Array
from generator.analysis.escalation import (
    ESCALATION,
    EXHAUSTIVE,
    MOST_LIVE_WORDS,
    NARROW,
    QUICK_PROOF,
    RESCUE,
    RESCUE_NODES,
    SHORTENING,
    WIDE,
    Effort,
)
from generator.analysis.jobs import Allowance, SearchJob, Workshop
from generator.analysis.kernels.tables import make_tables
from generator.analysis.lexicon import Lexicon
from generator.analysis.positions import Positions, positions_after
from generator.analysis.results import Results
from generator.analysis.solver import replay
from generator.game.coloring import Row, encode, words_that_fit
from generator.results.survey import reach_of
from generator.running.runner import Runner

_MOST_OPENING_WORDS, _MOST_OPENING_COLORINGS = 4000, 60_000_000
_FINALISTS = 12
_PROOF = ((QUICK_PROOF, 5_000_000), (SHORTENING, 5_000_000), (WIDE, None), (EXHAUSTIVE, 30_000_000))
_WEIGHTED_PROOF = (EXHAUSTIVE, 500_000)


class Play(NamedTuple):
    word: str
    mean: float
    """The guesses still needed, this one counted."""
    risk: float
    proven: bool = False


class _Buckets(NamedTuple):
    """The positions that a guess leads to, but for its win."""

    positions: Positions
    results: Results


def is_openable(answers: int, guesses: int) -> bool:
    """Whether an opener is searched over so many equally likely words. A game with few guesses may have more."""
    return answers <= _MOST_OPENING_WORDS or answers * guesses <= _MOST_OPENING_COLORINGS


def _open_positions(lexicon: Lexicon, workshop: Workshop, guess: str, rows: Sequence[Row] = ()) -> Positions:
    index = lexicon.lists.index
    coded = [(index[row.guess], encode(row.coloring)) for row in rows]
    positions = positions_after(workshop.tables, lexicon.indexes([guess]), coded)
    return positions[positions.last_colorings != encode("G" * len(guess))]


def _play(lexicon: Lexicon, guess: str, buckets: _Buckets, weight: int) -> Play | None:
    if not buckets.results.is_found.all():
        return None
    records, guesses_left = buckets.results.records, max(0, lexicon.lists.limit - buckets.positions.depth)
    total, lost = int(records["weighted_total"].sum()), int(records["lengths"][:, guesses_left:].sum())
    return Play(guess, 1 + total / weight, lost / weight)


def outlook(
    lexicon: Lexicon, rows: Sequence[Row], words: Sequence[str], hard: bool, after: Play, kept: int, runner: Runner
) -> Play | None:
    """For the last row's guess, played with `words` left. Its coloring kept the weight `kept`, and led to `after`."""
    *earlier, row = rows
    workshop = Workshop(make_tables(lexicon.letters, np.sort(lexicon.indexes(words)), weights=lexicon.weights))
    positions = _open_positions(lexicon, workshop, row.guess, earlier)
    positions, weight = positions[positions.last_colorings != encode(row.coloring)], lexicon.weight_of(words)
    if lexicon.weights is None and positions.sizes.max(initial=0) > MOST_LIVE_WORDS:
        return None
    results = Results.unknown(len(positions))
    if len(positions):
        allowances = tuple((step, step.command_nodes) for step in ESCALATION)
        job = SearchJob(positions, results, hard, lexicon.lists.limit, allowances)
        results = Results(*runner.call("Searching", lambda: workshop.do(job)))
    others = _play(lexicon, row.guess, _Buckets(positions, results), weight)
    share = kept / weight
    return others and Play(row.guess, others.mean + share * after.mean, others.risk + share * after.risk)


class Openers:
    """The openers of one list and mode. Each gets the steps of the search that a default build would give it."""

    def __init__(self, lexicon: Lexicon, hard: bool, rivals: Array, is_aside: bool, runner: Runner) -> None:
        """The best is sought among `rivals`. With none, the list is one that no build searches."""
        self.lexicon, self.hard, self.is_aside, self.runner = lexicon, hard, is_aside, runner
        self._rivals = [lexicon.lists.guesses[rival] for rival in rivals]
        self._weight = lexicon.weight_of(lexicon.lists.answers.words)
        self._found: dict[str, _Buckets] = {}
        self._is_weighted = lexicon.weights is not None

    @cached_property
    def _workshop(self) -> Workshop:
        answers = self.lexicon.indexes(self.lexicon.lists.answers.words)
        return Workshop(make_tables(self.lexicon.letters, answers, weights=self.lexicon.weights), memo_bits=22)

    def _search(self, openers: Sequence[str], allowances: tuple[Allowance, ...]) -> None:
        for opener in openers:
            if opener not in self._found:
                positions = _open_positions(self.lexicon, self._workshop, opener)
                self._found[opener] = _Buckets(positions, Results.unknown(len(positions)))
        openers = [opener for opener in openers if not self._found[opener].results.is_proven.all()]
        jobs = [SearchJob(*self._found[opener], self.hard, self.lexicon.lists.limit, allowances) for opener in openers]
        for opener, output in zip(openers, self.runner.do_jobs("Openers", self._workshop, jobs), strict=True):
            self._found[opener] = self._found[opener]._replace(results=Results(*output))

    def _ranked(self, openers: Sequence[str], is_loss_last: bool = True) -> list[str]:
        plays = filter(None, map(self.play, openers))
        counts_loss = is_loss_last and not self._is_weighted
        return [play.word for play in sorted(plays, key=lambda play: (counts_loss and play.risk > 0, play.mean))]

    def is_studied(self, opener: str) -> bool:
        return bool(self._rivals) and (not self.is_aside or opener in self._rivals)

    def study(self, own: str) -> list[str]:
        """Searches the rivals and the player's own opener, and gives them best first."""
        openers = list(dict.fromkeys([*self._rivals, own] if self.is_studied(own) else self._rivals))
        reach = reach_of(Effort.STANDARD, self._is_weighted, self.is_aside) or {}
        self._search(openers, ((NARROW, None),))
        if reach[RESCUE]:
            hopefuls = {*self._ranked(openers, is_loss_last=False)[: 2 * _FINALISTS], own}
            self._search([word for word in openers if word in hopefuls], ((RESCUE, RESCUE_NODES[0]),))
        leaders = self._ranked(openers)[: reach[WIDE]]
        finalists = [word for at, word in enumerate(leaders) if at < _FINALISTS or word == own]
        self._search(finalists, ((WIDE, None),) if self._is_weighted else _PROOF)
        if self._is_weighted:
            self._search(self._ranked(finalists)[: reach[EXHAUSTIVE]], (_WEIGHTED_PROOF,))
        return self._ranked(openers)

    def play(self, opener: str) -> Play | None:
        if opener not in self._found:
            self._search([opener], ((NARROW, NARROW.command_nodes),))
        return _play(self.lexicon, opener, self._found[opener], self._weight)

    def advice(self, rows: Sequence[Row]) -> Play | None:
        """What a build ships: a studied opener's follow-ups, and the rest of its strategy where that is proven."""
        if not self.is_studied(rows[0].guess) or rows[0].guess not in self._found:
            return None
        positions, results = self._found[rows[0].guess]
        at = np.flatnonzero((positions.last_colorings == encode(rows[0].coloring)) & results.is_found)
        if not len(at) or (len(rows) > 1 and (self.is_aside or self._is_weighted or not results.is_proven.all())):
            return None
        guesses, later = self.lexicon.lists.guesses, rows[1:]
        played = replay(self._workshop.tables, positions[at], results[at]).tolist()
        games = [[guesses[guess] for guess in game if guess >= 0] for game in played]
        fitting = set(words_that_fit([game[-1] for game in games], later))
        games = [game for game in games if game[-1] in fitting]
        if any(game[: len(later)] != [row.guess for row in later] for game in games):
            return None
        chances = self.lexicon.chances(list(fitting))
        return Play(
            games[0][len(later)],
            mean=sum(chances[game[-1]] * (len(game) - len(later)) for game in games),
            risk=sum(chances[game[-1]] for game in games if len(game) >= self.lexicon.lists.limit),
            proven=bool(results.is_proven[at].all()),
        )
