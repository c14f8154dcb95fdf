"""The output folder: the new site is written beside it and swapped in, so a build that stops leaves the old one whole.

A build of `site` works in `.site.building` beside it, which is on the same disk and hides itself from git:

    lock    held for the whole build; the system frees it when the process dies
    new/    the site being written
    old/    the previous site, whole, for the instant between the swap's two renames
    trash/  the previous site while it is deleted, so that `old/` is never half a site
"""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from generator.errors import UserError
from generator.site.manifest import INVENTORY, KEPT_FILES, MANIFEST, foreign_file, read_manifest, write_manifest


@contextmanager
def staged_site(out: Path, base_url: str | None) -> Iterator[Path]:
    """Yield an empty folder, which replaces `out` if the block ends without an exception."""
    try:
        # Through a link, the folder it points to is replaced and the link stays.
        site = Path(os.path.realpath(out))
        _refuse_bad_place(site, out)
        work = site.with_name(f".{site.name}.building")
        with _locked(work, out):
            _tidy(work, site)
            _refuse_foreign_files(site, out)
            try:
                (work / "new").mkdir()
                yield work / "new"
                write_manifest(work / "new", base_url)
                _refuse_foreign_files(site, out)  # A build takes minutes, in which someone may have saved a file there.
                _swap(work, site)
            finally:
                with suppress(OSError):  # A file that will not go must not hide how the build ended.
                    _tidy(work, site)
    except OSError as error:
        cause = (error.strerror or str(error)) + (f" ({error.filename})" if error.filename else "")
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        cure = "Free some space, lower --pages" if is_full else "Check the path and its permissions"
        message = f"Could not write {out}: {cause}. Nothing in it was changed. {cure}, or choose another --out."
        raise UserError(message) from error


def _refuse_bad_place(site: Path, out: Path) -> None:
    if not os.path.lexists(site):
        return
    if not site.is_dir():
        raise UserError(f"{out} is not a folder. Give --out a new or empty folder.")
    here = Path.cwd()
    if any(site.samefile(folder) for folder in (here, *here.parents)):
        raise UserError(f"A build replaces its output, and {out} is the current folder or above it. Try --out site.")
    if os.path.ismount(site):
        raise UserError(f"{out} is a mount point, which a build cannot replace. Try --out {out / 'site'}.")
    if not os.access(site, os.R_OK | os.W_OK | os.X_OK):
        raise UserError(f"{out} is not writable. Change its permissions, or choose another --out.")


def _refuse_foreign_files(site: Path, out: Path) -> None:
    name = foreign_file(site) if site.exists() else None
    if name in (MANIFEST, INVENTORY):
        raise UserError(
            f"The manifest in {out} is damaged or from another version, so a build cannot tell which files are its "
            "own. Delete the folder yourself, or choose another --out."
        )
    if name is not None:
        raise UserError(
            f"{out} holds {name!r}, which no build wrote and a build would delete. Move it, or choose another --out."
        )


@contextmanager
def _locked(work: Path, out: Path) -> Iterator[None]:
    if work.is_symlink():
        raise UserError(f"A build works in {work}, which is a link. Remove it, or choose another --out.")
    work.mkdir(parents=True, exist_ok=True)
    lock = FileLock(work / "lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise UserError(f"Another build is writing {out}. Wait for it to end, or choose another --out.") from None
    try:
        (work / ".gitignore").write_bytes(b"*\n")
        yield
    finally:
        with suppress(OSError):
            if {path.name for path in work.iterdir()} <= {".gitignore", "lock"}:
                (work / ".gitignore").unlink(missing_ok=True)
                if os.name == "nt":
                    lock.release()  # Windows deletes no open file.
                # Elsewhere it must go while held, or it could be the next build's lock that is deleted.
                (work / "lock").unlink(missing_ok=True)
                work.rmdir()
        lock.release()


def _tidy(work: Path, site: Path) -> None:
    """Put the previous site back if a swap stopped halfway, and delete whatever else a build left in `work`."""
    old, trash = work / "old", work / "trash"
    if old.exists() and read_manifest(site) is None:
        if site.exists():  # Someone has made the folder again, as `git restore site/.gitkeep` does.
            _refuse_foreign_files(site, site)
            _copy_kept_files(site, old)
            shutil.rmtree(site)
        old.rename(site)
    for folder in (trash, old, work / "new"):
        if folder.exists():
            shutil.rmtree(old.rename(trash) if folder == old else folder)


def _swap(work: Path, site: Path) -> None:
    if site.exists():
        _copy_kept_files(site, work / "new")
        with suppress(OSError):  # Some disks have no modes.
            shutil.copymode(site, work / "new")
        site.rename(work / "old")
    (work / "new").rename(site)


def _copy_kept_files(source: Path, target: Path) -> None:
    for name in KEPT_FILES:
        if os.path.lexists(source / name):
            (target / name).unlink(missing_ok=True)
            shutil.copy2(source / name, target / name, follow_symlinks=False)
