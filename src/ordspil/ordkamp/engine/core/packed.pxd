from libc.stdint cimport uint64_t

from ordspil.ordkamp.engine.core cimport native as c

cpdef uint64_t move(int square, int count, uint64_t tiles) noexcept nogil
cpdef int square(uint64_t move) noexcept nogil
cpdef int count(uint64_t move) noexcept nogil
cpdef int tile(uint64_t move, int index) noexcept nogil
cpdef int rack_tile(uint64_t move, int index) noexcept nogil
