cimport cython
from libc.stdint cimport uint64_t

from ordspil.ordkamp.engine.core cimport native as c

@cython.final
cdef class GraphBuilder:
    cdef object _nodes_array, _register_array
    cdef int* _nodes
    cdef int* _register
    cdef int _size, _node_count, _slot_mask, _depth
    cdef bytes _path
    cdef int _open[32 * c.LINE]
    cdef int _arc_counts[c.LINE]
    cdef int _tiers[c.LINE]
    cdef bint _noting
    cdef list _prefixes

    cpdef add_word(self, bytes letters, int tier)
    cdef _move_to(self, bytes path)
    cdef _note(self, bytes backwards, object arc)
    cdef void _add_arc(self, int letter, int arc) noexcept
    cdef int _register_node(self) except -1
    @cython.locals(digest=uint64_t)
    cdef int _slot_for(self, int node, int width) noexcept
    cdef _make_register(self, int slots)
