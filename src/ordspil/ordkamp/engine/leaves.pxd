cimport cython

from ordspil.ordkamp.engine cimport native as c

cpdef int term_index(int first, int second, int third) noexcept nogil
cpdef int balance_index(int vowels, int consonants, int blanks) noexcept nogil

@cython.final
cdef class Leaves:
    cdef tuple _owned
    cdef int* _terms
    cdef int* _balances
    cdef int _balance_steps[c.KINDS]

    cdef void evaluate(self, int* tiles, int size, int* values, int* scratch) noexcept nogil
