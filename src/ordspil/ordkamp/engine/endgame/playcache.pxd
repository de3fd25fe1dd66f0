cimport cython
from libc.stdint cimport uint8_t, uint64_t

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.core cimport packed
from ordspil.ordkamp.engine.movegen.generation cimport Generator
from ordspil.ordkamp.engine.game.grid cimport Grid
from ordspil.ordkamp.engine.movegen.rack cimport Rack
from ordspil.ordkamp.engine.game.state cimport State

@cython.final
cdef class PlayCache:
    cdef Rack rack
    cdef uint64_t* moves
    cdef int* scores
    cdef uint8_t* kept
    cdef int start, end
    cdef bint overflowed
    cdef Generator _generator
    cdef tuple _owned
    cdef uint64_t* _keys
    cdef int* _starts
    cdef int* _ends
    cdef int _capacity, _slots, _used
    cdef uint64_t _epoch

    cdef void load(self, State state) noexcept nogil
    cdef void _forget(self) noexcept nogil
    cdef void look_up(self, Grid grid, int line, int held) noexcept nogil
    @cython.locals(facts=uint64_t, digest=uint64_t, playable=int)
    cdef uint64_t _digest(self, Grid grid, int line, int held) noexcept nogil
    cdef void _generate(self, Grid grid, int line, int held) noexcept nogil
    cdef int _kept_after(self, uint64_t move, int held) noexcept nogil
