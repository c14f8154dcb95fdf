"""Push a built site to a branch as one commit with no parent.

Everything is checked before anything is written, and the local branch moves only after the remote has taken the
push, so a failure leaves every branch as it was.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from generator.errors import UserError
from generator.numerals import counted
from generator.site.base_url import ascii_host
from generator.site.git import failure_cause, git, git_bytes, git_or_none
from generator.site.manifest import foreign_file, missing_files, read_manifest

_MESSAGE = "Publish the site\n\nPublished-by: wordle-atlas"
_GITHUB_REMOTE = re.compile(
    r"(?:[a-z+]+://)?(?:[^/@]+@)?(?:www\.|ssh\.)?github\.com(?::\d+/|[:/])/?"
    r"(?P<owner>[\w-]+)/(?P<repository>[\w.-]+?)(?:\.git)?/?",
    re.IGNORECASE | re.ASCII,
)


def publish_site(
    folder: Path, remote: str, branch: str, cname: str | None, dry_run: bool, force: bool, note: Callable[[str], None]
) -> str | None:
    """Return the site's address, if the remote, a CNAME or the base URL tells it."""
    _require_remote(remote)
    _require_free_branch(branch)
    manifest = read_manifest(folder)
    if manifest is None:
        raise UserError(f"There is no built site in {folder}. Run `wordle-atlas build` first, or give --dir.")
    _require_whole_site(folder)

    remote_tip = _remote_tip(remote, branch)
    local_tip = git_or_none("rev-parse", "--verify", "--quiet", f"refs/heads/{branch}")
    tips = {f"Branch {branch} on {remote}": remote_tip, f"The local branch {branch}": local_tip}
    foreign_tips = {name: tip for name, tip in tips.items() if tip and not _is_as_published(tip)}
    if foreign_tips and not force:
        raise UserError(
            f"{next(iter(foreign_tips))} holds work that `wordle-atlas publish` did not make. "
            "Add --force to replace it and its history, or choose another --branch."
        )
    domain = _domain(folder, cname, branch, remote_tip or local_tip)
    address = f"https://{domain}/" if domain else _github_address(remote)

    if dry_run:
        note(f"Would publish {folder} to {branch} on {remote}. Nothing was changed.")
    else:
        commit = _commit_of(folder, domain)
        _push(commit, remote, branch, remote_tip)
        if git_or_none("branch", "--force", "--", branch, commit) is None:
            note(f"The site is published, but git could not move the local branch {branch}.")
        note(f"Published {folder} to {branch} on {remote}.")
        if remote_tip is None:
            note(f'On GitHub, set Settings > Pages > Source to "Deploy from a branch", and choose {branch}.')
    for name, tip in foreign_tips.items():
        note(f"{name} {'would be' if dry_run else 'was'} replaced; its last commit was {tip[:12]}.")
    if address and address != manifest.base_url:
        built = f"for {manifest.base_url}" if manifest.base_url else "without a base URL"
        note(
            f"Warning: the site was built {built}, but its address is {address}. For a working 404 page, sitemap "
            f"and canonical links, build with --base-url {address} and publish again."
        )
    if foreign := foreign_file(folder):
        note(f"Warning: {folder} holds {foreign!r}, which no build wrote. Everything in the folder is published.")
    return address or manifest.base_url


def pages_address(remote_url: str) -> str | None:
    """Where GitHub Pages serves the repository at `remote_url`; None if that is not on github.com."""
    match = _GITHUB_REMOTE.fullmatch(remote_url)
    if match is None:
        return None
    host = f"{match['owner'].lower()}.github.io"
    return f"https://{host}/" + ("" if match["repository"].lower() == host else f"{match['repository']}/")


def _require_remote(remote: str) -> None:
    if not shutil.which("git"):
        raise UserError("Publishing needs git, which is not on the PATH. Install it and try again.")
    cure = "Run this inside your repository, or make one with `git init`."
    remotes = git("remote", failure=f"There is no git repository to publish from here ({{cause}}). {cure}").splitlines()
    if remote not in remotes:
        others = f", or give --remote one of: {', '.join(remotes)}" if remotes else ""
        raise UserError(f"This repository has no remote named {remote!r}. Add it with `git remote add`{others}.")


def _require_free_branch(branch: str) -> None:
    # Git expands such names as @{-1}, so the name must come back unchanged.
    if branch == "@" or branch.startswith("refs/") or git_or_none("check-ref-format", "--branch", branch) != branch:
        raise UserError(f"{branch!r} is not a valid branch name. Give --branch a name such as gh-pages.")
    for worktree in git("worktree", "list", "--porcelain").split("\n\n"):
        place, *facts = worktree.splitlines()
        # On macOS and Windows, names that differ only by case are one branch.
        if f"branch refs/heads/{branch}".casefold() in map(str.casefold, facts):
            raise UserError(
                f"Branch {branch} is checked out in {place.removeprefix('worktree ')}, and publishing would replace "
                "it. Switch to another branch there, or choose another --branch."
            )


def _require_whole_site(folder: Path) -> None:
    try:
        missing = missing_files(folder)
    except OSError as error:
        raise UserError(f"Could not read {error.filename}: {error.strerror}. Check its permissions.") from None
    if missing:
        others = f" and {counted(len(missing) - 1, 'other file')}" if missing[1:] else ""
        raise UserError(
            f"The site in {folder} has lost {missing[0]!r}{others} since it was built. Build it again, then publish."
        )


def _remote_tip(remote: str, branch: str) -> str | None:
    """Ask the remote itself, as a tracking branch may be stale or missing. Fetches objects, but moves no ref."""
    push_url = git("remote", "get-url", "--push", "--", remote)
    source = remote if push_url == git("remote", "get-url", "--", remote) else push_url
    ref = f"refs/heads/{branch}"
    failure = f"Could not reach {remote}: {{cause}}. Check its URL and your access to it."
    listed = (line.split("\t") for line in git("ls-remote", "--", source, ref, failure=failure).splitlines())
    tip = next((commit for commit, name in listed if name == ref), None)
    if tip and git_or_none("cat-file", "-e", tip) is None:
        git("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--refmap=", "--", source, ref, failure=failure)
    return tip


def _domain(folder: Path, cname: str | None, branch: str, tip: str | None) -> str | None:
    """The custom domain: from the flag, else the site's CNAME, else the CNAME that the push would erase."""
    file = folder / "CNAME"
    if cname is not None:
        name, source = cname, "--cname"
    elif file.is_file() and (name := _first_line(file.read_text("utf-8", errors="replace"))):
        source = str(file)
    elif tip and (name := _first_line(git_or_none("cat-file", "blob", f"{tip}:CNAME") or "")):
        source = f"the CNAME on {branch}"
    else:
        return None
    domain = ascii_host(name)
    if domain is None:
        raise UserError(f"{name!r}, from {source}, is not a bare host name. Give one, as in --cname words.example.com.")
    return domain


def _first_line(text: str) -> str:
    return text.removeprefix("\ufeff").strip().partition("\n")[0].strip()


def _github_address(remote: str) -> str | None:
    # An insteadOf rule may turn a short name into GitHub's address, or GitHub's into a mirror's.
    written = git_or_none("config", f"remote.{remote}.pushurl") or git_or_none("config", f"remote.{remote}.url")
    return pages_address(git("remote", "get-url", "--push", "--", remote)) or pages_address(written or "")


def _commit_of(folder: Path, domain: str | None) -> str:
    """Store `folder` as a commit in the current repository, on no branch.

    ghp-import moves a branch as it works, and builds on that branch's tip. So it runs in an empty scratch
    repository, which has branches of its own but shares this one's object store.
    """
    env = os.environ.copy()
    for name in git("rev-parse", "--local-env-vars").split():
        env.pop(name, None)
    env.setdefault("GIT_COMMITTER_NAME", git_or_none("config", "user.name") or "wordle-atlas")
    env.setdefault("GIT_COMMITTER_EMAIL", git_or_none("config", "user.email") or "")
    env |= {f"GIT_AUTHOR_{part}": env[f"GIT_COMMITTER_{part}"] for part in ("NAME", "EMAIL")}
    objects = Path(git("rev-parse", "--git-path", "objects")).absolute()
    command = [sys.executable, "-X", "utf8", "-P", "-m", "ghp_import", "--no-jekyll", "--branch=site"]
    command += [f"--cname={domain}"] if domain else []
    folder_id = folder.stat().st_ino
    with tempfile.TemporaryDirectory(prefix="wordle-atlas-") as scratch:
        git("init", "--bare", "--object-format=" + git("rev-parse", "--show-object-format"), scratch, env=env)
        env |= {"GIT_DIR": scratch, "GIT_OBJECT_DIRECTORY": str(objects)}
        done = subprocess.run([*command, str(folder.absolute())], env=env, capture_output=True)
        if read_manifest(folder) is None or folder.stat().st_ino != folder_id:
            raise UserError(f"{folder} was rebuilt while it was being read, so nothing was pushed. Publish again.")
        _require_whole_site(folder)
        if done.returncode:
            raise UserError(
                f"Could not commit {folder}: {failure_cause(done.stderr)}. Check its files and the free disk space."
            )
        tree = git("rev-parse", "refs/heads/site^{tree}", env=env)
        return git("commit-tree", "-m", f"{_MESSAGE}\n{_digest_line(tree)}", tree, env=env)


def _push(commit: str, remote: str, branch: str, remote_tip: str | None) -> None:
    # The lease replaces only the commit that was inspected, not one that someone has pushed since.
    flags = [
        f"--force-with-lease=refs/heads/{branch}:{remote_tip or ''}",
        "--no-follow-tags",
        "--no-recurse-submodules",
    ]
    cure = f"Check that you may force-push to {branch} there, and publish again."
    failure = f"The push to {remote} was rejected: {{cause}}. {cure}"
    git("push", *flags, "--", remote, f"{commit}:refs/heads/{branch}", failure=failure)


def _digest_line(tree: str) -> str:
    """The commit message ends with this digest of the files, so that an amended commit is told from a published one.

    CNAME is left out, since GitHub commits that file when a domain is set in its settings.
    """
    entries = git_bytes("ls-tree", "--full-tree", "-z", tree).split(b"\0")
    listing = b"\0".join(entry for entry in entries if entry.partition(b"\t")[2] != b"CNAME")
    return f"Site-digest: v1 {hashlib.sha256(listing).hexdigest()}"


def _is_as_published(tip: str) -> bool:
    """Whether the branch holds nothing but a published commit, and changes to CNAME."""
    root, *other_roots = git("rev-list", "--max-parents=0", tip, "--").split()
    if other_roots or git("rev-list", "--full-history", f"{root}..{tip}", "--", ":(top)", ":(top,exclude)CNAME"):
        return False
    commit = git_bytes("cat-file", "commit", root)
    # Version 1.0.0 wrote no digest. Amending its commit adds a newline to the message, and renews the committer.
    from_1_0 = rb"tree \w+\nauthor (.*)\ncommitter \1\n\n" + re.escape(_MESSAGE.encode())
    return _digest_line(root).encode() in commit.splitlines() or re.fullmatch(from_1_0, commit) is not None
