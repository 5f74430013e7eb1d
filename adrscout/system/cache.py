"""The cache folder, where all that is kept can be made again."""

import os
import zlib


def cache_folder() -> str:
    """The folder may not exist yet."""
    if folder := os.environ.get("ADRSCOUT_CACHE_DIR"):
        return folder
    from platformdirs import user_cache_dir

    return user_cache_dir("adrscout", appauthor=False)


def cache_path(kind: str, key: str) -> str:
    """Name the cache entry for a key."""
    return os.path.join(cache_folder(), f"{kind}-{checksum(key)}")


def checksum(content: str | bytes) -> str:
    """Give a short name for some content. It spares the start-up cost of hashlib, and is not for secrets."""
    raw = content.encode(errors="surrogatepass") if isinstance(content, str) else content
    return f"{zlib.crc32(raw):08x}{zlib.adler32(raw):08x}"


def make_private_parent(path: str) -> None:
    """Create a cache entry's folder for its owner alone, since it will hold the text of records."""
    os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)


def last_use(info: os.stat_result) -> float:
    return max(info.st_mtime, info.st_atime)
