"""Push a built site to a branch as one commit with no parent.

Everything is checked before anything is written, and the local branch moves only after the remote has taken the
push, so a failure leaves every branch as it was.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from generator.errors import UserError
from generator.numerals import counted
from generator.site.base_url import ascii_host
from generator.site.git import GitError, failure_cause, git, git_or_none
from generator.site.manifest import Manifest, foreign_file, missing_files, read_manifest
from generator.site.seal import is_as_published, sealed_message

Report = Callable[[str], None]

_GITHUB_REMOTE = re.compile(
    r"(?:[a-z+]+://)?(?:[^/@]+@)?(?:www\.|ssh\.)?github\.com(?::\d+/|[:/])/?"
    r"(?P<owner>[\w-]+)/(?P<repository>[\w.-]+?)(?:\.git)?/?",
    re.IGNORECASE | re.ASCII,
)


@dataclass(frozen=True)
class PublishOptions:
    folder: Path
    remote: str
    branch: str
    cname: str | None
    dry_run: bool
    force: bool


def publish_site(options: PublishOptions, report: Report) -> str | None:
    """Return the site's address, if the remote, a CNAME or the base URL tells it."""
    folder, remote, branch = options.folder, options.remote, options.branch
    _require_remote(remote)
    _require_free_branch(branch)
    manifest = read_manifest(folder)
    if manifest is None:
        raise UserError(f"There is no built site in {folder}. Run `wordle-atlas build` first, or give --dir.")
    _require_whole_site(folder)

    remote_tip = _remote_tip(remote, branch)
    local_tip = git_or_none("rev-parse", "--verify", "--quiet", f"refs/heads/{branch}")
    tips = {f"Branch {branch} on {remote}": remote_tip, f"The local branch {branch}": local_tip}
    foreign_tips = {name: tip for name, tip in tips.items() if tip and not is_as_published(tip)}
    if foreign_tips and not options.force:
        raise UserError(
            f"{next(iter(foreign_tips))} holds work that `wordle-atlas publish` did not make. "
            "Add --force to replace it and its history, or choose another --branch."
        )
    domain = _domain(options, remote_tip or local_tip)
    address = f"https://{domain}/" if domain else _github_address(remote)

    if options.dry_run:
        report(f"Would publish {folder} to {branch} on {remote}. Nothing was changed.")
    else:
        _push(_commit_of(folder, domain), options, remote_tip, report)
        report(f"Published {folder} to {branch} on {remote}.")
        if remote_tip is None:
            report(f'On GitHub, set Settings > Pages > Source to "Deploy from a branch", and choose {branch}.')
    for name, tip in foreign_tips.items():
        report(f"{name} {'would be' if options.dry_run else 'was'} replaced; its last commit was {tip[:12]}.")
    _warn_about_site(folder, manifest, address, report)
    return address or manifest.base_url


def pages_address(remote_url: str) -> str | None:
    """Where GitHub Pages serves the repository at `remote_url`; None if that is not on github.com."""
    match = _GITHUB_REMOTE.fullmatch(remote_url)
    if match is None:
        return None
    host = f"{match['owner'].lower()}.github.io"
    return f"https://{host}/" + ("" if match["repository"].lower() == host else f"{match['repository']}/")


def _require_remote(remote: str) -> None:
    try:
        remotes = git("remote").splitlines()
    except GitError as error:
        raise UserError(
            f"There is no git repository to publish from here ({error.cause}). "
            "Run this inside your repository, or make one with `git init`."
        ) from None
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
    try:
        listed = (line.split("\t") for line in git("ls-remote", "--", source, ref).splitlines())
        tip = next((commit for commit, name in listed if name == ref), None)
        if tip and git_or_none("cat-file", "-e", tip) is None:
            git("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--refmap=", "--", source, ref)
    except GitError as error:
        raise UserError(f"Could not reach {remote}: {error.cause}. Check its URL and your access to it.") from None
    return tip


def _domain(options: PublishOptions, tip: str | None) -> str | None:
    """The custom domain: from the flag, else the site's CNAME, else the CNAME that the push would erase."""
    file = options.folder / "CNAME"
    if options.cname is not None:
        name, source = options.cname, "--cname"
    elif file.is_file() and (name := _first_line(file.read_text("utf-8", errors="replace"))):
        source = str(file)
    elif tip and (name := _first_line(git_or_none("cat-file", "blob", f"{tip}:CNAME") or "")):
        source = f"the CNAME on {options.branch}"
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


def _warn_about_site(folder: Path, manifest: Manifest, address: str | None, report: Report) -> None:
    if address and address != manifest.base_url:
        built = f"for {manifest.base_url}" if manifest.base_url else "without a base URL"
        report(
            f"Warning: the site was built {built}, but its address is {address}. For a working 404 page, sitemap "
            f"and canonical links, build with --base-url {address} and publish again."
        )
    if name := foreign_file(folder):
        report(f"Warning: {folder} holds {name!r}, which no build wrote. Everything in the folder is published.")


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
        done = subprocess.run(
            [*command, str(folder.absolute())], env=env, capture_output=True, encoding="utf-8", errors="replace"
        )
        if read_manifest(folder) is None or folder.stat().st_ino != folder_id:
            raise UserError(f"{folder} was rebuilt while it was being read, so nothing was pushed. Publish again.")
        _require_whole_site(folder)
        if done.returncode:
            raise UserError(
                f"Could not commit {folder}: {failure_cause(done.stderr)}. Check its files and the free disk space."
            )
        tree = git("rev-parse", "refs/heads/site^{tree}", env=env)
        return git("commit-tree", "-m", sealed_message(tree), tree, env=env)


def _push(commit: str, options: PublishOptions, remote_tip: str | None, report: Report) -> None:
    remote, branch = options.remote, options.branch
    # The lease replaces only the commit that was inspected, not one that someone has pushed since.
    lease = f"--force-with-lease=refs/heads/{branch}:{remote_tip or ''}"
    try:
        git("push", lease, "--no-follow-tags", "--no-recurse-submodules", "--", remote, f"{commit}:refs/heads/{branch}")
    except GitError as error:
        raise UserError(
            f"The push to {remote} was rejected: {error.cause}. "
            f"Check that you may force-push to {branch} there, and publish again."
        ) from None
    try:
        git("branch", "--force", "--", branch, commit)
    except GitError as error:
        report(f"The site is published, but the local branch {branch} was not moved: {error.cause}.")
