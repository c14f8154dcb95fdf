"""What a cluster's worker runs. Each job brings its game along, so a worker may join or be replaced at any time."""

import hashlib
import pickle
import threading
import zlib
from functools import cache, lru_cache
from pathlib import Path

from generator import __version__
from generator.game.bits import Array
from generator.game.letters import take_apart
from generator.proofs.crew import do_timed
from generator.search.jobs import Workshop
from generator.search.kernels.tables import make_tables
from generator.search.version import algorithm_version

_setting_up = threading.Lock()


@cache
def version() -> str:
    """Differs wherever a worker might understand a job differently."""
    sources = b"".join(Path(__file__).with_name(name).read_bytes() for name in ("remote.py", "crew.py"))
    return f"{__version__} ({hashlib.sha256(algorithm_version().encode() + sources).hexdigest()[:8]})"


def packed_game(guesses: tuple[str, ...], answers: Array, memo_bits: int) -> bytes:
    return zlib.compress(pickle.dumps((guesses, answers, memo_bits)))


@lru_cache(2)
def _workshop(game: bytes) -> Workshop:
    guesses, answers, memo_bits = pickle.loads(zlib.decompress(game))
    return Workshop(make_tables(take_apart(guesses), answers), memo_bits)


def work(callers_version: str, game: bytes, ticketed_job: bytes) -> tuple[str, bytes]:
    """This worker's version and, if that is the caller's and there is a job, what came of it.

    Every version must keep this name and signature. Only plain types cross, so a scheduler needs none of this package.
    """
    if callers_version != version() or not ticketed_job:
        return version(), b""
    with _setting_up:
        workshop = _workshop(game)
    return version(), pickle.dumps(do_timed(workshop, *pickle.loads(ticketed_job)))
