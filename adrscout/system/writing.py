"""Writing a file whole or not at all."""

import contextlib
import os
import stat


def write_atomically(path: str, content: bytes, mode: int = 0o666) -> None:
    """Swap in a finished copy, so that a full disk cannot leave half a file. An existing file keeps its own mode."""
    folder, name = os.path.split(path)
    draft = os.path.join(folder, f".{name[:40]}.{os.urandom(4).hex()}.tmp")
    kept_mode = stat.S_IMODE(os.stat(path).st_mode) if os.path.exists(path) else None
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, kept_mode or mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if kept_mode:
            os.chmod(draft, kept_mode)
        os.replace(draft, path)
    finally:
        with contextlib.suppress(FileNotFoundError):
            os.remove(draft)
