cimport cython
from libc.stdint cimport uint8_t

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.lexicon.anagrams cimport Anagrams
from ordspil.ordkamp.engine.lexicon.graph cimport Graph
from ordspil.ordkamp.engine.leaves.values cimport Leaves

@cython.final
cdef class Variant:
    cdef readonly object ruleset
    cdef Graph graph
    cdef Anagrams anagrams
    cdef Leaves leaves
    cdef int tier, start, bingo_bonus, exchange_minimum, wordless_turn_limit, tile_count
    cdef int counts[c.KINDS]
    cdef int points[c.TILE + 1]
    cdef uint8_t letter_factors[c.SQUARES]
    cdef uint8_t word_factors[c.SQUARES]
