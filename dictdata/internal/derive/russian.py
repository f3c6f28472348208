"""The Russian list: OpenCorpora's nouns, weighed by wordfreq."""

import json
import math
import re
import struct
from collections import defaultdict
from pathlib import Path

import dawg_python
import pymorphy2_dicts_ru
import wordfreq

import lists

# OpenCorpora's marks for names of people, places, firms and brands, and for
# abbreviated, slang, archaic, misspelt, distorted, colloquial and made-up forms.
SKIPPED = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Init", "Slng", "Arch", "Erro", "Dist", "Infr", "Hypo"}
# Of those, the marks that a frequent, declined noun overcomes: чат, вуз, тусовка.
EVERYDAY = {"Abbr", "Slng", "Infr"}
# In Zipf values, where 3 is once in a million words: a noun of weight 50, and
# the rarest that may stand as a plural.
COMMON, RARE = 3.3, 2.5
# The most that a word labelled as rare can weigh.
RARE_WEIGHT = 25

NOTICE = """\
ru: {count:,} Russian nouns from the OpenCorpora morphological dictionary
(version 0.92, revision 417127), by the OpenCorpora project and its
contributors, http://opencorpora.org/, as compiled by Mikhail Korobov in
pymorphy2-dicts-ru 2.4.417127.4579844.

That data is licensed under Creative Commons Attribution-ShareAlike 3.0
(CC BY-SA 3.0), https://creativecommons.org/licenses/by-sa/3.0/

The weights, and the choice of everyday nouns, come from wordfreq 3.1.1 by Robyn
Speer, https://github.com/rspeer/wordfreq, whose data is under CC BY-SA 4.0,
https://creativecommons.org/licenses/by-sa/4.0/ It draws on Wikipedia, Google
Books Ngrams, OpenSubtitles, the Leeds Internet Corpus, NewsCrawl, GlobalVoices,
OSCAR and Twitter.

This list and the tables generated from it are adaptations under CC BY-SA 4.0.
They come as they are, with no warranty, and the authors of the sources do not
endorse them.

Changes, made by dictdata/internal/derive:
- took the nouns in the nominative singular, and plural-only nouns in the
  nominative plural;
- dropped the forms marked as names, places, organisations, abbreviations,
  slang, colloquial, archaic, misspelt or distorted;
- added, by frequency, the plurals of nouns that are hardly used in the singular,
  and common declined nouns that are marked as abbreviations, slang or colloquial;
- gave each noun a weight from the frequencies of all its forms;
- kept the words of two or more Russian letters that hold a vowel, so none with
  a hyphen;
- dropped {twins:,} second spellings in -ье of nouns in -ие;
- dropped {slurs} slurs and obscenities named in the model-labelled ru-slurs.txt;
- added {added} nouns, dropped {dropped} names and scraps, and corrected some weights,
  by the model-labelled ru-words.txt;
- listed the forms of the rude words of the model-labelled ru-rude.txt, whose
  checklist was the npm package naughty-words 1.2.0, of Shutterstock and its
  contributors (CC BY 4.0, https://creativecommons.org/licenses/by/4.0/);
- left out all grammatical data. The list spells ё; the tables fold it to е.
"""


def plain(word: str) -> str:
    return word.replace("ё", "е")


def derive() -> None:
    data = Path(pymorphy2_dicts_ru.get_path())
    tag_names = json.loads((data / "gramtab-opencorpora-int.json").read_text("utf-8"))
    tags = [set(re.split("[ ,]", t)) for t in tag_names]
    suffixes = json.loads((data / "suffixes.json").read_text("utf-8"))
    # A paradigm is three equal runs of 16-bit ids: suffixes, tags, prefixes.
    paradigms = []
    with open(data / "paradigms.array", "rb") as f:
        for _ in range(struct.unpack("<H", f.read(2))[0]):
            (n,) = struct.unpack("<H", f.read(2))
            ids = struct.unpack(f"<{n}H", f.read(2 * n))
            paradigms.append(list(zip(ids[: n // 3], ids[n // 3 : 2 * n // 3], strict=True)))
    forms = dawg_python.RecordDAWG(">HH").load(str(data / "words.dawg"))
    shares = dawg_python.IntCompletionDAWG().load(str(data / "p_t_given_w.intdawg"))
    yo = forms.compile_replaces({"е": "ё"})

    # A form's frequency goes to its readings, by their shares in OpenCorpora's texts or else equally.
    # A noun is its stem and its paradigm. A form that may be its plural counts as that.
    singular: dict[tuple[str, int], float] = defaultdict(float)
    plural: dict[tuple[str, int], float] = defaultdict(float)
    only_plural: dict[tuple[str, int], float] = defaultdict(float)
    as_noun: dict[str, float] = defaultdict(float)  # of forms that are little else
    for typed, frequency in wordfreq.get_frequency_dict("ru").items():
        readings = [(word, p, *paradigms[p][form]) for word, found in forms.similar_items(typed, yo) for p, form in found]
        parts = [shares.get(f"{typed}:{tag_names[tag]}") or 0 for _, _, _, tag in readings]
        plurals = {p for _, p, _, tag in readings if "plur" in tags[tag]}
        singulars = {p for _, p, _, tag in readings if "sing" in tags[tag]}
        nouns = [
            (word, p, suffix, part / sum(parts) if any(parts) else 1 / len(parts))
            for (word, p, suffix, tag), part in zip(readings, parts, strict=True)
            if "NOUN" in tags[tag]
        ]
        for word, p, suffix, share in nouns:
            noun = (word.removesuffix(suffixes[suffix]), p)
            (plural if p in plurals else singular)[noun] += frequency * share
            if p not in singulars:
                only_plural[noun] += frequency * share
            if sum(share for *_, share in nouns) > 0.8:
                as_noun[word] = frequency

    def zipf(frequency: float) -> float:
        return math.log10(frequency) + 9 if frequency else 0

    labels = lists.sections("ru-words.txt")
    weights: dict[str, int] = {}
    second_spellings: set[str] = set()
    for word, (p, form) in forms.iteritems():
        suffix, tag = paradigms[p][form]
        marks = tags[tag]
        if not ({"NOUN", "nomn"} <= marks and re.fullmatch("[а-яё]{2,}", word) and re.search("[аеёиоуыэюя]", word)):
            continue
        noun = (word.removesuffix(suffixes[suffix]), p)
        frequency = singular[noun] + plural[noun]
        mostly_plural = plural[noun] > 9 * singular[noun] and only_plural[noun] > plural[noun] / 10 and not marks & {"Fixd", "Pltm"}
        if "sing" in marks and mostly_plural:
            frequency = singular[noun]
        if any(mark.startswith("V-") for mark in marks):  # a second spelling, such as решенье
            frequency = as_noun[word]
            second_spellings.add(word)
        if marks & SKIPPED:
            everyday = marks & SKIPPED <= EVERYDAY and "Fixd" not in marks and form == 0 and zipf(frequency) >= COMMON
        else:
            everyday = bool(marks & {"sing", "Pltm"}) or mostly_plural and zipf(min(as_noun[word], frequency)) >= RARE
        if everyday:
            weights[word] = max(weights.get(word, 0), lists.whole(lists.weight_of(zipf(frequency))))

    twins = {w for w in weights if w[-2:] in ("ье", "ьё") and w[:-2] + "ие" in weights and (w in second_spellings or w[-1] == "е")}
    twins -= labels["own spelling"]
    dropped, slurs, labelled = labels["drop"] & weights.keys(), lists.matching(weights, "ru-slurs.txt"), lists.labelled_zipfs(labels)
    kept = {w: min(weights[w], RARE_WEIGHT) if w in labels["rare"] else weights[w] for w in weights.keys() - twins - dropped - slurs}
    kept |= {w: max(lists.whole(lists.weight_of(z)), kept.get(w, 0)) for w, z in labelled.items()}

    def lexemes(typed: str) -> set[tuple[str, int, str]]:
        """Return the stem, the paradigm and the first form of each word that has this form."""
        stems = {(word.removesuffix(suffixes[paradigms[p][form][0]]), p) for word, found in forms.similar_items(typed, yo) for p, form in found}
        return {(stem, p, plain(stem + suffixes[paradigms[p][0][0]])) for stem, p in stems}

    named = set().union(*lists.sections("ru-rude.txt").values())
    inflected = {plain(stem + suffixes[suffix]) for word in named for stem, p, first in lexemes(word) if first in named for suffix, _ in paradigms[p]}
    rude = named | {form for form in inflected if lexemes(form) and all(first in named for *_, first in lexemes(form))}
    notice = NOTICE.format(count=len(kept), slurs=len(slurs), twins=len(twins), dropped=len(dropped), added=len(labelled.keys() - weights.keys()))
    lists.write_weighted("ru", kept, rude, notice)
