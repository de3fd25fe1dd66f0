"""Measures the word list: its loading, its memory, look-ups and the slowest searches.

python benchmarks/words.py
"""

import time
from collections.abc import Callable
from functools import partial
from statistics import median

import psutil

from ordspil.words import builtin, search


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def first_use(name: str, work: Callable[[], object]) -> None:
    process = psutil.Process()
    before = process.memory_info().rss
    taken = milliseconds(work)
    print(f"{name}: {taken:.0f} ms, {(process.memory_info().rss - before) / 1e6:.0f} MB")


def last_page(find: Callable[[], search.Matches]) -> search.Page:
    matches = find()
    return matches.page(len(matches))


def main() -> None:
    first_use("Loading the list", builtin)
    words = builtin()
    first_use("Loading the readings", lambda: words.readings("HUS"))
    first_use("Indexing for search", lambda: search.prepare(words))

    sample = [word for index, word in enumerate(words) if index % 100 == 0]
    for name, ask in (("Is it a word", words.__contains__), ("Its readings", words.readings)):
        taken = milliseconds(partial(list, map(ask, sample)))
        print(f"{name}: {1000 * taken / len(sample):.1f} µs")

    for find, query in (
        (search.from_letters, "KANONE?"),
        (search.from_letters, "ABDEFGIKLMNORST"),
        (search.from_letters, "ADEGIKLNORST???"),
        (search.by_pattern, "H?S*"),
        (search.by_pattern, "*E*R*N*E*S*"),
        (search.by_pattern, "*"),
        (search.with_any_of, "CXZ"),
    ):
        answer = partial(last_page, partial(find, words, query))
        taken = median(milliseconds(answer) for _ in range(9))
        print(f"{find.__name__} {query}: {taken:.1f} ms, {answer().total:,} words")


if __name__ == "__main__":
    main()
