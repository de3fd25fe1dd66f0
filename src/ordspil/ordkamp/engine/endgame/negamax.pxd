cimport cython
from libc.stdint cimport uint64_t

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.endgame.candidates cimport Candidates
from ordspil.ordkamp.engine.endgame.layout cimport Layout
from ordspil.ordkamp.engine.endgame.movestack cimport MoveStack
from ordspil.ordkamp.engine.endgame.playcache cimport PlayCache
from ordspil.ordkamp.engine.endgame.ply cimport Ply
from ordspil.ordkamp.engine.endgame.transpositions cimport Transpositions
from ordspil.ordkamp.engine.game.state cimport State

@cython.final
cdef class Negamax:
    cdef readonly int value, line_length
    cdef readonly uint64_t line[c.MAX_PLIES]
    cdef readonly bint exact
    cdef readonly long long nodes
    cdef State _state
    cdef Layout _layout
    cdef Transpositions _table
    cdef MoveStack _stack
    cdef Candidates _candidates
    cdef Ply _root
    cdef long long _most_nodes
    cdef int _width
    cdef bint _stopped
    cdef double _deadline

    cpdef void load(self, State state) noexcept nogil
    cdef void _load_rack(self, Ply ply) noexcept nogil
    cpdef exclude(self, uint64_t move)
    cpdef solve(self, double deadline, long long nodes)
    cdef void run(self, double deadline, long long nodes) noexcept nogil
    @cython.locals(alpha=int, beta=int, step=int)
    cdef void _search_near(self, int guess) noexcept nogil
    cdef void _search_root(self, int alpha, int beta) noexcept nogil
    @cython.locals(key=uint64_t, hint=uint64_t, nodes=cython.longlong)
    cdef void _search(self, Ply ply, int alpha, int beta) noexcept nogil
    cdef bint _probe(self, Ply ply, int beta) noexcept nogil
    @cython.locals(tried=uint64_t, room=int)
    cdef void _try_moves(self, Ply ply, uint64_t hint, int alpha, int beta) noexcept nogil
    @cython.locals(move=uint64_t)
    cdef uint64_t _try_known_move(self, Ply ply, uint64_t hint, int alpha, int beta) noexcept nogil
    @cython.locals(scouts=bint)
    cdef void _try(self, Ply ply, int index, int alpha, int beta) noexcept nogil
    cdef inline long long _nodes_used(self) noexcept nogil
