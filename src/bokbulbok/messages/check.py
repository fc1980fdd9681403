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
    WIN = (
        "{rank} {count:,}게임: 게임당 당첨금 {prize:,}원",
        "{rank} prize, {count:,} {count:game/games}: {prize:,} won a game",
    )
    WIN_UNKNOWN = (
        "{rank} {count:,}게임: 당첨금은 자료에 없습니다.",
        "{rank} prize, {count:,} {count:game/games}: the amount is unknown",
    )
    TAX = "예상 세금 {tax:,}원, 세후 {left:,}원", "Estimated tax {tax:,} won, leaving {left:,} won"
    NO_TAX = "세금 없음", "No tax"
    CLAIM = "{day}까지 {where}에서 받으세요.", "Claim it at {where} by {day}."
    EXPIRED = (
        "지급 기한({day})이 지났습니다. 받는 곳: {where}",
        "The last day to claim, {day}, has passed. It was paid at {where}.",
    )
    AT_HEAD_OFFICE = "NH농협은행 본점", "NH Bank's head office"
    AT_BRANCH = "NH농협은행 지점", "an NH Bank branch"
    AT_SHOP = "복권 판매점이나 NH농협은행 지점", "a lottery shop or NH Bank"
    GAMES_WON = (
        "{games:,}게임 중 {wins:,}게임이 당첨됐습니다.",
        "{wins:,} of {games:,} {games:game/games} won.",
    )
    NONE_WON = (
        "{games:,}게임을 확인했고, 당첨은 없습니다.",
        "{games:,} {games:game/games} checked, no wins.",
    )
    WON = (
        "총 당첨금 {won:,}원 (예상 세금 {tax:,}원, 세후 {left:,}원)",
        "Winnings: {won:,} won (estimated tax {tax:,}, leaving {left:,})",
    )
    UNKNOWN_LEFT_OUT = (
        "당첨금을 알 수 없는 {count:,}게임은 금액 합계에서 뺐습니다.",
        "The sums leave out {count:,} {count:win/wins} whose prize is unknown.",
    )

    EVERY_WEEK = (
        "{rounds}회에 매주 {games:,}게임씩 샀다면 ({count:,}개 회차)",
        "{games:,} {games:game/games} a week in rounds {rounds} ({count:,} in all)",
    )
    SPENT = "총 구입 금액 {spent:,}원", "Cost: {spent:,} won"
    TIMES = "당첨 횟수", "Wins"
    BEST_WINS = "가장 큰 당첨", "Best wins"
    PAST_WIN = "{round:>4}회 {date} {rank} {prize}", "#{round:<4} {date} {rank} {prize}"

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
    TOO_MUCH_JSON = (
        "--json 출력은 게임 수와 회차 수의 곱이 {most:,} 이하일 때만 됩니다.",
        "--json takes at most {most:,} ticket-rounds. Give fewer, or leave it out.",
    )
