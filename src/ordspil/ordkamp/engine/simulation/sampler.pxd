cimport cython
from libc.stdint cimport uint64_t

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.game.state cimport State
from ordspil.ordkamp.engine.movegen.search cimport Search

@cython.final
cdef class Sampler:
    cdef State _state
    cdef Search _search
    cdef uint64_t _move
    cdef int _score

    @cython.locals(tried=int, count=int)
    cpdef tuple run(self, uint64_t played, uint64_t seed, int most, int enough, double deadline)
