"""Prints the bytes in memory before the engine is loaded, and after it has worked."""

import psutil

from ordspil.ordkamp.engine import Vocabulary, engine_for
from ordspil.ordkamp.ruleset import standard
from ordspil.words import builtin

if __name__ == "__main__":
    words, ruleset = builtin(), standard()
    print(psutil.Process().memory_info().rss)
    for vocabulary in Vocabulary:
        list(engine_for(words, ruleset, vocabulary).self_play(range(50)))
    print(psutil.Process().memory_info().rss)
