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
    PENDING = "결과 대기", "Pending"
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
    BALANCE = (
        "확인한 복권의 구입 금액 {spent:,}원, 당첨금 {amount}",
        "The slips checked cost {spent:,} won. Winnings: {amount}",
    )
    LAPSED = "그중 {won:,}원은 지급 기한이 지났습니다.", "Of that, {won:,} won expired unclaimed."
    HURRY = (
        "#{id} 복권의 지급 기한이 {days}일 안에 끝납니다.",
        "Slip #{id} has {days} days or fewer left to be claimed.",
    )

    SLIP = "{id}{round}회  {state}{mark}", "{id}round {round}  {state}{mark}"
    ALREADY_THERE = "(이미 있음) ", "(already there) "
    BOTH = "{first}, {second}", "{first}, {second}"
    PRIZE = "{ranks} {amount}", "{ranks} {amount}"
    SEVERAL = "{ranks} {amount}", "{ranks}: {amount}"
    AND_MORE = "{rank} 외 {count:,}게임", "{rank} and {count:,} more"
    TIMES = "{rank} {count:,}게임", "{rank} x{count:,}"
    NOTHING_ADDED = (
        "넣을 복권이 없는 빈 백업입니다.",
        "The backup is empty, so there is nothing to add.",
    )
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
    REPLACED = (
        "전에 적어 둔 {what} 대신 넣었으므로 두 번 계산하지 않습니다.",
        "That takes the place of {what} noted earlier, so nothing counts twice.",
    )
    MARKED = "수령함으로 표시했습니다: {what}", "Marked as cashed: {what}."
    CASHED_BEFORE = (
        "당첨금을 이미 받았다고 표시한 복권이 있습니다.",
        "That includes a slip that you have marked as cashed.",
    )
    MARK_COVERS = (
        "{round}회 복권의 수령 표시가 새로 찾은 {prize}에도 붙었습니다. "
        "받지 않았다면 표시를 취소해 주세요.",
        "Your cashed mark in round {round} now also covers {prize}. Take it off if that is unpaid.",
    )
    MARK_DROPPED = (
        "{round}회 복권은 {prize}의 수령 표시가 없어 아직 받지 않은 것으로 둡니다. "
        "받았다면 다시 표시해 주세요.",
        "The slip of round {round} is not marked as cashed, since its {prize} was not. "
        "Mark it again if it is paid.",
    )
    UNMARK_IF_UNPAID = (
        "정정된 당첨금을 받지 않았다면 수령 표시를 취소해 주세요.",
        "If the corrected prize is unpaid, take the cashed mark off.",
    )
    OVERLAP = (
        "{round}회 복권이 지갑에 있는 복권과 일부 게임만 겹쳐서 넣지 않았습니다.",
        "A slip of round {round} shares only some games with one in the wallet, and was not added.",
    )
    THE_NEW = "새 복권: {games}", "New: {games}"
    THE_HELD = "{id}지갑의 복권: {games}", "{id}In the wallet: {games}"
    WHICH_ROUND = (
        "몇 회 복권인지 확실하지 않아 넣지 않았습니다: {what}",
        "Not added, since the round is not certain: {what}.",
    )
    KEEP_FOR = "{round}회로 넣기", "Keep for {round}"
    BY_THEIR_DATES = "적힌 날짜대로 넣기", "Keep them by their dates"
    REPLACE_IT = "새 복권으로 바꾸기", "Replace the wallet's slip"
    KEEP_BOTH = "둘 다 보관", "Keep both"
    CHOICE = "{label}: {how}", "{label}: {how}"
    IN_BRIEF = "{round}회 · {games}", "Round {round} · {games}"
    AND_GAMES = "{games} 외 {count:,}게임", "{games} and {count:,} more"
    AND_SLIPS = "그 밖에 {count:,}장", "and {count:,} more"
    COUNTED_TWICE = (
        "{round}회 {rank} 번호가 복권 {count:,}장에 있어 모두 더했습니다: {which}",
        "A {rank} prize of round {round} counts on each of {count:,} slips: {which}",
    )
    REMOVE_IF_ONE = (
        "한 번만 샀다면 나머지 복권은 지워 주세요.",
        "If you bought it only once, remove the others.",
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
