cimport cython
from libc.stdint cimport uint64_t

from ordspil.ordkamp.engine.core cimport native as c

@cython.final
cdef class Transpositions:
    cdef uint64_t move
    cdef int low, high, width
    cdef object _owned
    cdef uint64_t* _words
    cdef uint64_t _age
    cdef int _pair_mask

    cdef void forget(self) noexcept nogil
    @cython.locals(bounds=uint64_t)
    cdef bint find(self, uint64_t key) noexcept nogil
    @cython.locals(weight=uint64_t, entry=int)
    cdef void store(
        self, uint64_t key, uint64_t move, int low, int high, int width, long long nodes
    ) noexcept nogil
    @cython.locals(first=int, entry=int)
    cdef inline int _entry(self, uint64_t key) noexcept nogil
