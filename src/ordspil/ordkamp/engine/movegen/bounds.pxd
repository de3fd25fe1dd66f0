cimport cython
from libc.stdint cimport uint64_t

from ordspil.ordkamp.engine.core cimport native as c
from ordspil.ordkamp.engine.game.grid cimport Grid
from ordspil.ordkamp.engine.movegen.rack cimport Rack
from ordspil.ordkamp.engine.game.variant cimport Variant

@cython.final
cdef class Subracks:
    cdef Variant variant
    cdef int starts[c.RACK_SIZE + 1]
    cdef int ends[c.RACK_SIZE + 1]
    cdef int masks[c.SUBRACKS]
    cdef uint64_t keys[c.SUBRACKS]
    cdef int top_points[c.SUBRACKS]
    cdef int _best_equity[c.RACK_SIZE + 1]
    cdef int _best_points[c.RACK_SIZE + 1]

    @cython.locals(end=int)
    cdef void load(self, Rack rack) noexcept nogil
    cdef int bound(self, int size, int factor) noexcept nogil

@cython.final
cdef class Spans:
    cdef Variant variant
    cdef int count, _queue, _floor, _playable
    cdef uint64_t keys[c.MAX_SPANS]
    cdef int starts[c.MAX_SPANS]
    cdef int lengths[c.MAX_SPANS]
    cdef int sizes[c.MAX_SPANS]
    cdef int fixed[c.MAX_SPANS]
    cdef int factors[c.MAX_SPANS]
    cdef int premiums[c.MAX_SPANS]
    cdef int weights[c.MAX_SPANS]
    cdef int bounds[c.MAX_SPANS]
    cdef int _next[c.MAX_SPANS]
    cdef int _queues[c.QUEUES]
    cdef int _top_points[c.LINE]

    cdef void find(self, Grid grid, Rack rack, Subracks subracks, int floor) noexcept nogil
    cdef int pop(self, int floor) noexcept nogil
    cdef int _queue_for(self, int bound) noexcept nogil
    @cython.locals(key=uint64_t)
    cdef void _find_in_line(
        self, Grid grid, Rack rack, Subracks subracks, int line, int anchors
    ) noexcept nogil
    @cython.locals(dead=int)
    cdef int _dead_ends(self, Grid grid, int origin, int occupied) noexcept nogil
    @cython.locals(blocked=int)
    cdef int _blocked_hooks(self, Grid grid, Rack rack, int origin, int hooks) noexcept nogil
    cdef int _add(self, int bound) noexcept nogil
