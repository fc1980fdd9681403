from bokbulbok.messages import Message


class WalletText(Message):
    EMPTY = "지갑이 비어 있습니다.", "The wallet is empty."
    TO_CLAIM = (
        "받을 당첨금 {amount}, 복권 {count:,}장",
        "To claim: {amount} on {count:,} {count:slip/slips}",
    )
    NOTHING_TO_CLAIM = "받을 당첨금이 없습니다.", "Nothing to claim."
    NOTHING_KNOWN = (
        "확인한 복권 중에는 받을 당첨금이 없습니다.",
        "Nothing to claim among the slips that could be checked.",
    )
    MORE_SLIPS = "그 밖에 {count:,}장. ", "And {count:,} more. "
    LATEST = "최근 결과", "Latest results"
    RESULT = (
        "{round}회 ({day}) {games:,}게임: {result}{mark}",
        "Round {round} ({day}), {games:,} {games:game/games}: {result}{mark}",
    )
    MORE_ROUNDS = (
        " (아래 외에 {last}회까지 {count:,}개 회차)",
        " (and {count:,} more {count:round/rounds}, up to {last})",
    )
    DRAWN_AT = (
        "{round}회 {games:,}게임: 한국 시간 {time:%Y-%m-%d %H:%M} 추첨",
        "Round {round}, {games:,} {games:game/games}: drawn at {time:%Y-%m-%d %H:%M} Korean time",
    )
    MISSING = (
        "결과가 없어 확인하지 못한 회차: {rounds}",
        "Not checked, for lack of a result: round {rounds}",
    )
    SPENT = "구입 금액 {spent:,}원", "Spent: {spent:,} won"
    BALANCE = "구입 금액 {spent:,}원, 당첨금 {amount}", "Spent: {spent:,} won. Winnings: {amount}"
    LAPSED = "그중 {won:,}원은 지급 기한이 지났습니다.", "Of that, {won:,} won expired unclaimed."
    HURRY = (
        "#{id} 복권의 지급 기한이 {days}일 안에 끝납니다.",
        "Slip #{id} has {days} days or fewer left to be claimed.",
    )

    SLIP = "{id}{round}회  {state}{mark}", "{id}round {round}  {state}{mark}"
    ALREADY_THERE = "(이미 있음) ", "(already there) "
    BOTH = "{first}, {second}", "{first}, {second}"
    SEVERAL = "{rank} 총 {prize}", "{rank}: {prize}"
    TIMES = "{rank} {count:,}게임", "{rank} x{count:,}"
    NOTHING_ADDED = "넣을 복권이 없는 빈 백업입니다.", "The backup has no slips to add."
    AT_LEAST = "{won:,}원 이상", "over {won:,} won"
    AMOUNT_UNKNOWN = "(금액 미정)", "(amount unknown)"
    BY = "{day}까지 ({left})", "by {day} ({left})"
    MAYBE_EXTENDED = "기한 {day}, 바로 문의", "due {day}: ask at once"
    DRAWN_ON = "결과 대기 ({day} 추첨)", "pending (drawn on {day})"
    UNCHECKED = "미확인 (추첨 결과를 아직 받지 않음)", "not checked (the result is not stored)"
    CLAIMED = "수령함", "claimed"
    EXPIRED = "기한 지남", "expired"

    ADDED = "지갑에 넣었습니다: {what}", "Kept {what}."
    SLIPS = (
        "복권 {count:,}장({games:,}게임)",
        "{count:,} {count:slip/slips} ({games:,} {games:game/games})",
    )
    GAMES = "{games:,}게임", "{games:,} {games:game/games}"
    REPEATS = (
        "이미 지갑에 있어 넣지 않았습니다: {what}",
        "Already in the wallet, and not added: {what}.",
    )
    TAKEN = (
        "직접 입력해 둔 {games:,}게임은 스캔한 복권으로 옮겨 두 번 계산하지 않습니다.",
        "The scan takes over {games:,} manual {games:game/games}, so nothing counts twice.",
    )
    ADD_AGAIN = "같은 번호를 또 샀다면: {command}", "If you bought them twice: {command}"
    MARKED = "수령 완료로 표시: {what}", "Marked as cashed: {what}"
    PARTLY_CASHED = (
        "당첨 게임 중 일부만 수령한 복권이어서 수령 완료로 표시하지 않음: {slip}",
        "Only partly cashed, and so not marked: {slip}",
    )
    CASHED_BEFORE = (
        "당첨금을 이미 받았다고 표시한 복권이 있습니다.",
        "That includes a slip that you have marked as cashed.",
    )
    UNMARK_IF_UNPAID = (
        "정정된 당첨금을 받지 않았다면 수령 표시를 취소해 주세요.",
        "If the corrected prize is unpaid, take the cashed mark off.",
    )
    WHICH_ROUND = (
        "몇 회 복권인지 확실하지 않아 넣지 않았습니다: {what}",
        "Not added, since the round is not certain: {what}.",
    )
    KEEP_FOR = "{round}회로 넣기", "Keep for {round}"
    KEEP_FOR_EACH = "{rounds}회 모두에 넣기", "Keep for each of rounds {rounds}"
    CHOICE = "{label}: {how}", "{label}: {how}"
    IN_BRIEF = "{round}회 · {games}", "Round {round} · {games}"
    AND_GAMES = "{games} 외 {count:,}게임", "{games} and {count:,} more"
    AND_SLIPS = "그 밖에 {count:,}장", "and {count:,} more"
    MAY_BE_A_REPEAT = (
        "{id}{round}회 {rank} {numbers}: 다른 복권{other}에도 있는 번호입니다.",
        "{id}Round {round}, {rank}, {numbers}: another slip{other} has it too.",
    )
    MAY_BE_A_TYPO = (
        "{id}{round}회 {rank} {numbers}: 스캔한 복권{other}의 게임과 한 숫자만 다릅니다.",
        "{id}Round {round}, {rank}, {numbers}: one number off a scanned slip{other}.",
    )
    REMOVE_IF_WRONG = (
        "중복이나 오타일 수 있습니다. 실제로 산 복권이 아니라면 지워 주세요.",
        "That may be a repeat or a typo. If you did not buy it, remove it.",
    )
    CORRECTED = (
        "{round}회 결과가 정정되어 전에 알린 내용과 다릅니다.",
        "The result of round {round} was corrected, and differs from what you were told.",
    )
    TOO_EARLY = (
        "#{id} 복권은 아직 추첨 전({day} 추첨)이어서 수령함으로 표시할 수 없습니다.",
        "Slip #{id} is not drawn until {day}, so it cannot be marked as cashed.",
    )
    ON_SALE = (
        "회차가 없는 번호는 지금 판매 중인 {rounds}회({day} 추첨) 복권으로 봅니다.",
        "Tickets with no round are taken to be for {rounds}, now on sale (drawn {day}).",
    )
    JUST_CLOSED = (
        "회차가 없는 번호는 방금 판매가 끝난 {rounds}회({day} 추첨) 복권으로 봅니다.",
        "Tickets with no round are taken to be for {rounds}, which has just closed (drawn {day}).",
    )
    AS_GIVEN = (
        "회차가 없는 번호는 {rounds}회 복권으로 봅니다.",
        "Tickets with no round are taken to be for round {rounds}.",
    )
    BAD_BACKUP = (
        "지갑 백업이 손상되었거나 잘려 있어 읽지 않았습니다: {file}",
        "This backup of a wallet is damaged or cut off, and was not read: {file}",
    )
    AT_LETTER = "위치: {line:,}번째 줄, {column:,}번째 글자", "At line {line:,}, column {column:,}"
    AT_SLIP = "위치: {number:,}번째 복권", "At slip {number:,}"
    GIVE_IT_WHOLE = (
        "백업을 고치지 말고 처음부터 끝까지 그대로 넣어 주세요.",
        "Give the whole backup, just as it was saved.",
    )
    NO_SUCH = "지갑에 없는 관리 번호입니다: {ids}", "The wallet has no slip with this id: {ids}"
    FULL = (
        "지갑에는 {most:,}게임까지만 넣을 수 있어 아무것도 넣지 않았습니다.",
        "The wallet holds at most {most:,} games, so nothing was added.",
    )
    RESTORE_COPY = (
        "가장 최근 사본은 {name}입니다. 손상된 파일을 옮겨 두고 이 사본을 되살리는 명령:",
        "The newest copy of the wallet is {name}. To set the damaged file aside and restore it:",
    )


class NotifyText(Message):
    TITLE = "복불복 로또 소식", "Lotto news from bokbulbok"
    NO_APPRISE = (
        "소식을 보내려면 Apprise 패키지가 필요합니다.",
        "Sending the news needs the package Apprise.",
    )
    INSTALL_IT = (
        "소스 폴더에서 설치하는 명령: python -m pip install '.[notify]'",
        "To install it, run this in the checkout: python -m pip install '.[notify]'",
    )
    NO_URLS = (
        "소식을 보낼 곳이 없습니다. BOKBULBOK_NOTIFY 환경 변수가 비어 있습니다.",
        "There is nowhere to send the news: BOKBULBOK_NOTIFY is not set.",
    )
    BAD_URL = (
        "BOKBULBOK_NOTIFY의 {number}번째 주소를 알아볼 수 없습니다.",
        "URL {number} in BOKBULBOK_NOTIFY was not understood.",
    )
    SET_THEM = (
        "ntfys://토픽 같은 Apprise 주소를 공백으로 구분해 적어 주세요.",
        "Set it to Apprise URLs such as ntfys://TOPIC, with spaces between them.",
    )
    NOT_SENT = (
        "소식을 보내지 못했습니다: {service} ({number}번째 주소)",
        "The news could not be sent to {service} (URL {number}).",
    )
    WILL_RETRY = (
        "주소와 인터넷 연결을 확인해 주세요. 다음에 실행할 때 다시 보냅니다.",
        "Check the URL and the connection. The next run tries again.",
    )
    SENT_ELSEWHERE = (
        "다른 서비스로는 보냈으므로 이 소식은 다시 보내지 않습니다.",
        "Another service took it, so it will not be sent again.",
    )
