cimport cython
from libc.stdint cimport uint64_t

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.movegen.search cimport Search
from ordspil.ordkamp.engine.game.state cimport State
from ordspil.ordkamp.engine.simulation.lookahead cimport Lookahead

@cython.final
cdef class Playout:
    cdef readonly State state
    cdef readonly Search search
    cdef readonly int reply
    cdef State _opening
    cdef Lookahead _lookahead
    cdef bint _looks_ahead

    cpdef finish(self, bint first_greedy, bint second_greedy)
    cpdef void take_turn(self, bint greedy) noexcept nogil
    cpdef int roll_out(
        self, State start, uint64_t move, int score, uint64_t seed, int plies
    ) noexcept nogil
    cdef void begin(
        self, State start, uint64_t move, int score, uint64_t seed, uint64_t held
    ) noexcept nogil
    cdef int play_on(self, int plies) noexcept nogil
