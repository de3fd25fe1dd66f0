cimport cython
from libc.stdint cimport uint8_t, uint64_t

from ordspil.ordkamp.engine.core cimport native as c

@cython.final
cdef class Anagrams:
    cdef readonly tuple tables
    cdef int* regions
    cdef uint64_t* bloom
    cdef int* buckets
    cdef uint8_t* spellings
    cdef readonly uint64_t keys[c.KINDS]

    @cython.locals(found=uint64_t)
    cdef uint64_t spelling_words(
        self, uint64_t key, uint64_t* additions, int start, int end
    ) noexcept nogil
    cdef int bucket(self, uint64_t key) noexcept nogil
    cdef int _filter_index(self, uint64_t key) noexcept nogil
    @cython.locals(start=int, index=int)
    cpdef add_words(self, bytes words, int length, int offset)
    @cython.locals(key=uint64_t)
    cdef uint64_t _key(self, bytes words, int start, int length) noexcept
    cdef void _mark(self, uint64_t key) noexcept
