cimport cython
from libc.stdint cimport uint64_t

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.core cimport packed
from ordspil.ordkamp.engine.endgame.playcache cimport PlayCache
from ordspil.ordkamp.engine.endgame.prospects cimport Prospects
from ordspil.ordkamp.engine.game.state cimport State

@cython.final
cdef class Ply:
    cdef public Ply next
    cdef PlayCache plays
    cdef Prospects prospects
    cdef int held, other_held, other_points, passes, covers, killer_line
    cdef uint64_t move, board_key, killer
    cdef int value, line_length
    cdef bint proven, is_scout, may_go_out
    cdef uint64_t line[c.MAX_PLIES]
    cdef uint64_t _excluded[c.MAX_EXCLUDED]
    cdef int excluded_count, _seat, _most_passes

    cdef void begin(self, State state) noexcept nogil
    cdef void _forget_killers(self, int plies) noexcept nogil
    cdef void follow(self, Ply before, uint64_t move, int kept, int covers) noexcept nogil
    cdef void exclude(self, uint64_t move) noexcept nogil
    cdef bint allows(self, uint64_t move) noexcept nogil
    cdef uint64_t key(self) noexcept nogil
    cdef void prefer(self, uint64_t move, int value, bint continues) noexcept nogil
