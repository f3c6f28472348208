#!/usr/bin/env python3
"""Rewrite words.txt and NOTICE of the shipped dictionaries from their sources.

    derive.py en    needs Debian's scowl 2020.12.07; writes en and ensmall
    derive.py ru    needs pymorphy2-dicts-ru 2.4.417127.4579844 and dawg-python

Builds never run this: the lists are committed. Run `go generate ./...` after it.
"""

import json
import re
import struct
import sys
import unicodedata
from pathlib import Path

HERE = Path(__file__).resolve().parent
DICTDATA = HERE.parent.parent
SCOWL = Path("/usr/share/dict/scowl")
SCOWL_COPYRIGHT = Path("/usr/share/doc/scowl/copyright")

# Without a vowel letter an entry is a unit (kb), a function (csc) or a letter's
# plural (bs). These are the exceptions: w as a vowel, and spelled sounds.
VOWELLESS_WORDS = set(
    "brr brrr crwth crwths cwm cwms hmm nth pfft phpht pht psst pst pwn pwns "
    "sh shh tsk tsks tsktsk tsktsks zzz".split()
)

# OpenCorpora's marks for names of people, places, firms and brands, and for
# abbreviated, slang, archaic, misspelt, distorted, colloquial and made-up forms.
RU_SKIPPED = set("Name Surn Patr Geox Orgn Trad Abbr Init Slng Arch Erro Dist Infr Hypo".split())

EN_NOTICE = """\
{package}: {count:,} English words from SCOWL 2020.12.07 (Spell Checker Oriented
Word Lists), by Kevin Atkinson and the others named below.
http://wordlist.sourceforge.net/

Derived by dictdata/internal/derive/derive.py from Debian's scowl package:
- took {files};
- removed accents, and kept the entries of two or more letters a-z;
- dropped {symbols} with no vowel letter, such as "cs", but for words like "nth";
{steps}
The copyright file of Debian's scowl package follows in full.

"""

RU_NOTICE = """\
ru: {count:,} Russian nouns from the OpenCorpora morphological dictionary
(version 0.92, revision 417127), by the OpenCorpora project and its
contributors, http://opencorpora.org/, as compiled by Mikhail Korobov in
pymorphy2-dicts-ru 2.4.417127.4579844.

The data is licensed under Creative Commons Attribution-ShareAlike 3.0
(CC BY-SA 3.0), https://creativecommons.org/licenses/by-sa/3.0/
This list and the tables generated from it are adaptations under the same
licence. They come as they are, with no warranty, and the authors of the source
do not endorse them.

Changes, made by dictdata/internal/derive/derive.py:
- took the nouns in the nominative singular, and plural-only nouns in the
  nominative plural;
- dropped the forms marked as names, places, organisations, abbreviations,
  slang, colloquial, archaic, misspelt or distorted;
- kept the words of two or more Russian letters that hold a vowel, so none with
  a hyphen;
- dropped {slurs} slurs and obscenities named in the model-labelled slurs-ru.txt;
- left out all grammatical data. The list spells ё; the tables fold it to е.
"""


def listed(name):
    lines = (HERE / name).read_text("utf-8").splitlines()
    return [w for line in lines if not line.startswith("#") for w in line.split()]


def matching(words, name):
    pattern = re.compile("|".join(listed(name)))
    return {w for w in words if pattern.fullmatch(w)}


def write(package, words, notice):
    folder = DICTDATA / package
    (folder / "words.txt").write_bytes("".join(w + "\n" for w in sorted(words)).encode())
    (folder / "NOTICE").write_bytes(notice.encode())
    print(f"{package}: {len(words):,} words")


def english(package, paths, files):
    words = set()
    for path in paths:
        text = unicodedata.normalize("NFD", path.read_text("utf-8"))
        text = "".join(c for c in text if not unicodedata.combining(c))
        words.update(w for w in text.split() if re.fullmatch("[a-z]{2,}", w))
    symbols = {w for w in words if not re.search("[aeiouy]", w)} - VOWELLESS_WORDS
    slurs = matching(words, "slurs-en.txt")
    words -= symbols | slurs
    steps = ""
    if slurs:
        steps += f"- dropped {len(slurs)} slurs named in the model-labelled slurs-en.txt;\n"
    steps += "- sorted the words and removed duplicates.\n"
    dropped = f"{len(symbols)} {'entry' if len(symbols) == 1 else 'entries'}"
    notice = EN_NOTICE.format(package=package, count=len(words), files=files, symbols=dropped, steps=steps)
    write(package, words, notice + SCOWL_COPYRIGHT.read_text("utf-8"))


def derive_en():
    every = [p for p in SCOWL.glob("*-words.*") if int(p.suffix[1:]) <= 80]
    if not every:
        sys.exit(f"no word lists in {SCOWL}: install Debian's scowl")
    english("en", every, "every *-words.N list up to size 80")
    small = [SCOWL / f"{kind}-words.{size}" for kind in ("english", "american") for size in (10, 20)]
    english("ensmall", small, "english-words and american-words of sizes 10 and 20")


def derive_ru():
    import dawg_python
    import pymorphy2_dicts_ru

    data = Path(pymorphy2_dicts_ru.get_path())
    tags = [set(re.split("[ ,]", t)) for t in json.loads((data / "gramtab-opencorpora-int.json").read_text("utf-8"))]
    wanted = [
        {"NOUN", "nomn"} <= t and bool(t & {"sing", "Pltm"}) and not t & RU_SKIPPED
        for t in tags
    ]
    # A paradigm is three equal runs of 16-bit ids: suffixes, tags, prefixes.
    form_tags = []
    with open(data / "paradigms.array", "rb") as f:
        for _ in range(struct.unpack("<H", f.read(2))[0]):
            (n,) = struct.unpack("<H", f.read(2))
            form_tags.append(struct.unpack(f"<{n}H", f.read(2 * n))[n // 3 : 2 * n // 3])
    forms = dawg_python.RecordDAWG(">HH").load(str(data / "words.dawg"))
    words = {
        word
        for word, (paradigm, form) in forms.iteritems()
        if wanted[form_tags[paradigm][form]] and re.fullmatch("[а-яё]{2,}", word) and re.search("[аеёиоуыэюя]", word)
    }
    slurs = matching(words, "slurs-ru.txt")
    words -= slurs
    write("ru", words, RU_NOTICE.format(count=len(words), slurs=len(slurs)))


if __name__ == "__main__":
    if sys.argv[1:] == ["en"]:
        derive_en()
    elif sys.argv[1:] == ["ru"]:
        derive_ru()
    else:
        sys.exit(__doc__)
