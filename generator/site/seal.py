"""Telling a branch that is still as `publish` left it from one that holds somebody's work.

A message survives `git commit --amend`, so it proves nothing by itself. A published commit's message therefore holds a
digest of its files. CNAME is left out, since GitHub commits that file when a domain is set in its settings.
"""

import hashlib
import re

from generator.site.git import git, git_bytes

# A branch that version 1.0.0 published has this message alone.
_MESSAGE = "Publish the site\n\nPublished-by: wordle-atlas"
_BEFORE_SEALS = re.compile(rb"tree \w+\nauthor (.*)\ncommitter \1\n\n" + re.escape(_MESSAGE.encode()))


def sealed_message(tree: str) -> str:
    return f"{_MESSAGE}\n{_seal(tree)}"


def is_as_published(tip: str) -> bool:
    root, *other_roots = git("rev-list", "--max-parents=0", tip, "--").split()
    if other_roots or git("rev-list", "--full-history", f"{root}..{tip}", "--", ":(top)", ":(top,exclude)CNAME"):
        return False
    commit = git_bytes("cat-file", "commit", root)
    # An unsealed commit tells by its bytes: amending one ends its message with a newline, and renews its committer.
    return _seal(root).encode() in commit.splitlines() or _BEFORE_SEALS.fullmatch(commit) is not None


def _seal(tree: str) -> str:
    """The top folder's entries are enough, as each names its content by a hash."""
    entries = git_bytes("ls-tree", "--full-tree", "-z", tree).split(b"\0")
    listing = b"\0".join(entry for entry in entries if entry.partition(b"\t")[2] != b"CNAME")
    return f"Site-digest: v1 {hashlib.sha256(listing).hexdigest()}"
