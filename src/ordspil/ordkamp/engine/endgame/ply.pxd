cimport cython
from libc.stdint cimport uint64_t

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.core cimport packed
from ordspil.ordkamp.engine.game.grid cimport Grid
from ordspil.ordkamp.engine.endgame.estimator cimport Estimator
from ordspil.ordkamp.engine.endgame.playcache cimport PlayCache

@cython.final
cdef class Ply:
    cdef public Ply next
    cdef public int seat
    cdef PlayCache plays
    cdef Grid grid, other_grid
    cdef Estimator estimator
    cdef int held, other_held, other_points, passes, killer_line
    cdef uint64_t move, board_key, killer
    cdef int value, line_length
    cdef bint proven
    cdef uint64_t line[c.MAX_PLIES]
    cdef uint64_t _excluded[c.MAX_EXCLUDED]
    cdef int _excluded_count

    cdef void follow(self, Ply before, uint64_t move, int kept) noexcept nogil
    cdef void exclude(self, uint64_t move) noexcept nogil
    cdef bint allows(self, uint64_t move) noexcept nogil
    cdef uint64_t key(self) noexcept nogil
    cdef void lay(self, Grid grid, Grid before) noexcept nogil
    cdef void prefer(self, uint64_t move, int value, bint continues) noexcept nogil
