"""The cache folder, where all that is kept can be made again."""

import os
import zlib


def cache_path(kind: str, key: str) -> str:
    """Name the cache entry for a key. The folder may not exist yet."""
    folder = os.environ.get("ADRSCOUT_CACHE_DIR")
    if not folder:
        from platformdirs import user_cache_dir

        folder = user_cache_dir("adrscout", appauthor=False)
    return os.path.join(folder, f"{kind}-{checksum(key)}")


def checksum(text: str) -> str:
    """Give a short name for a text. It spares the start-up cost of hashlib, and is not for secrets."""
    raw = text.encode(errors="surrogatepass")
    return f"{zlib.crc32(raw):08x}{zlib.adler32(raw):08x}"


def make_private_parent(path: str) -> None:
    """Create a cache entry's folder for its owner alone, since it will hold the text of records."""
    os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
