"""What Python words for the phone's wallet."""

from bokbulbok.messages import Message


class PhoneWalletText(Message):
    MAY_BE_A_MISTAKE = "중복이나 오타일 수 있습니다", "This may be a repeat or a typo"
    REMOVE_IT = "이 복권을 지울까요?", "Remove this slip?"
    WHOLE_SLIP = (
        "이 복권의 모든 게임이 지워집니다: {prize}",
        "All of its games go with it: {prize}",
    )
