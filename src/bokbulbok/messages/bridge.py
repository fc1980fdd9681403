from bokbulbok.messages import Message


class BridgeText(Message):
    TITLE = "다리 건너기 게임을 시작합니다.", "Let's play bridge crossing."
    ASK_LENGTH = "다리의 길이를 입력해주세요.", "Enter the length of the bridge."
    ASK_MOVE = (
        "이동할 칸을 선택해주세요. (위: U, 아래: D)",
        "Choose a pane to step on. (up: U, down: D)",
    )
    ASK_RETRY = (
        "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)",
        "Do you want to try again? (retry: R, quit: Q)",
    )
    RESULT = "최종 게임 결과", "Final result"
    CROSSED = "게임 성공 여부: 성공", "Outcome: success"
    FELL = "게임 성공 여부: 실패", "Outcome: failure"
    ATTEMPTS = "총 시도한 횟수: {count}", "Total attempts: {count}"

    BAD_LENGTH = (
        "다리 길이는 3부터 20 사이의 숫자여야 합니다.",
        "The length of the bridge must be a number from 3 to 20.",
    )
    BAD_MOVE = (
        "이동할 칸은 U(위) 또는 D(아래)로 입력해야 합니다.",
        "A move must be U (up) or D (down).",
    )
    BAD_RETRY = (
        "재시도 여부는 R(재시도) 또는 Q(종료)로 입력해야 합니다.",
        "The answer must be R (retry) or Q (quit).",
    )
    BAD_RANDOMS = (
        "0과 1만 쉼표로 구분해 입력해야 합니다.",
        "Give only 0s and 1s, separated by commas.",
    )
    TOO_FEW_RANDOMS = (
        "--randoms 값이 {given}개뿐이어서 {length}칸짜리 다리를 만들 수 없습니다.",
        "A bridge of {length} panes needs more than the {given} given with --randoms.",
    )
    MOVE_AFTER_FALL = (
        "떨어진 뒤에는 재시도해야 이동할 수 있습니다.",
        "After a fall you must retry before you move.",
    )
    MOVE_AFTER_END = "이미 다리를 다 건넜습니다.", "The bridge is already crossed."
    RETRY_WITHOUT_FALL = "떨어졌을 때만 재시도할 수 있습니다.", "You can retry only after a fall."
