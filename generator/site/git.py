"""Running git, and turning its failures into one line."""

import re
import subprocess
from collections.abc import Mapping

from generator.errors import UserError

_CAUSE_MARKS = ("remote: error:", " ! ", "ERROR:", "ssh:", "Permission denied", "fatal:", "error:")


class GitError(UserError):
    """A git command failed. Callers that know the cure catch this and tell it with `cause`."""

    def __init__(self, command: str, stderr: str) -> None:
        self.cause = failure_cause(stderr)
        super().__init__(f"git {command} failed: {self.cause}. Mend that and try again.")


def git(*arguments: str, env: Mapping[str, str] | None = None) -> str:
    """What the command prints, as text without the white space around it."""
    return git_bytes(*arguments, env=env).decode(errors="replace").strip()


def git_bytes(*arguments: str, env: Mapping[str, str] | None = None) -> bytes:
    """Exactly what the command prints, run in the current folder and never through a shell."""
    try:
        done = subprocess.run(["git", *arguments], env=env, capture_output=True)
    except FileNotFoundError:
        raise UserError("Publishing needs git, which is not on the PATH. Install it and try again.") from None
    if done.returncode:
        raise GitError(arguments[0], done.stderr.decode(errors="replace"))
    return done.stdout


def git_or_none(*arguments: str) -> str | None:
    """For questions that git answers with "no" by failing."""
    try:
        return git(*arguments)
    except GitError:
        return None


def failure_cause(stderr: str) -> str:
    """The most telling line of git's complaint, without any password that a URL in it holds."""
    lines = [line for line in stderr.splitlines() if line.strip()] or ["no reason given"]
    marked = (line for mark in _CAUSE_MARKS for line in lines if mark in line)
    cause = re.sub(r"^(remote: |fatal: |error: | ! )+|\b[0-9a-f]{40,} -> ", "", next(marked, lines[-1]))
    return re.sub(r"://[^/\s]*@", "://", " ".join(cause.split())).rstrip(".")
