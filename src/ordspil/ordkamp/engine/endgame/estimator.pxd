cimport cython

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.movegen.rack cimport Rack

@cython.final
cdef class Estimator:
    cdef int outs[c.SUBRACKS]
    cdef int gains[c.SUBRACKS]
    cdef int other_out, other_gain
    cdef int _scores[c.SUBRACKS]
    cdef int _held

    cdef void clear(self, int held) noexcept nogil
    cdef void note(self, int score, int kept) noexcept nogil
    @cython.locals(gain=int, subset=int)
    cdef void conclude(self, Rack rack) noexcept nogil
    cdef int after(self, Rack rack, int kept) noexcept nogil
