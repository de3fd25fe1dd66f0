cimport cython
from libc.stdint cimport uint64_t

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.core cimport packed
from ordspil.ordkamp.engine.leaves.values cimport stage_after
from ordspil.ordkamp.engine.game.state cimport State

@cython.final
cdef class Rack:
    cdef int size, whole, repeats
    cdef bint can_exchange
    cdef int tiles[c.RACK_SIZE]
    cdef int places[c.KINDS]
    cdef int letters[c.SUBRACKS]
    cdef int points[c.SUBRACKS]
    cdef readonly int values[c.SUBRACKS]
    cdef int _scratch[c.SUBRACKS]
    cdef int _surplus[c.KINDS]

    cpdef void load(self, State state, bint greedy) noexcept nogil
    @cython.locals(suits=int)
    cdef void _allow_for_the_draws(self, State state) noexcept nogil
    cdef void _compare_with_fresh_bag(self, State state) noexcept nogil
    cdef void _allow_for_the_end(self, State state) noexcept nogil
    cdef bint is_distinct(self, int played) noexcept nogil
    cdef int kept_after(self, uint64_t move) noexcept nogil
    @cython.locals(tiles=uint64_t)
    cpdef uint64_t exchange(self, int played) noexcept nogil
