"""What the phone read, and what that won."""

from bokbulbok.messages import Message


class ResultText(Message):
    FOUND = "찾은 {what}", "Found {what}"
    COUNT_THEM = (
        "가진 복권보다 적다면 빠진 복권을 다시 찍어 주세요.",
        "If you have more slips than that, scan the others again.",
    )
    HOW_MANY = "2명부터 1,000명까지 숫자로 입력해 주세요.", "Give a number from 2 to 1,000."
    EACH_GETS = (
        "{people:,}명이 나누면 1인당 세후 {won:,}원",
        "Among {people:,}, each gets {won:,} won after tax.",
    )
    ONE_WON_MORE = (
        "그중 {count:,}명은 1원씩 더 받습니다.",
        "{count:,} of them {count:gets/get} 1 won more.",
    )
    UNKNOWN_NOT_SPLIT = (
        "금액이 미정인 당첨은 나누지 않았습니다.",
        "A prize that is unknown was left out.",
    )
    GIFT_TAX = (
        "당첨금을 나눠 주면 증여세가 붙을 수 있으니 수령 전에 세무서에 문의해 주세요.",
        "Passing a share on can count as a taxable gift. Ask before claiming.",
    )
    QUOTE = "{quote}", "{quote}"
    UNOFFICIAL_MARK = "비공식 결과", "unofficial"
    CORRECTED_MARK = "결과 정정", "corrected"
    NOT_A_SLIP = "로또 복권이 아닌 QR 코드", "Not a Lotto slip"
    EXPIRED = "지급 기한이 지나 받을 수 없습니다: {prize}", "This can no longer be claimed: {prize}"
    ALSO_EXPIRED = (
        "지급 기한이 지난 당첨은 제외했습니다: {prize}",
        "That leaves out what has expired: {prize}",
    )
    LEFT_OUT = (
        "읽지 못한 {count:,}건은 제외하고 확인했습니다.",
        "{count:,} that could not be read {count:was/were} left out.",
    )
    LEFT_OUT_WHY = "제외된 항목에 당첨 복권이 있을 수 있습니다.", "A winner could be among them."
    NOT_ALL_SCANNED = (
        "읽지 못한 QR 코드나 사진이 있었습니다.",
        "A code or a photo could not be read.",
    )
    COUNT_YOUR_SLIPS = (
        "가진 복권이 찾은 수와 같은지 세어 보세요. 빠진 복권이 당첨됐을 수 있습니다.",
        "Count your slips against those that were found. One that was missed could be a winner.",
    )
    NO_ROUND = "회차가 없는 번호", "Games with no round"
    FROM_LINK = "QR 링크에 적힌 회차", "The round is in the QR link."
    LATEST_THEN = "번호를 입력한 날의 최신 회차", "the latest draw when the games were entered"
    CHOSEN = "직접 선택", "your choice"
    WHICH_ROUND = "몇 회 복권인가요?", "Which round is this for?"
    NO_ROUND_GIVEN = "회차가 적혀 있지 않습니다.", "No round was given."
    ROUND_DRAWN_ON = "{round}회 · {day} 추첨", "Round {round} · draw of {day}"
    EVERY_ROUND = "{rounds}회 모두", "Each of rounds {rounds}"
    CORRECTED = (
        "{round}회 당첨 번호가 바뀌어 결과가 정정되었습니다.",
        "The draw of round {round} has changed, so this result was corrected.",
    )
    WAS_AND_IS = "정정 전 {was} → 정정 후 {now}", "Before: {was}. Now: {now}."
