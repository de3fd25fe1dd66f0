# The C side of native.py, which documents each name.

from cpython.buffer cimport PyBUF_SIMPLE, PyBuffer_Release, PyObject_GetBuffer
from cpython.time cimport perf_counter
from libc.stdint cimport uint8_t, uint64_t

cdef enum:
    COMPILED = 1
    BLANK = 0
    TURN = 0
    TIER_BITS = 3
    TIER = 7
    KINDS = 30
    LETTERS = (1 << KINDS) - 2
    BLANKED = 32
    LETTER = 31
    TILE_BITS = 6
    TILE = 63
    RACK_SIZE = 7
    SUBRACKS = 1 << RACK_SIZE
    MAX_TILES = 200
    LINE = 16
    LINES = 32
    DOWN = 256
    SQUARES = LINE * (LINES + 1)
    INSIDE = 0xFFFE
    SHAPE = 127
    ONE_BLANK = 16
    MAX_SPANS = 1 + 30 * 15 * RACK_SIZE
    QUEUES = 128
    MEMOS = 512
    STAGES = 26
    POINT = 100
    FRACTION_BITS = 12
    WORST = -(1 << 30)
    PASS = 0
    MAX_PLIES = 32
    MAX_EXCLUDED = 16
    MAX_THREATS = 16
    FULL_WIDTH = 255
    UNBOUNDED = 1 << 29
    NO_MOVE = 1

cdef extern from * nogil:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int lowest_bit(unsigned long long bits) {
        unsigned long position;
        _BitScanForward64(&position, bits);
        return position;
    }
    #else
    #define lowest_bit __builtin_ctzll
    #endif
    """
    int lowest_bit(uint64_t bits)
    void* release_gil "PyEval_SaveThread" ()
    void acquire_gil "PyEval_RestoreThread" (void* thread)

cdef inline double clock() noexcept nogil:
    return perf_counter()

# In plain arithmetic, because a wheel cannot assume that the processor has the instruction.
cdef inline int count_bits(unsigned int bits) noexcept nogil:
    bits -= bits >> 1 & 0x55555555U
    bits = (bits & 0x33333333U) + (bits >> 2 & 0x33333333U)
    return <unsigned int>(((bits + (bits >> 4)) & 0x0F0F0F0FU) * 0x01010101U) >> 24

cdef inline uint64_t bit(int position) noexcept nogil:
    return <uint64_t>1 << position

cdef inline int transposed(int square) noexcept nogil:
    return (~square & DOWN) | (square & 15) << 4 | (square >> 4 & 15)

cdef inline uint64_t next_random(uint64_t state) noexcept nogil:
    return state * 6364136223846793005ULL + 1442695040888963407ULL

cdef inline uint64_t scrambled(uint64_t seed) noexcept nogil:
    seed = (seed + 1) * 0x9E3779B97F4A7C15ULL
    seed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9ULL
    seed = (seed ^ seed >> 27) * 0x94D049BB133111EBULL
    return seed ^ seed >> 31

cdef inline object zeros(int count):
    return [0] * count

cdef inline void* _view(object numbers) except? NULL:
    cdef Py_buffer view
    PyObject_GetBuffer(numbers, &view, PyBUF_SIMPLE)
    cdef void* start = view.buf
    PyBuffer_Release(&view)
    return start

cdef inline uint8_t* uint8s(object numbers) except? NULL:
    return <uint8_t*>_view(numbers)

cdef inline int* int32s(object numbers) except? NULL:
    return <int*>_view(numbers)

cdef inline uint64_t* uint64s(object numbers) except? NULL:
    return <uint64_t*>_view(numbers)
