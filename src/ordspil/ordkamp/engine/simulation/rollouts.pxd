cimport cython
from libc.stdint cimport uint64_t

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.simulation.playout cimport Playout
from ordspil.ordkamp.engine.game.state cimport State

@cython.final
cdef class Rollouts:
    cdef State _start
    cdef Playout _playout
    cdef int _plies
    cdef double _deadline
    cdef object _leaves

    @cython.locals(width=int, done=int, kinds=uint64_t)
    cpdef list run(self, list plays, uint64_t seed, int count)
    cdef bint _run_each(
        self, uint64_t* moves, int* scores, int width, uint64_t seed, uint64_t held,
        int* results, int first
    ) noexcept nogil
    cdef int _unplayed(self, State state) noexcept nogil
