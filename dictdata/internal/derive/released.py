"""Keep the record of the released lists true when a list changes, so that their checkpoints still resume.

The comment of solver/earlier has the format.
"""

import gzip
from collections.abc import Iterable
from pathlib import Path

RECORDS = Path(__file__).resolve().parents[3] / "solver" / "earlier"


def folded(words: Iterable[str]) -> set[str]:
    return {word.replace("ё", "е") for word in words}


def rebase(package: str, before: Iterable[str], after: Iterable[str]) -> None:
    """Rewrite each release's differences from the list before as differences from the list after."""
    old, new = folded(before), folded(after)
    for path in RECORDS.glob(f"{package}-*.changes.gz"):
        _, *changes = gzip.decompress(path.read_bytes()).decode().split()
        release = old - {c[1:] for c in changes if c[0] == "+"} | {c[1:] for c in changes if c[0] == "-"}
        rows = [str(len(new)), *sorted("+" + w for w in new - release), *sorted("-" + w for w in release - new)]
        path.write_bytes(gzip.compress("".join(row + "\n" for row in rows).encode(), mtime=0))
