"""The digest by which the box tells records, settings and a stick's token from others."""

from collections.abc import Iterable


def sha256(parts: Iterable[bytes]) -> str:
    """Of those parts, one after another, in hexadecimal."""
    import hashlib  # it loads OpenSSL, which is large, and play needs none

    digest = hashlib.sha256()
    for part in parts:
        digest.update(part)
    return digest.hexdigest()
