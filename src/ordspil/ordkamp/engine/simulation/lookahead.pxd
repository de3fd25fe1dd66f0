cimport cython

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.game.state cimport State
from ordspil.ordkamp.engine.movegen.generation cimport Generator
from ordspil.ordkamp.engine.movegen.search cimport Search

@cython.final
cdef class Lookahead:
    cdef int _width
    cdef double _deadline
    cdef bint _is_last
    cdef Lookahead _deeper
    cdef Search _search
    cdef Generator _generator
    cdef State _state

    @cython.locals(best=int)
    cdef int best_lead(self, State start) noexcept nogil
    @cython.locals(highest=int)
    cdef int _take_next(self) noexcept nogil
    cdef int _play_on(self, int seat) noexcept nogil
