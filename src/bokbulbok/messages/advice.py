from bokbulbok.messages import Message


class AdviceText(Message):
    """What names a command or an option, and so is no use away from a terminal."""

    USE_ONLY = (
        "한 회차의 복권만 골라 확인하려면 --round 대신 --only 옵션을 쓰세요.",
        "To check just the tickets of one round, give --only in place of --round.",
    )
    TOO_MUCH_JSON = (
        "--json 출력은 게임 수와 회차 수의 곱이 {most:,} 이하일 때만 됩니다.",
        "--json takes at most {most:,} ticket-rounds. Give fewer, or leave it out.",
    )
    FILL_IT = (
        "bokbulbok draws update 명령으로 내려받을 수 있습니다.",
        "To download the draws, run: bokbulbok draws update",
    )
    IMPORT_BY_HAND = (
        "받은 파일을 가져오는 명령: bokbulbok draws import FILE",
        "Then run: bokbulbok draws import FILE",
    )
    TYPE_THE_DRAW = (
        "직접 입력하려면 N 자리에 당첨 번호와 보너스 번호를 넣으세요: "
        'bokbulbok draws import "{last}회 N N N N N N + N"',
        "Or type the draw, with its six numbers and its bonus for the Ns: "
        'bokbulbok draws import "Round {last} N N N N N N + N"',
    )
    REMOVE_THE_DRAW = (
        "전에 입력했거나 가져온 회차가 틀렸다면 먼저 지워 주세요: bokbulbok draws remove N",
        "If a round that you typed or imported earlier is wrong, run: bokbulbok draws remove N",
    )
    ASK_NOW = "지금 다시 시도하려면: bokbulbok wallet", "To try now, run: bokbulbok wallet"
    USE_REPLACE = (
        "파일이 맞다면 --replace 옵션을 붙여 다시 실행해 주세요.",
        "If the file is right, run it again with --replace.",
    )
    GIVE_ROUND = (
        "--round 옵션으로 회차를 정하거나, 번호 앞에 회차를 적어 주세요.",
        "Give --round, or write the round before the numbers.",
    )
    HOW_TO_BEGIN = (
        "복권을 펼쳐 놓고 사진을 한 장 찍은 뒤: bokbulbok wallet add 사진.jpg",
        "Lay out your slips, take one photo, and run: bokbulbok wallet add photo.jpg",
    )
    WHEN_CASHED = (
        "받은 뒤에는: bokbulbok wallet claim {id}",
        "Once cashed: bokbulbok wallet claim {id}",
    )
    USE_AGAIN = (
        "같은 번호를 또 샀다면 --again 옵션을 붙여 주세요.",
        "If you bought the same numbers twice, add them with --again.",
    )
    CHECK_THEM = (
        "미확인 복권의 결과를 보려면: bokbulbok wallet",
        "To download the results that are lacking, run: bokbulbok wallet",
    )
    NOT_A_WINNER = (
        "#{id} 복권은 당첨이 확인되지 않았습니다. 취소하려면: bokbulbok wallet claim {id} --undo",
        "Slip #{id} is not known to have won. To undo: bokbulbok wallet claim {id} --undo",
    )
    REMOVED = (
        "복권 {count:,}장을 지웠습니다. 되돌리려면 위 JSON을 이 명령에 붙여 넣으세요: "
        "bokbulbok wallet add --again",
        "Removed {count:,} {count:slip/slips}. To undo, paste the JSON into: "
        "bokbulbok wallet add --again",
    )
    SEE_LIST = "관리 번호를 보려면: bokbulbok wallet list", "For the ids: bokbulbok wallet list"
    MAKE_ROOM = (
        "넣을 복권을 줄이거나, bokbulbok wallet remove 명령으로 지난 복권을 지워 주세요.",
        "Add fewer, or forget old slips with: bokbulbok wallet remove",
    )
    PIPE_NOT_READ = (
        "표준 입력은 읽지 않았습니다. 그 번호로 계산하려면: bokbulbok odds -",
        "Standard input was not read. To count its tickets, run: bokbulbok odds -",
    )
    TRY_IT = (
        "번호가 덜 겹치는 {games}게임을 보려면: bokbulbok spread {games}",
        "For {games} tickets that overlap less, run: bokbulbok spread {games}",
    )
