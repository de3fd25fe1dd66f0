cimport cython
from libc.stdint cimport uint8_t, uint64_t

from ordspil.ordkamp.engine.core cimport native as c

@cython.final
cdef class MoveStack:
    cdef uint64_t* moves
    cdef int* scores
    cdef uint8_t* kept
    cdef int* covers
    cdef int size
    cdef bint overflowed
    cdef uint64_t* queue
    cdef tuple _owned
    cdef int _capacity

    cdef void push(self, uint64_t move, int score, int kept, int covers) noexcept nogil
    cdef void rank(self, int place, int priority) noexcept nogil
    cdef void order(self, int first, int count) noexcept nogil
    cdef int pop(self, int first, int count) noexcept nogil
    cdef void _sink(self, int first, int count, int node, uint64_t item) noexcept nogil
