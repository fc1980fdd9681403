from support import games, refusal

TEXT = "1238회 영업팀 공동 구매 번호입니다\n2 13 18 22 32 38\n" * 20


def test_an_encoding_that_could_only_be_guessed_is_refused():
    """Beautiful Soup guesses if it finds charset-normalizer, which the extra `notify` installs."""
    assert len(games(TEXT.encode("cp949"))) == 20
    assert "UTF-8" in "".join(refusal(games, TEXT.encode("johab")))
