from ordspil.tables import codes
from ordspil.words import builtin


def test_no_code_can_hold_a_rude_word_in_either_direction():
    words = builtin()
    spellable = (
        word for word in words.words(max_length=8) if set(word) <= set(codes.INVITE_LETTERS)
    )
    assert not any(map(words.is_rude, spellable))


def test_a_new_code_reads_back_and_repeats_no_letter():
    code = codes.new_invite()
    assert codes.read_invite(code.lower()) == code
    assert len(set(code)) == codes.INVITE_LENGTH
