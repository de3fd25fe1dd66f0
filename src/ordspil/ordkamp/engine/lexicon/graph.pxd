cimport cython
from libc.stdint cimport uint8_t

from ordspil.ordkamp.engine.core cimport native as c

@cython.final
cdef class Graph:
    cdef object _owned
    cdef int* nodes
    cdef int root

    cdef int follow(self, int arc, int letter) noexcept nogil
    cdef int follow_tiles(self, int arc, uint8_t* tiles, int square, int step) noexcept nogil
    cdef int letters_before(self, uint8_t* tiles, int end) noexcept nogil
    cdef int letters_after(self, uint8_t* tiles, int end) noexcept nogil
    @cython.locals(joins=bint, found=int)
    cdef int cross_set(self, uint8_t* tiles, int square, int tier) noexcept nogil
