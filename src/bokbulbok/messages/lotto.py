from bokbulbok.messages import Message


class LottoText(Message):
    ASK_AMOUNT = "구입금액을 입력해 주세요.", "Enter the amount to spend, in won."
    # The Korean counts have no commas, as in the requirements.
    BOUGHT = "{count}개를 구매했습니다.", "You bought {count:,} {count:ticket/tickets}."
    ASK_NUMBERS = "당첨 번호를 입력해 주세요.", "Enter the winning numbers."
    ASK_BONUS = "보너스 번호를 입력해 주세요.", "Enter the bonus number."
    STATISTICS = "당첨 통계", "Results"
    MATCHES = "{matches}개 일치", "{matches} matches"
    MATCHES_AND_BONUS = "{matches}개 일치, 보너스 볼 일치", "{matches} matches and the bonus ball"
    RANK_COUNT = (
        "{condition} ({prize:,}원) - {count}개",
        "{condition} ({prize:,} won) - {count:,} {count:ticket/tickets}",
    )
    RETURN_RATE = "총 수익률은 {rate}%입니다.", "Your return rate is {rate}%."
    FIRST = "1등", "1st"
    SECOND = "2등", "2nd"
    THIRD = "3등", "3rd"
    FOURTH = "4등", "4th"
    FIFTH = "5등", "5th"
    RANK = "등수", "Rank"
    CONDITION = "조건", "Needs"
    PRIZE = "당첨금", "Prize"
    MONEY = "{won:,}원", "{won:,} won"
    MILLIONS = "약 {amount.myriads} 원", "about {amount.scaled:,.1f} million won"
    BILLIONS = "약 {amount.myriads} 원", "about {amount.scaled:,.2f} billion won"
    ISSUING = "로또 발행 중", "Issuing tickets"
    RANKING = "당첨 확인 중", "Checking tickets"

    # "구임" is a typo in the requirements, kept as written.
    AMOUNT_EMPTY = "구임 금액을 입력하지 않았습니다.", "You did not enter an amount."
    AMOUNT_NOT_DIGITS = "구입 금액에는 숫자만 입력해야합니다.", "The amount must be digits only."
    AMOUNT_UNIT = (
        "구입 금액이 1,000원 단위여야 합니다.",
        "The amount must be a multiple of 1,000 won.",
    )
    AMOUNT_TOO_SMALL = (
        "구입 금액은 {least:,}원 이상이어야 합니다.",
        "The amount must be at least {least:,} won.",
    )
    AMOUNT_TOO_LARGE = (
        "구입 금액은 {most:,}원 이하여야 합니다.",
        "The amount must be at most {most:,} won.",
    )
    AMOUNT_BELOW_PICKED = (
        "직접 고른 {count:,}게임을 모두 사려면 {least:,}원 이상이 필요합니다.",
        "The {count:,} tickets you picked cost {least:,} won; enter at least that.",
    )
    TICKET_COUNT = "로또 번호는 6개의 숫자로 이루어져야합니다.", "A ticket must have six numbers."
    TICKET_RANGE = (
        "로또 번호는 1부터 45 사이의 숫자여야 합니다.",
        "A ticket's numbers must be from 1 to 45.",
    )
    TICKET_REPEAT = "로또 번호는 서로 중복돼서는 안됩니다.", "A ticket must not repeat a number."
    WINNING_COUNT = (
        "당첨 로또 번호는 6개의 숫자로 구분지어 입력해야 합니다.",
        "The winning numbers must be six numbers separated by commas.",
    )
    WINNING_RANGE = (
        "당첨 로또 번호는 1부터 45 사이의 숫자여야 합니다.",
        "The winning numbers must be from 1 to 45.",
    )
    WINNING_REPEAT = "당첨 로또 번호는 중복되면 안됩니다.", "The winning numbers must not repeat."
    BONUS_RANGE = (
        "보너스 번호는 1부터 45사이의 숫자여야 합니다.",
        "The bonus number must be from 1 to 45.",
    )
    BONUS_REPEAT = (
        "보너스 번호는 당첨 번호와 달라야 합니다.",
        "The bonus number must not be a winning number.",
    )
    RATE_NEGATIVE = "수익률이 음수일 수는 없습니다.", "A return rate cannot be negative."
    RATE_DECIMALS = (
        "수익률은 반올림을 통해 소수 첫째 자리까지만 있어야 합니다.",
        "A return rate must be rounded to one decimal place.",
    )
    BAD_COUNTS = (
        "게임 수는 등수별로 0 이상의 정수여야 하고, 적어도 한 게임은 있어야 합니다.",
        "Counts must be whole numbers by rank, none negative, adding up to at least one.",
    )
