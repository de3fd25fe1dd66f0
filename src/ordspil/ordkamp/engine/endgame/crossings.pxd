cimport cython
from libc.stdint cimport uint64_t

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.game.grid cimport Grid
from ordspil.ordkamp.engine.game.variant cimport Variant

@cython.final
cdef class Crossings:
    cdef Variant _variant
    cdef tuple _owned
    cdef uint64_t* _keys
    cdef int* _sets
    cdef int _mask

    @cython.locals(key=uint64_t, points=int)
    cdef void update(self, Grid grid, int square) noexcept nogil
