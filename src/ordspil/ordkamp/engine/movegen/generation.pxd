cimport cython
from libc.stdint cimport uint64_t

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.core cimport packed
from ordspil.ordkamp.engine.game.grid cimport Grid
from ordspil.ordkamp.engine.movegen.rack cimport Rack
from ordspil.ordkamp.engine.game.variant cimport Variant
from ordspil.ordkamp.engine.game.state cimport State

@cython.final
cdef class Generator:
    cdef Variant variant
    cdef int* _nodes
    cdef int _sizes[c.SUBRACKS]
    cdef Rack rack
    cdef readonly tuple arrays
    cdef readonly int count
    cdef uint64_t* moves
    cdef int* scores
    cdef int* equities
    cdef int _capacity, _held, _hooks, _free, _anchor, _resume, _first

    cpdef list_moves(self, State state, bint greedy)
    cdef void generate(self, State state, bint greedy) noexcept nogil
    cdef void list_line(self, Grid grid, int line, int held) noexcept nogil
    @cython.locals(choices=uint64_t, fitting=uint64_t)
    cdef inline void _extend(
        self, Grid grid, int square, int arc, int kept, uint64_t laid, int main, int factor,
        int crossed,
    ) noexcept nogil
    @cython.locals(backwards=bint, step=int, beyond=int, letter=int, node=int)
    cdef void _lay(
        self, Grid grid, int square, int tile, int arc, int kept, uint64_t laid, int main,
        int factor, int crossed,
    ) noexcept nogil
    cdef void _record(self, uint64_t move, int score, int kept) noexcept nogil
    cdef void _grow(self) noexcept with gil
