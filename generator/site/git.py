"""Running git, and turning its failures into one line."""

import re
import subprocess
from collections.abc import Mapping

from generator.errors import UserError

_CAUSE_MARKS = ("remote: error:", " ! ", "ERROR:", "ssh:", "Permission denied", "fatal:", "error:")


def git(*arguments: str, env: Mapping[str, str] | None = None, failure: str = "") -> str:
    """What the command prints, without the white space around it."""
    return git_bytes(*arguments, env=env, failure=failure).decode(errors="replace").strip()


def git_bytes(*arguments: str, env: Mapping[str, str] | None = None, failure: str = "") -> bytes:
    """If git fails, the UserError's message is `failure`, with git's reason in place of {cause}."""
    done = subprocess.run(["git", *arguments], env=env, capture_output=True)
    if done.returncode:
        message = failure or f"git {arguments[0]} failed: {{cause}}. Mend that and try again."
        raise UserError(message.replace("{cause}", failure_cause(done.stderr)))
    return done.stdout


def git_or_none(*arguments: str) -> str | None:
    """For questions that git answers with "no" by failing."""
    try:
        return git(*arguments)
    except UserError:
        return None


def failure_cause(stderr: bytes) -> str:
    """The most telling line of git's complaint, without any password that a URL in it holds."""
    lines = [line for line in stderr.decode(errors="replace").splitlines() if line.strip()] or ["no reason given"]
    marked = (line for mark in _CAUSE_MARKS for line in lines if mark in line)
    cause = re.sub(r"^(remote: |fatal: |error: | ! )+|\b[0-9a-f]{40,} -> ", "", next(marked, lines[-1]))
    return re.sub(r"://[^/\s]*@", "://", " ".join(cause.split())).rstrip(".")
