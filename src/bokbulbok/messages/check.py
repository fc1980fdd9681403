from bokbulbok.messages import Message


class CheckText(Message):
    ROUND = "{round}회 당첨 번호 ({date} 추첨)", "Round {round}, drawn on {date}"
    TYPED_DRAW = (
        "직접 입력한 당첨 번호 (당첨금은 게임의 고정 금액)",
        "The draw you gave, at the game's fixed prizes",
    )
    SOURCE = "회차를 읽은 곳: {place}", "The round is from {place}."
    MORE_SOURCES = "{place} 외 {count:,}곳", "{place} and {count:,} more"
    LOST = "낙첨", "no prize"
    # What makes a rank's name as wide as LOST, so that the labels after them line up.
    PAD_TO_LOST = " ", "     "
    WIN = "{rank} {prize}", "{rank} {prize}"
    WINS = "{rank} {count:,}게임 각 {prize}", "{rank} x{count:,} at {prize} each"
    TAX = (
        "{rank} 예상 세금 {tax:,}원, 세후 {left:,}원",
        "{rank}: estimated tax {tax:,} won, leaving {left:,} won",
    )
    TAXES = (
        "{rank} {count:,}게임 각 예상 세금 {tax:,}원, 세후 {left:,}원",
        "{rank} x{count:,}: estimated tax {tax:,} won each, leaving {left:,} won",
    )
    CLAIM = "{day}까지 {where}에서 받으세요.", "Claim it at {where} by {day}."
    EXPIRED = (
        "지급 기한({day})이 지났습니다. 받는 곳: {where}",
        "The last day to claim, {day}, has passed. It was payable at {where}.",
    )
    LATE = (
        "지급 기한은 {day}까지였지만, 휴일 때문에 연장됐을 수 있습니다.",
        "The last day to claim was {day}, but a holiday may have extended it.",
    )
    ASK_AT_ONCE = "지금 바로 {where}에 문의하세요.", "Ask at {where} at once."
    PAID_ONLINE = (
        "인터넷으로 샀다면 추첨 다음 날 동행복권 예치금으로 자동 입금됩니다.",
        "If bought online, it is paid into your account there the day after the draw.",
    )
    TAX_IF_ONE_SLIP = (
        "세금은 복권 한 장씩 따로 계산했습니다. 당첨된 게임이 한 장에 있다면 세금이 더 많습니다.",
        "Each win is taxed here as a slip of its own. If they are on one, the tax is higher.",
    )
    WHAT_IF = (
        "가정입니다. {own}회 복권을 {round}회 번호와 맞춰 본 것이라 실제 당첨이 아닙니다.",
        "What if: tickets for round {own}, tried against {round}. Their wins are not real.",
    )
    WHAT_IF_MARK = "(가정)", "(what if)"
    NO_ROUND = (
        "회차가 적히지 않은 번호가 있어 회차로 고를 수 없습니다.",
        "A ticket has no round, so the tickets cannot be chosen by round.",
    )
    NONE_IN_ROUNDS = "{rounds}회 복권을 찾지 못했습니다.", "No ticket is for round {rounds}."
    ROUNDS_HELD = "찾은 회차: {rounds}", "The tickets are for round {rounds}."
    AT_HEAD_OFFICE = "NH농협은행 본점", "NH Bank's head office"
    AT_BRANCH = "NH농협은행 지점", "an NH Bank branch"
    AT_SHOP = "복권 판매점이나 NH농협은행 지점", "a lottery shop or NH Bank"
    UNKNOWN_LEFT_OUT = (
        "당첨금을 알 수 없는 {count:,}게임은 금액 합계에서 뺐습니다.",
        "The sums leave out {count:,} {count:win/wins} whose prize is unknown.",
    )

    EVERY_WEEK = (
        "{rounds}회에 매주 {games:,}게임씩 샀다면 ({count:,}개 회차)",
        "{games:,} {games:game/games} a week in rounds {rounds} ({count:,} in all)",
    )
    BEST_WINS = "당첨금 상위 내역", "Best wins"
    PAST_WIN = "{round:>4}회 {date} {prize}", "#{round:<4} {date} {prize}"

    ASSUMED = (
        "회차를 정하지 않은 번호는 가장 최근인 {round}회({date} 추첨) 기준입니다.",
        "Tickets with no round are taken to be for the latest, {round} ({date}).",
    )
    NEXT_DRAW = (
        "그 뒤에 산 복권이라면 {round}회이고, 한국 시간 {time:%Y-%m-%d %H:%M}에 추첨합니다.",
        "A newer ticket is for round {round}, drawn at {time:%Y-%m-%d %H:%M} Korean time.",
    )
    NOT_DRAWN = (
        "{rounds}회는 추첨 전입니다. 한국 시간 {time:%Y-%m-%d %H:%M} 이후에 다시 확인해 주세요.",
        "Round {rounds} is not drawn yet. Look again after {time:%Y-%m-%d %H:%M} Korean time.",
    )
    UNPUBLISHED = (
        "{round}회는 오늘 밤 추첨이라 결과가 아직 없습니다. 30분쯤 뒤에 다시 확인해 주세요.",
        "Round {round} is tonight's, and its result is not in yet. Look again in half an hour.",
    )
    NUMBERS_ONLY = (
        "빠진 당첨금을 내려받지 못해 저장된 내용으로 확인했습니다.",
        "The missing prizes could not be downloaded, so this uses what is stored.",
    )
    MISSING = (
        "{rounds}회는 추첨 결과가 없어 확인하지 못했습니다.",
        "Round {rounds} could not be checked: the result is missing.",
    )


class SummaryText(Message):
    """Each line must fit a phone's chat window."""

    SPENT = "구입: {games:,}게임 {won:,}원", "Spent: {won:,} won on {games:,} {games:game/games}"
    RANKS = "당첨: {ranks}", "Wins: {ranks}"
    WON = "당첨금: {amount}", "Won: {amount}"
    CLAIMABLE = "받을 당첨금: {amount}", "To claim: {amount}"
    EXPIRED = "기한이 지난 당첨금: {amount}", "Expired: {amount}"
    CLAIMED = "이미 받은 당첨금: {amount}", "Already claimed: {amount}"
    NOT_REAL = "가정한 당첨금: {amount}", "Would have won: {amount}"
    TAX = "예상 세금 {won:,}원", "estimated tax {won:,} won"
    AFTER_TAX = "세후 {won:,}원", "{won:,} won after tax"
    EVERY_WEEK = "{rounds}회에 매주 샀다면", "If bought in rounds {rounds}"
    PENDING = "결과 대기: {games:,}게임", "Pending: {games:,} {games:game/games}"
    MISSING = (
        "확인 못 함: {games:,}게임 ({rounds}회)",
        "Not checked: {games:,} {games:game/games} (#{rounds})",
    )
    DEADLINE = "다음 지급 기한: {day} ({round}회)", "Next deadline: {day} (#{round})"
    DAYS_LEFT = "{days}일 남음", "{days} {days:day/days} left"
    LAST_DAY = "오늘까지", "today is the last day"
    HOLIDAY = "휴일 때문에 연장됐을 수 있음", "a holiday may have extended it"
    ASK_NOW = "지금 바로 문의하세요", "ask at once"
    ROUND = "{round}회 ({date} 추첨)", "Round {round} ({date})"
    TYPED_DRAW = "직접 입력한 추첨 결과", "The draw you gave"
    RESULT_OF = "{rounds}회 결과", "Round {rounds}"
    DRAWN = "당첨 번호 {numbers} + {bonus}", "Winning numbers {numbers} + {bonus}"
    MORE_GAMES = "그 밖에 {count:,}게임", "and {count:,} more"
    NO_WINS = "당첨 없음", "No wins"
    EXPIRED_MARK = "(기한 지남)", "(expired)"
    WHAT_IF = "가정한 결과입니다. 실제 당첨이 아닙니다.", "What if: these wins are not real."


class VerdictText(Message):
    TO_LOOK_AT = "확인해 볼 게임이 있습니다", "There is a game to look at"
    MORE_TO_LOOK_AT = "확인할 게임 더 있음", "Another game to look at"
    PARTLY_LOST = "확인한 {games:,}게임은 낙첨", "No prize in the {games:,} checked"
    MISSING = "확인 불가", "Not checked"
    PENDING = "결과 대기", "Pending"


class CautionText(Message):
    """Each line must fit a phone's chat window."""

    HEADLINE = (
        "당첨됐을지 모르는 게임이 {count:,}개 있습니다.",
        "{count:,} {count:game/games} to look at, which may have won",
    )
    LEFT_OUT = "주의: 세지 않은 번호가 {rank}입니다.", "Caution: a {rank} prize was not counted."
    IN_ANOTHER_COLUMN = "번호 열이 아닌 곳에 적혀 있습니다.", "It is not in a column for numbers."
    GIVE_IT_A_ROW = "산 번호라면 따로 한 줄에 적어 주세요.", "If you bought it, give it a row."
    CLAIM_SOON = "{day}까지, {left}", "Claim by {day}: {left}"
    UNCHECKED = "{rounds}회 복권일 수도 있습니다.", "A game may also be for round {rounds}."
    NO_RESULT = "그 회차는 결과가 없어 확인 못 했습니다.", "That result could not be had to check."
    WINS_IF_FOR = (
        "{round}회 복권이라면 당첨입니다({place}등).",
        "If it is for round {round}, it is a winner (rank {place}).",
    )
    MAY_BE_FOR = (
        "{rounds}회 복권일 수도 있는데, 그 회차는 아직 결과를 확인할 수 없습니다.",
        "It may be for round {rounds}, whose result is not to be had yet.",
    )
    MAY_ALSO_BE = (
        "({round}회가 아닌 {rounds}회일 수도 있습니다.)",
        "It may be for round {rounds}, not {round}.",
    )
    OTHER_ROUND = (
        "주의: {round}회 복권이라면 {rank}입니다.",
        "Caution: {rank} prize if for round {round}.",
    )
    LOOK_AT_THE_SLIP = "복권에 적힌 회차를 확인해 주세요.", "Look at the round on the slip."
    OR_THE_RESULT = "당첨 번호를 적은 줄일 수도 있습니다.", "It may also be the posted result."
    IS_THE_DRAW = "주의: 당첨 번호와 똑같은 번호입니다.", "Caution: these are the winning numbers."
    MAKE_SURE = "실제로 산 복권인지 확인해 주세요.", "Make sure that it is a real ticket."
    REPEATED = (
        "주의: 같은 {rank} 번호를 {times:,}번 셌습니다.",
        "Caution: a {rank} prize counted {times:,} times.",
    )
    STRUCK_OR_HIDDEN = (
        "주의: 취소선이나 숨긴 줄의 당첨입니다.",
        "Caution: a struck or hidden row won.",
    )
    BOUGHT_SO_OFTEN = "그만큼 산 것이 맞는지 확인해 주세요.", "Make sure it was bought that often."
    MORE = "주의할 게임이 {count:,}개 더 있습니다.", "And {count:,} more {count:caution/cautions}."
