"""A pool's dues, and who gets how much."""

from collections.abc import Sequence

from bokbulbok.messages import Message, Text


class DuesText(Message):
    TYPED = "입력한 글", "the typed dues"
    NONE_FOUND = "{file}에서 회비를 찾지 못했습니다.", "No dues were found in {file}."
    NOBODY = "회비를 낸 사람이 없습니다.", "Nobody paid any dues."
    NOBODY_FOR = (
        "{round}회 복권은 있는데 그 회차의 회비를 낸 사람이 없습니다.",
        "Round {round} has tickets, and nobody paid for it.",
    )
    BAD_AMOUNT = "금액을 읽을 수 없습니다: {text}", "This cannot be read as an amount: {text}"
    NEGATIVE = "회비는 음수일 수 없습니다: {text}", "Dues cannot be negative: {text}"
    NO_NAME = "누가 낸 돈인지 알 수 없습니다.", "It is not clear who paid this."
    AMOUNTS_ONLY = (
        "칸에는 금액만 적어 주세요. 안 낸 회차는 0으로, 미리 낸 돈은 회차마다 나눠서 적습니다.",
        "Write amounts only: 0 if unpaid, and a payment in advance spread over its rounds.",
    )
    NO_NAMES = "이 표에는 '이름' 열이 없습니다.", "This table has no column headed 'name'."
    TURN_IT = (
        "이름이 적힌 열의 제목을 '이름'으로 바꿔 주세요. "
        "이름이 가로로 적혀 있다면 먼저 표를 복사해 '행/열 바꿈'으로 붙여 넣으세요.",
        "Head the column of names with 'name'. "
        "If the names run across the top, first copy the table and paste it transposed.",
    )
    HEAD_IT = (
        "이 열이 회비라면 제목을 '금액'으로, "
        "회차마다 다르면 1239회처럼 회차나 추첨일(토요일)로 바꿔 주세요.",
        "If this column is dues, head it with 'amount', or with its round, as in Round 1239, "
        "or with the Saturday of its draw.",
    )
    WRONG_TOTAL = (
        "적힌 합계({stated:,})와 회원들의 값을 더한 수({added:,})가 다릅니다.",
        "The stated total is {stated:,}, but the members add up to {added:,}.",
    )
    LIKE_A_COUNT = (
        "회비라기에는 너무 적은 금액입니다: {text}",
        "This row is too small to be dues: {text}",
    )
    LIKE_A_TOTAL = (
        "윗줄들의 합과 같아 합계일 수 있습니다. 회원이라면 맨 위로 옮겨 주세요: {text}",
        "This row is the sum of those above, and may be a total. If not, move it up: {text}",
    )
    NO_AMOUNT = "낸 금액이 없는 이름이 있습니다: {text}", "This name has no amount: {text}"
    NO_ROUND = "어느 회차의 회비인지 알 수 없습니다.", "It is not clear which round this is for."
    TWICE = (
        "같은 이름이 두 번 나와 한 사람인지 알 수 없습니다: {text}",
        "This name stands twice, and could be one member or two: {text}",
    )
    ALONE = (
        "이름이 하나뿐입니다. 이름 사이에 쉼표를 넣어 주세요.",
        "There is only one name. Put commas between the names.",
    )
    COLUMN = (
        "이 열이 회비인지, 어느 회차 것인지 알 수 없습니다: {text}",
        "It is not clear whether this column is dues, or for which round: {text}",
    )
    ONE_A_LINE = (
        "이 줄이 한 사람인지 여러 사람인지 알 수 없습니다. 한 줄에 한 사람씩 적어 주세요.",
        "This line could be one member or several. Write one name on each line.",
    )
    TELL_APART = (
        "두 사람이면 김하나A, 김하나B처럼 다르게 적고, "
        "한 사람이면 한 줄로 합치거나 표기를 맞춰 주세요.",
        "For two people, write the names differently. For one, join the rows or spell them alike.",
    )
    MARKS_AND_AMOUNTS = (
        "O 표시와 금액이 섞여 있습니다. 한 가지로만 적어 주세요.",
        "Marks and amounts are mixed. Use one or the other.",
    )
    COULD_CHANGE = (
        "몫이 달라질 수 있는 내용이 있습니다. {text}",
        "This could change the shares. {text}",
    )
    CELL = "{place}: {name} → {text}", "{place}: {name} → {text}"
    EMPTY = "(빈칸)", "(empty)"
    MORE = "그 밖에 {count:,}줄", "and {count:,} more {count:row/rows}"
    STRAY = (
        "회원인지 알 수 없는 줄이나 메모 때문에 몫이 달라질 수 있습니다.",
        "A remark, or a row that may be no member, could change the shares.",
    )
    STRUCK = (
        "취소선이 그어진 줄이 있습니다. 빠진 사람이면 그 줄을, 회원이면 취소선을 지워 주세요.",
        "A struck-through row could change the shares. Delete it, or clear the strikethrough.",
    )
    HIDDEN = (
        "숨겨진 줄이 있습니다. 빠진 사람이면 그 줄을 지우고, 회원이면 숨기기나 필터를 풀어 주세요.",
        "A hidden row could change the shares. Delete it, or clear the hiding or the filter.",
    )
    FIX_TOTAL = "합계나 회원의 줄에서 틀린 곳을 고쳐 주세요.", "Correct the total or the rows."
    STILL_IN_DOUBT = (
        "아직 ?로 남은 칸이 있습니다. 맞는 값으로 바꿔 주세요. 빠질 사람은 0입니다.",
        "A cell still has ? in it. Write the right stake there, or 0 for anyone who is out.",
    )
    REPLACE_DOUBTS = (
        "아래 표의 ? 칸을 채워(빠질 사람은 0) 파일로 저장한 뒤, 그 파일로 나눠 주세요.",
        "Replace each ? in this table, with 0 for anyone who is out, then save and give that file.",
    )
    AHEAD = (
        "{name} 님의 {round}회 회비 {won:,}원은 여러 주 치를 미리 낸 것일 수 있습니다.",
        "The {won:,} won from {name} in round {round} may be several weeks paid in advance.",
    )
    SPREAD = (
        "아래 표는 {first}~{last}회에 {won:,}원씩 낸 것으로 보고 채웠습니다. "
        "한 회 치라면 원래 표의 {next}회에 0을 적어 주세요.",
        "The table below counts it as {won:,} won in each of rounds {first}-{last}. "
        "If it was for one round, write 0 for round {next} in your sheet.",
    )
    CORRECT_IT = (
        "아래 표에서 틀린 칸만 고쳐(빠질 사람은 0) 파일로 저장한 뒤, 그 파일로 나눠 주세요.",
        "Correct this table, with 0 for anyone who is out, then save it and give that file.",
    )
    ADD_ROUNDS = (
        "회차마다 다르면 1238회, 1239회처럼 회차별로 열을 만들어 주세요.",
        "If the rounds differ, give each a column, headed like Round 1239.",
    )
    AMOUNT_HEADER = "이름,금액", "name,amount"
    SHARES_HEADER = "이름,구좌", "name,shares"
    NAME = "이름", "name"
    ROUND = "{round}회", "Round {round}"
    CELLS = "{first},{second}", "{first},{second}"
    BAD_SHARES = "구좌 수는 정수로 적어 주세요: {text}", "Shares must be a whole number: {text}"
    SHEETS = (
        "두 시트 중 어느 쪽이 회비인지 알 수 없습니다. 맞는 시트의 이름에만 '회비'를 넣어 주세요.",
        "Two sheets could be the dues. Put 'dues' in the name of the right one alone.",
    )
    TOO_MANY = "회원은 {most:,}명까지입니다.", "A pool has at most {most:,} members."
    LAYOUT = (
        "이름만 적거나, 이름과 금액을 적거나, 1239회처럼 회차마다 열을 두거나, "
        "회차·이름·금액 열을 두세요.",
        "Give names alone, names with amounts, a column for each round (Round 1239), "
        "or the columns round, name and amount.",
    )


class SplitText(Message):
    OTHER_ROUNDS = (
        "다른 회차에 산 복권이 있어 당첨금을 나눌 수 없습니다.",
        "Some tickets were bought for another round, so these winnings cannot be divided.",
    )
    SEVERAL_ROUNDS = (
        "여러 회차의 복권이 있어, 입력한 당첨 번호가 어느 회차 것인지 알 수 없습니다.",
        "The tickets are for several rounds, and the typed draw can be only one of them.",
    )
    ROUNDS_HELD = "복권의 회차: {rounds}회", "The tickets' rounds: {rounds}"
    NO_ROUND = (
        "회비는 회차별로 적혀 있는데, 복권이 몇 회 것인지 알 수 없습니다.",
        "The dues are by round, and the tickets name no round.",
    )
    UNREAD_ROUND = (
        "날짜나 회차가 적혀 있지만 몇 회 복권인지 확실하지 않아 나눌 수 없습니다.",
        "A date or a round stands with this ticket, but its round is not clear enough to divide.",
    )
    WRITE_THE_ROUND = (
        "번호 앞에 1239회처럼 회차를 적어 주세요.",
        "Write the round before the tickets, as in Round 1239.",
    )
    USE_ONLY = (
        "한 회차의 복권만 나누려면 --round 없이 --only 옵션으로 회차를 골라 주세요.",
        "To divide one round's tickets, pick them with --only, and leave out --round.",
    )


class ShareText(Message):
    """Each line must fit a phone's chat window."""

    TITLE = "정산 (세후 당첨금)", "Shares, after tax"
    DUES_TITLE = "회비", "Dues"
    EQUALLY = "모두 똑같이 나눴습니다.", "Divided in equal shares."
    BY_SHARES = "구좌 수대로 나눴습니다.", "Divided by each member's shares."
    BY_TAKING_PART = "회차별로 참여한 사람끼리 나눴습니다.", "Divided by who was in each round."
    SAME_AMOUNTS = "회차마다 같은 금액을 낸 것으로 봤습니다.", "The same amounts count each round."
    BY_ROUND = "회차별로 낸 금액대로 나눴습니다.", "Read as amounts by round."
    UNUSED = "계산에 쓰지 않음: {names}", "Not used: {names}"
    UNREAD_STYLES = "이 파일은 취소선과 숨긴 줄을 읽지 못해", "Struck and hidden rows were not seen"
    ALL_COUNTED = "모든 줄을 계산에 넣었습니다.", "in this file, so every row counts."
    BEHIND = "회비를 안 낸 사람:", "Behind with their dues:"
    SHARED_BY = "{round}회 당첨금을 나눈 사람: {names}", "Round {round} was shared by {names}."
    MEMBER = "이름", "Member"
    PAID = "낸 돈", "Paid"
    GETS = "받을 돈", "Gets"
    ARROW = "{paid} → {gets}", "{paid} → {gets}"
    ROUND = "{rounds}회:", "Round {rounds}:"
    EACH_ROUND = "{rounds}회 매회:", "In each of {rounds}:"
    TOO_MUCH = "회비가 {won:,}원 남습니다.", "{won:,} won of dues left over"
    TOO_LITTLE = "회비가 {won:,}원 모자랍니다.", "{won:,} won short of the cost"
    PAID_LESS = "덜 낸 사람:", "Paid less than the others:"
    RANGE = "{first}~{second}", "{first}-{second}"
    UNKNOWN = "금액을 몰라 나누지 않은 당첨:", "Not divided, as the prize is unknown:"
    FRACTIONS = "금액이 정해지면 받을 몫:", "Each member's part, once it is known:"
    FRACTION_EACH = "한 사람에 1/{people}씩", "1/{people} each"
    WIN = "{round}회 {rank} {count:,}게임", "Round {round}, {rank}, {count:,} {count:game/games}"
    EXPIRED = "기한이 지나 나누지 않은 당첨:", "Not divided, as the prize expired:"
    MORE = "그 밖에 {count:,}게임", "and {count:,} more {count:game/games}"
    TYPED_PRIZES = "1~3등 금액은 실제와 다릅니다.", "Real 1st to 3rd prizes will differ."
    EACH = "{people:,}명이 {won:,}원씩", "{people:,} people, {won:,} won each"
    EACH_AND_SPARE = (
        "{won:,}원씩, 앞의 {count:,}명은 1원 더",
        "{won:,} won each; first {count:,} {count:gets/get} 1 more",
    )
    GIFT = "몫을 나눠 주면 증여세가 붙을 수", "Passing a share on can count as a"
    ASK_FIRST = "있으니 받기 전에 세무서에 물어보세요.", "taxable gift. Ask before claiming."


def joined(texts: Sequence[Text], joint: Message) -> Text:
    """Return the texts as one. Halving keeps the nesting shallow, however many there are."""
    half = len(texts) // 2
    if not half:
        return texts[0]
    return joint(first=joined(texts[:half], joint), second=joined(texts[half:], joint))


def ranges(runs: str) -> Text:
    """Return rounds such as "1245-1247, 1250" as each language writes them."""
    return joined(runs.split("-"), ShareText.RANGE)
