cimport cython
from libc.stdint cimport uint64_t

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.core cimport packed
from ordspil.ordkamp.engine.game.grid cimport Grid

@cython.final
cdef class Layout:
    cdef Grid grid
    cdef int top
    cdef uint64_t* line_keys
    cdef object _owned
    cdef bint _began_empty

    cdef void lay(self, uint64_t move, int covers) noexcept nogil
    cdef void lift(self, uint64_t move, int covers) noexcept nogil
    cdef inline void _set(self, Grid grid, int square, int tile) noexcept nogil
    @cython.locals(key=uint64_t)
    cdef inline void _rekey(self, int square) noexcept nogil
