cimport cython
from libc.stdint cimport uint64_t

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.endgame.movestack cimport MoveStack
from ordspil.ordkamp.engine.endgame.playcache cimport PlayCache
from ordspil.ordkamp.engine.endgame.ply cimport Ply
from ordspil.ordkamp.engine.game.state cimport State
from ordspil.ordkamp.engine.endgame.transpositions cimport Transpositions

@cython.final
cdef class Negamax:
    cdef readonly int value, line_length
    cdef readonly uint64_t line[c.MAX_PLIES]
    cdef readonly bint exact
    cdef readonly long long nodes_left
    cdef Transpositions _table
    cdef MoveStack _stack
    cdef Ply _root
    cdef uint64_t _endgames
    cdef bint _stopped
    cdef double _deadline

    cpdef exclude(self, uint64_t move)
    cpdef solve(self, State state, State other, double deadline, long long nodes)
    cdef void _deepen(self) noexcept nogil
    cdef void _set_up(self, Ply root, State state, State other) noexcept nogil
    @cython.locals(low=int, high=int)
    cdef void _search(self, Ply before, Ply ply, int depth, int alpha, int beta) noexcept nogil
    cdef bint _probe(self, Ply ply, int entry, int depth, int beta) noexcept nogil
    cdef void _gather(self, Ply ply, int beta) noexcept nogil
    cdef int _likely_value(self, Ply ply, int index) noexcept nogil
    cdef void _estimate(self, Ply ply, int first) noexcept nogil
    cdef void _order(self, Ply ply, int first, uint64_t hint) noexcept nogil
    cdef void _try_moves(self, Ply ply, int first, int depth, int alpha, int beta) noexcept nogil
    cdef int _try(
        self, Ply ply, int index, int depth, int alpha, int beta, bint is_first
    ) noexcept nogil
