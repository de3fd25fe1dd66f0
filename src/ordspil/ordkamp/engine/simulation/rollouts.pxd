cimport cython
from libc.stdint cimport uint64_t

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.simulation.lookahead cimport Lookahead
from ordspil.ordkamp.engine.simulation.playout cimport Playout
from ordspil.ordkamp.engine.game.state cimport State

@cython.final
cdef class Rollouts:
    cdef State _start
    cdef Playout _playout
    cdef int _plies
    cdef double _deadline
    cdef uint64_t _leave_count, _slots
    cdef tuple _arrays
    cdef uint64_t* _leaves
    cdef uint64_t* _keys
    cdef int* _results

    @cython.locals(width=int, done=int)
    cpdef list run(self, list plays, uint64_t seed, int count)
    @cython.locals(held=uint64_t, key=uint64_t, slot=int)
    cdef int _roll_out(self, uint64_t move, int score, uint64_t seed) noexcept nogil
    @cython.locals(rack=uint64_t)
    cdef uint64_t _key(self, uint64_t move, State state) noexcept nogil
    cdef int _unplayed(self, State state) noexcept nogil
