cimport cython

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.movegen.rack cimport Rack

@cython.final
cdef class Prospects:
    cdef int ways
    cdef int gains[c.SUBRACKS]
    cdef int in_two[c.SUBRACKS]
    cdef Rack _rack
    cdef int _held
    cdef int _usual[c.SUBRACKS]
    cdef int _best[c.SUBRACKS]
    cdef int _best_areas[c.SUBRACKS]
    cdef int _spare[c.SUBRACKS]
    cdef int _spare_areas[c.SUBRACKS]

    cdef void load(self) noexcept nogil
    cdef void clear(self, int held) noexcept nogil
    @cython.locals(apart=bint)
    cdef void note(self, int score, int kept, int line, int covers) noexcept nogil
    cdef int out_after(self, int kept, int line, int covers) noexcept nogil
    @cython.locals(gain=int, in_two=int)
    cdef void plan(self, int tiles) noexcept nogil
    cdef inline int _out_beside(self, int tiles, int area) noexcept nogil
    cdef inline int _area(self, int line, int covers) noexcept nogil
    cdef inline bint _clash(self, int area, int other) noexcept nogil
