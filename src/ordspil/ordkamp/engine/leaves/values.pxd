cimport cython

from ordspil.ordkamp.engine.core cimport native as c

cpdef int term_index(int first, int second, int third) noexcept nogil
cpdef int balance_index(int vowels, int consonants, int blanks) noexcept nogil
cpdef int stage_after(int kept, int bag) noexcept nogil

@cython.final
cdef class Leaves:
    cdef tuple _owned
    cdef int* _terms
    cdef int* _balances
    cdef int _balance_steps[c.KINDS]
    cdef bint adapts
    cdef int stages[3 * c.STAGES]
    cdef int singles[c.KINDS]
    cdef int pairs[c.KINDS * c.KINDS]

    cdef void evaluate(self, int* tiles, int size, int* values, int* scratch) noexcept nogil
