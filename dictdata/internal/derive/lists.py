"""What both languages share: the labelled lists, the scale of weights, and the files of a dictionary."""

import math
import re
from collections.abc import Iterable
from pathlib import Path

import released

HERE = Path(__file__).resolve().parent
DICTDATA = HERE.parent.parent

EVERYDAY = 50


def weight_of(zipf: float) -> float:
    """A Zipf value of 3 is once in a million words, and each step is ten times as often."""
    return EVERYDAY + 20 * (zipf - 3.3)


def whole(weight: float) -> int:
    return min(max(math.floor(weight + 1e-9), 0), 100)


def expand(pattern: str) -> list[str]:
    """Spell out braces as a shell does."""
    braces = re.search(r"\{([^{}]*)\}", pattern)
    if not braces:
        return [pattern]
    return [word for part in braces[1].split(",") for word in expand(pattern[: braces.start()] + part + pattern[braces.end() :])]


def lines(name: str) -> list[str]:
    return [line for line in (HERE / "labels" / name).read_text("utf-8").splitlines() if not line.startswith("#")]


def sections(name: str) -> dict[str, set[str]]:
    """Return the words of a labelled list under each [heading]."""
    found: dict[str, set[str]] = {}
    words: set[str] = set()
    for line in lines(name):
        if line.startswith("["):
            words = found.setdefault(line.strip("[]"), set())
        else:
            words.update(word for pattern in line.split() for word in expand(pattern))
    return found


def labelled_zipfs(labels: dict[str, set[str]]) -> dict[str, float]:
    """Return the words under headings such as [zipf 3.5]. A word under two gets the higher."""
    pairs = [(float(heading.split()[1]), word) for heading, words in labels.items() if heading.startswith("zipf ") for word in words]
    return {word: zipf for zipf, word in sorted(pairs)}


def matching(words: Iterable[str], name: str) -> set[str]:
    pattern = re.compile("|".join(" ".join(lines(name)).split()))
    return {w for w in words if pattern.fullmatch(w)}


def write_lines(path: Path, rows: Iterable[str]) -> None:
    path.write_bytes("".join(row + "\n" for row in rows).encode())


def write(package: str, words: Iterable[str], notice: str) -> None:
    write_lines(DICTDATA / package / "words.txt", sorted(words))
    (DICTDATA / package / "NOTICE").write_bytes(notice.encode())


def write_weighted(package: str, weights: dict[str, int], rude: set[str], notice: str) -> None:
    folder = DICTDATA / package
    released.rebase(package, (folder / "words.txt").read_text("utf-8").split(), weights)
    write(package, weights, notice)
    write_lines(folder / "weights.tsv", (f"{w}\t{weights[w]}" for w in sorted(weights)))
    write_lines(folder / "rude.txt", sorted(rude))
    everyday = sum(n >= EVERYDAY for n in weights.values())
    print(f"{package}: {len(weights):,} words, {everyday:,} everyday; {len(rude):,} rude forms, {len(rude & weights.keys()):,} of them in the list")
