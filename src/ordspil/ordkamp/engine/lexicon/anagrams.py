"""The anagram index: from a set of tiles to the words that use exactly those tiles.

A set's key is the sum of a random number for each tile, so the keys of a subrack and of the board
letters that it plays through simply add up. No two racks share a key: a test tries them all.

The numbers end in bits that count the tiles and the blanks, and each such shape has its own region
of each table. That keeps the short words, which are asked for most, together in the CPU's cache.

A Bloom filter answers most questions, since most sets spell nothing. It knows the sets with one
blank too. Only the sets that pass it are looked up.
"""

from array import array

from ordspil.ordkamp.engine.core import native as c

_FILTER_BITS_PER_WORD = 24
_FILTER_BITS_PER_BLANKED_WORD = 8


class Anagrams:
    def __init__(
        self, regions: c.Numbers, bloom: c.Numbers, buckets: c.Numbers, spellings: c.Numbers
    ) -> None:
        """`regions` has four numbers for each shape: its start and mask in `bloom` and `buckets`.

        A bucket runs from its own offset in `spellings` to the next one's. There each word is its
        letters, and then its tier.
        """
        self.tables = (regions, bloom, buckets, spellings)
        self.regions = c.int32s(regions)
        self.bloom = c.uint64s(bloom)
        self.buckets = c.int32s(buckets)
        self.spellings = c.uint8s(spellings)
        self.keys = c.zeros(c.KINDS)
        for tile in range(c.KINDS):
            self.keys[tile] = c.scrambled(tile) >> 12 << 7 | 1
        self.keys[c.BLANK] += c.ONE_BLANK

    def spelling_words(self, key: int, additions: c.Numbers, start: int, end: int) -> int:
        """Which of `additions[start:end]` may make a word with `key`, as a bit for each.

        It never misses one. The loop has no branch, so the processor overlaps its memory reads.
        """
        found = 0
        for index in range(end - 1, start - 1, -1):
            whole = key + additions[index]
            bits = self.bloom[self._filter_index(whole)]
            found = found << 1 | (bits >> (whole >> 7 & 63) & bits >> (whole >> 13 & 63) & 1)
        return found

    def bucket(self, key: int) -> int:
        region = 4 * (key & c.SHAPE)
        return self.regions[region + 2] + (key >> 19 & self.regions[region + 3])

    def _filter_index(self, key: int) -> int:
        region = 4 * (key & c.SHAPE)
        return self.regions[region] + (key >> 19 & self.regions[region + 1])

    def add_words(self, words: bytes, length: int, offset: int) -> None:
        """Fill in every word of one length, to be stored from `offset` of `spellings` onwards."""
        width = length + 1
        for start in range(0, len(words), width):
            key = self._key(words, start, length)
            self.buckets[self.bucket(key)] += width
            self._mark(key)
            for index in range(start, start + length):
                self._mark(key - self.keys[words[index]] + self.keys[c.BLANK])

        # A counting sort: each bucket points to its end, and is filled backwards from there.
        first = self.regions[4 * length + 2]
        for bucket in range(first, first + self.regions[4 * length + 3] + 2):
            offset += self.buckets[bucket]
            self.buckets[bucket] = offset
        for start in range(0, len(words), width):
            bucket = self.bucket(self._key(words, start, length))
            self.buckets[bucket] -= width
            for index in range(width):
                self.spellings[self.buckets[bucket] + index] = words[start + index]

    def _key(self, words: bytes, start: int, length: int) -> int:
        key = 0
        for index in range(start, start + length):
            key += self.keys[words[index]]
        return key

    def _mark(self, key: int) -> None:
        self.bloom[self._filter_index(key)] |= c.bit(key >> 7 & 63) | c.bit(key >> 13 & 63)


def sized_for(word_counts: dict[int, int]) -> Anagrams:
    """An index with room for so many words of each length. Give it those with `add_words`."""
    regions = array("i", [0]) * (4 * (c.SHAPE + 1))
    # Filter entry 0 is all zeros, for lengths without words. Entry 1 is all ones, for two blanks.
    for shape in range(2 * c.ONE_BLANK, c.SHAPE + 1):
        regions[4 * shape] = 1
    bloom_size, bucket_count = 2, 2
    for length, count in word_counts.items():
        for shape, bits in (
            (length, count * _FILTER_BITS_PER_WORD),
            (length + c.ONE_BLANK, count * length * _FILTER_BITS_PER_BLANKED_WORD),
        ):
            regions[4 * shape] = bloom_size
            regions[4 * shape + 1] = _mask_for(bits // 64)
            bloom_size += regions[4 * shape + 1] + 1
        regions[4 * length + 2] = bucket_count
        regions[4 * length + 3] = _mask_for(count)
        bucket_count += regions[4 * length + 3] + 2

    bloom = array("Q", [0]) * bloom_size
    bloom[1] = 0xFFFF_FFFF_FFFF_FFFF
    letters = sum([(length + 1) * count for length, count in word_counts.items()])
    return Anagrams(regions, bloom, array("i", [0]) * bucket_count, array("B", [0]) * letters)


def _mask_for(size: int) -> int:
    return (1 << size.bit_length()) - 1
