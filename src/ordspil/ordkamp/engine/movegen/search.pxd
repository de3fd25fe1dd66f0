cimport cython
from libc.stdint cimport uint64_t

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.core cimport packed
from ordspil.ordkamp.engine.movegen.bounds cimport Spans, Subracks
from ordspil.ordkamp.engine.game.grid cimport Grid
from ordspil.ordkamp.engine.movegen.rack cimport Rack
from ordspil.ordkamp.engine.game.variant cimport Variant
from ordspil.ordkamp.engine.game.state cimport State

@cython.final
cdef class Search:
    cdef Variant variant
    cdef readonly uint64_t move
    cdef readonly int score, equity
    cdef Rack _rack
    cdef Subracks _subracks
    cdef Spans _spans
    cdef uint64_t _memo_keys[c.MEMOS]
    cdef uint64_t _memos[c.MEMOS]
    cdef int _multipliers[c.RACK_SIZE]
    cdef int _laid[c.RACK_SIZE]
    cdef int _span, _played

    cpdef find_best(self, State state, bint greedy)
    cdef void run(self, State state, bint greedy) noexcept nogil
    cdef bint finds_better(self, State state, uint64_t move, int score) noexcept nogil
    cdef uint64_t leave_of(self, uint64_t move) noexcept nogil
    cdef void _load(self, State state, bint greedy) noexcept nogil
    cdef void _choose_exchange(self) noexcept nogil
    cdef void _try_subracks(self, Grid grid) noexcept nogil
    cdef uint64_t _spelling_subracks(self, uint64_t key, int size) noexcept nogil
    cdef void _try_letters(self, Grid grid, uint64_t key, int blanks) noexcept nogil
    @cython.locals(spelt=uint64_t)
    cdef bint _fits(self, Grid grid, int word, uint64_t key) noexcept nogil
    @cython.locals(tiles=uint64_t)
    cdef void _score(self, Grid grid, int word, int blanks) noexcept nogil
    cdef void _use_blank(self, int letter, int size) noexcept nogil
