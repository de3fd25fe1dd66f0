cimport cython
from libc.stdint cimport uint8_t, uint64_t

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.core cimport packed
from ordspil.ordkamp.engine.game.grid cimport Grid
from ordspil.ordkamp.engine.game.variant cimport Variant

@cython.final
cdef class State:
    cdef Variant variant
    cdef Grid grid
    cdef readonly int racks[2 * c.RACK_SIZE]
    cdef readonly int rack_sizes[2]
    cdef readonly int scores[2]
    cdef uint8_t bag[c.MAX_TILES]
    cdef readonly int bag_size, mover, wordless
    cdef readonly bint over
    cdef uint64_t random

    cpdef void copy_from(self, State other) noexcept nogil
    cpdef void deal(self, uint64_t seed) noexcept nogil
    cpdef void redeal(self, int seat, uint64_t seed, uint64_t held) noexcept nogil
    cdef void refill(self, int seat) noexcept nogil
    cdef int rack_points(self, int seat) noexcept nogil
    cdef int count_unseen(self, int* counts) noexcept nogil
    cpdef void play(self, uint64_t move, int score) noexcept nogil
    cdef void _give(self, int seat, int tile) noexcept nogil
    cdef void _take(self, int seat, int tile) noexcept nogil
    cdef void _put_in_bag(self, int tile) noexcept nogil
    cdef void _take_from_bag(self, int tile) noexcept nogil
    cdef void _sort_bag(self) noexcept nogil
