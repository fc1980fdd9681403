"""A pool's dues, and who gets how much."""

from bokbulbok.messages import Message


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
    COULD_CHANGE = (
        "이 내용 때문에 몫이 달라지는지 알 수 없습니다: {text}",
        "It is not clear whether this column or note changes the shares: {text}",
    )
    FILL_IN = (
        "아래 표에 각자 낸 금액을 적어 파일로 저장한 뒤, 그 파일로 다시 나눠 주세요.",
        "Fill in what each member paid in this table, save it as a file, and give that instead.",
    )
    NAME_HEADING = "이름", "name"
    AMOUNT_HEADING = "금액", "amount"
    ROUND_HEADING = "{round}회", "Round {round}"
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


class ShareText(Message):
    """Each line must fit a phone's chat window."""

    TITLE = "정산 (세후 당첨금)", "Shares, after tax"
    EQUALLY = "모두 똑같이 나눴습니다.", "Divided in equal shares."
    BY_SHARES = "구좌 수대로 나눴습니다.", "Divided by each member's shares."
    SAME_AMOUNTS = (
        "회차마다 같은 금액을 낸 것으로 봤습니다.",
        "Read as the same amounts every round.",
    )
    BY_ROUND = "회차별로 낸 금액대로 나눴습니다.", "Read as amounts by round."
    UNUSED = "계산에 쓰지 않음: {names}", "Not used: {names}"
    AHEAD = "주의: {name}, {round}회 회비", "Caution: {name}, round {round}"
    WAS_IT_AHEAD = "여러 주 치를 미리 낸 것인가요?", "Was that paid in advance?"
    SPREAD_IT = "그렇다면 회차마다 나눠 적어 주세요.", "If so, write it under each round."
    SHARED_BY = "{round}회 당첨금을 나눈 사람: {names}", "Round {round} was shared by {names}."
    MEMBER = "이름", "Member"
    PAID = "낸 돈", "Paid"
    GETS = "받을 돈", "Gets"
    ARROW = "{paid} → {gets}", "{paid} → {gets}"
    ROUND = "{rounds}회:", "Round {rounds}:"
    EACH_ROUND = "{rounds}회에 회차마다:", "In each of {rounds}:"
    TOO_MUCH = "회비가 {won:,}원 남습니다.", "{won:,} won of dues left over"
    TOO_LITTLE = "회비가 {won:,}원 모자랍니다.", "{won:,} won short of the cost"
    UNKNOWN = "금액을 몰라 나누지 않은 당첨:", "Not divided, as the prize is unknown:"
    WIN = "{round}회 {rank} {count:,}게임", "Round {round}, {rank}, {count:,} {count:game/games}"
    EXPIRED = "기한이 지난 당첨금도 들어 있습니다.", "This includes prizes that expired."
    GIFT = "몫을 나눠 주면 증여세가 붙을 수", "Passing a share on can count as a"
    ASK_FIRST = "있으니 받기 전에 세무서에 물어보세요.", "taxable gift. Ask before claiming."
