from bokbulbok.messages import Message


class OddsText(Message):
    ANY_PRIZE = (
        "{games:,}게임으로 5등 이상에 당첨될 확률은 {percent}({odds})입니다.",
        "With {games:,} {games:game/games}, the chance of any prize is {percent} ({odds}).",
    )
    LIKELY_PRIZE = (
        "{games:,}게임으로 5등 이상에 당첨될 확률은 {percent}입니다.",
        "With {games:,} games, the chance of any prize is {percent}.",
    )
    BEST_RANK = "최고 등수", "Best rank"
    CHANCE = "확률", "Chance"
    ONE_IN = "{number}분의 1", "1 in {number}"
    NEARLY_CERTAIN = "99.99% 이상", "over 99.99%"
    EXPECTED = (
        "{spent:,}원어치를 사면 기대 당첨금은 {won:,}원(수익률 {rate}%)입니다.",
        "For {spent:,} won, the expected winnings are {won:,} won, a return of {rate}%.",
    )
    OVERLAP = (
        "겹치는 번호까지 따진 당첨 확률은 {held}, 자동 {games:,}게임이라면 {quick}입니다.",
        "With their overlap these win {held} of the time; {games:,} quick picks, {quick}.",
    )
    SAME_RETURN = (
        "기대 당첨금은 어떤 번호를 골라도 같습니다.",
        "The expected return is the same whichever numbers you pick.",
    )
    REPEATED = (
        "{ticket} 번호가 {count:,}번 들어 있습니다. 중복해 사도 확률은 그대로입니다.",
        "{ticket} appears {count:,} times. A repeat adds no chance.",
    )
    MORE_REPEATED = (
        "중복된 번호가 {count:,}가지 더 있습니다.",
        "{count:,} more {count:ticket is/tickets are} repeated.",
    )
    FIXED_PRIZES = (
        "고정 당첨금(세전) 기준입니다. 실제 1~3등 당첨금은 회차마다 다릅니다.",
        "At the game's fixed prizes, before tax; the real top three vary by round.",
    )
    BAD_COUNT = (
        "확률은 1게임부터 {most:,}게임까지 계산할 수 있습니다.",
        "Odds can be counted for 1 to {most:,} tickets.",
    )


class LifeText(Message):
    TYPICAL = (
        "매주 {weekly:,}원씩 {years}년 동안 사면 {spent:,}원을 쓰고, 보통 {won:,}원을 받습니다.",
        "At {weekly:,} won a week for {years} {years:year/years}, "
        "you spend {spent:,}, and typically win {won:,}.",
    )
    SPENT = (
        "{lives:,}명이 각자 {games:,}게임({spent:,}원)을 산 결과입니다.",
        "{lives:,} {lives:life/lives} bought {games:,} games each, for {spent:,} won.",
    )
    AHEAD = "쓴 돈보다 많이 받은 사람은 {percent}입니다.", "{percent} of them ended ahead."
    LIFE = "구분", "Life"
    WINNINGS = "총 당첨금", "Winnings"
    WORST = "최저", "Worst"
    P10 = "하위 10%", "10th percentile"
    MEDIAN = "중앙값", "Median"
    P90 = "상위 10%", "90th percentile"
    BEST = "최고", "Best"
    FROM = "이상(원)", "From (won)"
    BELOW = "미만(원)", "Below"
    LIVES = "인원", "Lives"
    EXPECTED = (
        "정확히 계산한 기대 당첨금은 {won:,}원입니다.",
        "Exactly, not by sampling: the expected winnings are {won:,} won.",
    )
    EVER = "한 번이라도 당첨될 확률", "Chance of ever winning it"

    BAD_YEARS = "기간은 1년 이상 {most}년 이하여야 합니다.", "Years must be from 1 to {most}."
    BAD_LIVES = "인원은 1명 이상 {most:,}명 이하여야 합니다.", "Lives must be from 1 to {most:,}."
    BAD_LIFETIMES = (
        "게임 수는 1 이상이어야 하고, 당첨금은 0원 이상이며 오름차순이어야 합니다.",
        "A life must buy a ticket, and the winnings must run upward from no less than 0.",
    )
    BAD_PERCENTILE = "백분위는 0부터 100 사이여야 합니다.", "A percentile must be from 0 to 100."


class SpreadText(Message):
    CHANCE = (
        "{games}게임 중 하나라도 당첨될 확률은 {held}, 자동 {games}게임이라면 {quick}입니다.",
        "The chance of any prize is {held}; with {games} quick {games:pick/picks}, {quick}.",
    )
    SAME_WINNINGS = (
        "당첨은 잦아져도 동시에 당첨되는 일이 줄어서 기대 당첨금은 {won:,}원으로 같습니다.",
        "The expected winnings are the same, {won:,} won, "
        "since wins come more often but less often together.",
    )
    SURE = (
        "{spent:,}원을 쓰면 적어도 {least:,}원, 평균 {won:,}원을 돌려받습니다.",
        "{spent:,} won buys at least {least:,}, and {won:,} on average.",
    )
    TOO_MANY = (
        "{most}게임이면 이미 당첨 확률이 100%여서, 더 사도 확률은 오르지 않습니다.",
        "{most} tickets already win something in every draw; more cannot raise the chance.",
    )
    BAD_COUNT = "게임 수는 1부터 {most} 사이여야 합니다.", "The count must be from 1 to {most}."
