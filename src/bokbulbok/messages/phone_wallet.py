"""What Python words for the phone's wallet."""

from bokbulbok.messages import Message


class PhoneWalletText(Message):
    MAY_BE_A_MISTAKE = "중복이나 오타일 수 있습니다", "This may be a repeat or a typo"
    WHOLE_SLIP = (
        "지우면 이 복권의 {games:,}게임이 모두 빠집니다: {prize}",
        "Removing the slip takes all {games:,} of its games: {prize}",
    )
    ROUNDS = "{first}~{last}회", "Rounds {first} to {last}"
    WEEKS = "{weeks:,}주", "{weeks:,} weeks"
    ALL_LOST = "이전 {lost:,}개 회차 · 모두 낙첨", "{lost:,} earlier rounds · no prize"
    WON_AND_LOST = (
        "이전 회차 · 당첨 {won:,}번, 낙첨 {lost:,}번",
        "Earlier rounds · {won:,} won, {lost:,} lost",
    )
    EACH_WEEK = "{rounds}회에 매주 {games}", "Rounds {rounds}, each week: {games}"
