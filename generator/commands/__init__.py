"""The command line: parse, call, print.

Each command is one file here, and app.py lists them. They import NumPy, pandas and the search inside their functions,
so that --help is quick. This file starts and ends the process. It imports next to nothing, so that Ctrl-C is answered
from the start, and a worker process that imports it pays for nothing.
"""

import gc
import os
import signal
import sys
import threading
from contextlib import suppress

_INTERRUPTED = 130


class _CtrlC:
    """Remembers a Ctrl-C, since the code that it lands in may swallow it or turn it into another error."""

    def __init__(self) -> None:
        self.was_pressed = False
        # A shell starts a background job with Ctrl-C ignored, and it must stay so.
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, self._interrupt)
            sys.unraisablehook = self._unraisable

    def _interrupt(self, *_: object) -> None:
        self.was_pressed = True
        raise KeyboardInterrupt

    def _unraisable(self, details: "sys.UnraisableHookArgs") -> None:
        """Python cannot raise out of a finalizer or a callback, and would carry on."""
        self.stop_if_pressed()
        sys.__unraisablehook__(details)

    def stop_if_pressed(self) -> None:
        if self.was_pressed:
            try:
                signal.signal(signal.SIGINT, signal.SIG_IGN)
                os.write(2, b"Stopped.\n")
            finally:
                # Threads may be deep in a kernel, whose arrays an orderly exit would free.
                os._exit(_INTERRUPTED)


def _exit(status: int) -> None:
    if threading.active_count() > 1:
        # A command that failed or ran out of time may still be compiling, and an orderly exit would take the compiler
        # apart under it.
        for stream in (sys.stdout, sys.stderr):
            with suppress(Exception):
                stream.flush()
        os._exit(status)
    gc.freeze()  # Spares a last collection.
    sys.exit(status)


def main() -> None:
    ctrl_c = _CtrlC()
    # Importing Numba makes objects by the million, and collecting as often as usual takes a fifth of `next`.
    gc.set_threshold(200_000)
    try:
        from generator.commands.app import run

        status = run()
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Nothing is left to stop.
    finally:
        ctrl_c.stop_if_pressed()
    _exit(status)
