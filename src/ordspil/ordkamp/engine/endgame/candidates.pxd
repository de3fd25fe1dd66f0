cimport cython
from libc.stdint cimport uint64_t

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.endgame.layout cimport Layout
from ordspil.ordkamp.engine.endgame.movestack cimport MoveStack
from ordspil.ordkamp.engine.endgame.ply cimport Ply
from ordspil.ordkamp.engine.endgame.threats cimport Threats

@cython.final
cdef class Candidates:
    cdef Threats threats
    cdef long long work
    cdef Layout _layout
    cdef MoveStack _stack

    cdef bint push_if_legal(self, Ply ply, uint64_t move) noexcept nogil
    cdef void gather(self, Ply ply, int beta) noexcept nogil
    cdef int sift(self, Ply ply, int first, uint64_t tried, int alpha) noexcept nogil
    @cython.locals(index=int, is_hint=bint)
    cdef void order(self, Ply ply, int first, int count, uint64_t hint, int beta) noexcept nogil
    cdef void _study_opponent(self, Ply ply, Ply other) noexcept nogil
    cdef inline int _at_most(self, Ply ply, int index) noexcept nogil
    @cython.locals(value=int, bonus=int)
    cdef inline int _promise(self, Ply ply, int index, int beta) noexcept nogil
    cdef inline int _race(self, Ply ply, int kept, int out) noexcept nogil
    cdef inline void _push(self, Ply ply, int index) noexcept nogil
    cdef inline int _line(self, uint64_t move) noexcept nogil
