from bokbulbok.messages import Message


class TypedText(Message):
    """What went wrong with typed text, whichever question it answered."""

    USE_CAPITAL = "대문자로 입력해 주세요. (예: {key})", "Type it as a capital {key}."
    HANGUL_MODE = (
        "한글 입력 상태입니다. 한/영 키를 누른 뒤 대문자로 입력해 주세요. (예: {key})",
        "Your keyboard is in Hangul mode. Switch it and type a capital {key}.",
    )
    DIGITS_ONLY = (
        "쉼표나 단위 없이 숫자만 입력해 주세요. (예: 8000)",
        "Leave out commas and units, as in 8000.",
    )
    USE_COMMAS = (
        "번호 사이에 쉼표를 넣어 주세요. (예: 1,2,3,4,5,6)",
        "Put commas between the numbers, as in 1,2,3,4,5,6.",
    )
    BAD_MONEY = (
        "금액은 5000, 5,000원, 1만원처럼 입력해 주세요.",
        "Write an amount as 5000 or 5,000.",
    )
    BAD_QUANTITY = (
        "정수로 입력해 주세요. (예: 30 또는 100,000 또는 10만)",
        "Write a whole number, such as 30 or 100,000.",
    )
    LINE_TOO_LONG = (
        "한 줄은 {most:,}자를 넘을 수 없습니다.",
        "A line can have at most {most:,} characters.",
    )
    INPUT_ENDED = "게임이 끝나기 전에 입력이 끝났습니다.", "The input ended before the game did."
