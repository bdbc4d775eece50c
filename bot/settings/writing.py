"""Writing a user's file whole, or not at all."""

import errno
import os
import shutil
from pathlib import Path


def write_whole(path: Path, content: bytes, private: bool = False) -> None:
    """Write beside the file, then swap the two, so that a failure leaves the old one as it was.

    A `private` file can be read by its owner alone. Any other keeps the permissions of the file that it replaces.
    """
    target = Path(os.path.realpath(path))  # a link stays a link
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "read-only", str(path))
    draft = target.with_name(f".sorting-hat-{os.urandom(4).hex()}.tmp")
    try:
        draft.touch(0o600 if private else 0o666, exist_ok=False)
        if target.exists() and not private:
            shutil.copymode(target, draft)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())  # some disks only say here that they are full
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
