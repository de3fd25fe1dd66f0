cimport cython
from libc.stdint cimport uint8_t, uint64_t

from ordspil.ordkamp.engine.core cimport native as c

@cython.final
cdef class Transpositions:
    cdef uint64_t* moves
    cdef int* lows
    cdef int* highs
    cdef uint8_t* depths
    cdef uint8_t* proven
    cdef uint64_t* _keys
    cdef tuple _owned
    cdef int _pair_mask

    @cython.locals(entry=int)
    cdef int find(self, uint64_t key) noexcept nogil
    @cython.locals(entry=int)
    cdef void store(
        self, uint64_t key, uint64_t move, int low, int high, int depth, bint proven
    ) noexcept nogil
