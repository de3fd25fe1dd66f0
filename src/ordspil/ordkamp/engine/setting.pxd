cimport cython
from libc.stdint cimport uint8_t

from ordspil.ordkamp.engine cimport native as c
from ordspil.ordkamp.engine.anagrams cimport Anagrams
from ordspil.ordkamp.engine.graph cimport Graph
from ordspil.ordkamp.engine.leaves cimport Leaves

@cython.final
cdef class Setting:
    cdef Graph graph
    cdef Anagrams anagrams
    cdef Leaves leaves
    cdef int grade, start, bingo_bonus, exchange_minimum, wordless_turn_limit, tile_count
    cdef int counts[c.KINDS]
    cdef int points[c.TILE + 1]
    cdef uint8_t letter_factors[c.SQUARES]
    cdef uint8_t word_factors[c.SQUARES]
