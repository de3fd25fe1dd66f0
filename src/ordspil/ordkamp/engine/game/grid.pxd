cimport cython
from libc.stdint cimport uint8_t, uint64_t

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.core cimport packed
from ordspil.ordkamp.engine.game.variant cimport Variant

@cython.final
cdef class Grid:
    cdef Variant variant
    cdef uint8_t tiles[c.SQUARES]
    cdef int cross_sets[c.SQUARES]
    cdef int extensions[c.SQUARES]
    cdef short cross_points[c.SQUARES]
    cdef int occupied[c.LINES + 1]
    cdef bint is_empty

    cdef void copy_from(self, Grid other) noexcept nogil
    cdef int hooks(self, int line) noexcept nogil
    cdef int anchors(self, int line) noexcept nogil
    cdef void place(self, uint64_t move) noexcept nogil
    cdef void _put(self, int square, int tile) noexcept nogil
    cdef void _update_ends(self, int square) noexcept nogil
    cdef void _update(self, int square) noexcept nogil
    cdef int points_beside(self, int square, int step) noexcept nogil
