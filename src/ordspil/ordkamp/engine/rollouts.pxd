cimport cython
from libc.stdint cimport uint64_t

from ordspil.ordkamp.engine cimport native as c
from ordspil.ordkamp.engine.playout cimport Playout
from ordspil.ordkamp.engine.state cimport State

@cython.final
cdef class Rollouts:
    cdef State _start
    cdef Playout _playout
    cdef int _plies
    cdef int _leads[c.MAX_BATCH]
    cdef int _tiles_left[c.MAX_BATCH]

    @cython.locals(done=int)
    cpdef list run(self, uint64_t move, int score, uint64_t seed, int count, double deadline)
    cdef int _unplayed(self, State state) noexcept nogil
