cimport cython
from libc.stdint cimport uint8_t, uint64_t

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.core cimport packed
from ordspil.ordkamp.engine.endgame.crossings cimport Crossings
from ordspil.ordkamp.engine.endgame.layout cimport Layout
from ordspil.ordkamp.engine.game.grid cimport Grid
from ordspil.ordkamp.engine.game.state cimport State
from ordspil.ordkamp.engine.movegen.generation cimport Generator
from ordspil.ordkamp.engine.movegen.rack cimport Rack

@cython.final
cdef class PlayCache:
    cdef Rack rack
    cdef uint64_t* moves
    cdef int* scores
    cdef uint8_t* kept
    cdef int* covers
    cdef int start, end
    cdef long long work
    cdef bint overflowed
    cdef Generator _generator
    cdef Crossings _crossings
    cdef tuple _owned
    cdef uint64_t* _slots
    cdef int _capacity, _slot_mask, _used
    cdef uint64_t _epoch

    cdef void load(self, State state) noexcept nogil
    cdef void _forget(self) noexcept nogil
    @cython.locals(key=uint64_t, digest=uint64_t)
    cdef void look_up(self, Layout layout, int line, int held) noexcept nogil
    cdef inline bint _recall(self, uint64_t key) noexcept nogil
    cdef inline void _remember(self, uint64_t key) noexcept nogil
    @cython.locals(facts=uint64_t, digest=uint64_t, playable=int)
    cdef uint64_t _digest(self, Grid grid, int line, int held) noexcept nogil
    cdef void _generate(self, Grid grid, int line, int held) noexcept nogil
    cdef inline void _add(self, uint64_t move, int score, int held, int empty) noexcept nogil
