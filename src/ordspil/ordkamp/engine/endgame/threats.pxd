cimport cython

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.game.grid cimport Grid

@cython.final
cdef class Threats:
    cdef int count, _zoned
    cdef int _scores[c.MAX_THREATS]
    cdef int _lines[c.MAX_THREATS]
    cdef int _covers[c.MAX_THREATS]
    cdef int _zones[c.MAX_THREATS * c.LINES]

    cdef void clear(self) noexcept nogil
    @cython.locals(index=int)
    cdef void add(self, int score, int line, int covers) noexcept nogil
    cdef inline void _put(self, int index, int score, int line, int covers) noexcept nogil
    cdef int surviving(self, Grid grid, int line, int covers) noexcept nogil
    cdef void _mark_zone(self, Grid grid, int index) noexcept nogil
    cdef inline void _mark_next_empty(self, Grid grid, int zone, int square, int step) noexcept nogil
    cdef inline void _mark(self, int zone, int square) noexcept nogil
