"""The two games on the phone."""

from bokbulbok.messages import Message
from bokbulbok.messages.lotto import LottoText
from bokbulbok.messages.screens import CrossingText, ScreenText


class PlayLabel(Message):
    """Labels have no facts, and are exported when the site is built."""

    STEP_UP = "위 칸 밟기", "Step on the upper pane"
    STEP_DOWN = "아래 칸 밟기", "Step on the lower pane"
    CROSS_AGAIN = "재시도", "Try again"
    GIVE_UP = "포기", "Give up"
    SHOW_LEARNED = "아는 칸 보기", "Show learned panes"
    GIVE_UP_TODAY = "오늘의 다리를 포기할까요?", "Give up on this day's bridge?"
    GIVE_UP_WHY = (
        "연속 성공 기록이 끊기며, 이 다리는 다시 도전할 수 없습니다.",
        "Your streak will end, and you cannot try this bridge again.",
    )
    GIVE_UP_CHALLENGE = "이 대결을 포기할까요?", "Give up on this challenge?"
    FRIEND_WILL_WIN = (
        "친구의 승리로 끝나며, 이 다리는 다시 도전할 수 없습니다.",
        "Your friend will win, and you cannot try this bridge again.",
    )
    SHOW_THEM = "아는 칸을 볼까요?", "Show the panes that you have learned?"
    NO_CONTEST_THEN = (
        "한 번이라도 보면 친구와 승부를 가릴 수 없습니다.",
        "Once they are shown, you can no longer win this challenge.",
    )
    NO_SCORE_THEN = (
        "한 번이라도 보면 이 다리의 시도 횟수로 친구와 겨룰 수 없습니다. 연속 성공은 이어집니다.",
        "Once they are shown, you have no score for friends to beat. Your streak still counts.",
    )
    NOT_OPEN_YET = "아직 열리지 않은 다리입니다", "This bridge is not open yet"
    OPENS_ON_ITS_DAY = (
        "그날의 다리는 한국 시간으로 그날 0시에 열립니다.",
        "A day's bridge opens on that day, at midnight in Korea.",
    )
    CONTEST = "대결 결과", "The challenge"
    FINISH_YESTERDAYS = "어제의 다리 이어 하기", "Finish yesterday's bridge"
    NEW_BRIDGE = "새 다리", "New bridge"
    TODAYS_BRIDGE = ScreenText.DAILY.value
    HOW_LONG = "몇 칸을 건널까요?", "How many panes?"
    BROKEN_LINK = (
        "링크가 올바르지 않아 새 다리로 시작합니다.",
        "That link is broken, so here is a new bridge.",
    )
    SEND_BACK = "내 결과 보내기", "Reply"
    MY_RECORD = "내 기록", "Your record"
    RECENT_ATTEMPTS = "최근 14일의 시도 횟수", "Attempts in the last 14 days"
    NOT_RECORDED = CrossingText.NOT_RECORDED.value
    NO_MONEY = "무료 게임 · 실제 복권이 아닙니다", "No money, and no real tickets"
    ASK_AMOUNT = LottoText.ASK_AMOUNT.value
    AMOUNT_EXAMPLE = "8,000원", "8,000"
    BUY = "구입", "Buy"
    RESUME = "이어 하기", "Go on with your game"
    MY_NUMBERS = "내 번호", "My numbers"
    TAKE_THESE = "선택 완료", "Take these"
    REST_BY_CHANCE = "나머지는 자동", "The rest by chance"
    ALL_BY_CHANCE = "모두 자동", "All by chance"
    CHANCE_FILLS = (
        "원하는 번호만 선택하세요. 나머지는 자동으로 채웁니다.",
        "Mark as many as you like. Chance fills the blanks.",
    )
    DRAW = "추첨 시작", "Draw"
    PICK_BY_HAND = "직접 정하기", "Pick the draw"
    ASK_NUMBERS = LottoText.ASK_NUMBERS.value
    ASK_BONUS = LottoText.ASK_BONUS.value
    SKIP = "건너뛰기", "Skip"
    STATISTICS = LottoText.STATISTICS.value
    SO_FAR = "누적", "so far"
    NEXT_WEEK = "다음 주", "Next week"
    RACE = "3등 이상 나올 때까지", "Until a top-3 prize"
    RACE_WON = "당첨되어 멈췄습니다", "It stopped at this win"
    SEE_THE_WIN = "당첨된 주 다시 보기", "See the winning week again"
    STOP = "멈추기", "Stop"
    BUY_AGAIN = "다시 구입", "Buy again"


class PlayText(Message):
    DAYS_BRIDGE = "{day.month}월 {day.day}일의 다리", "The bridge of {day:%b} {day.day}"
    AT_ONCE = "한 번에", "on the first attempt"
    IN_ATTEMPTS = "{count:,}번 만에", "in {count:,} attempts"
    CROSSED = "{how} 건넜습니다", "You crossed {how}"
    STOPPED = (
        "{count:,}번 도전하고 멈췄습니다",
        "You stopped after {count:,} {count:attempt/attempts}",
    )
    CHALLENGE = "친구는 {crossed} 건넜습니다.", "Your friend crossed {crossed}."
    CHALLENGES = "친구들의 시도 횟수: {attempts}", "Your friends' attempts: {attempts}"
    OWN_LINK = "내가 보낸 도전장과 같은 링크입니다.", "This is the same link that you sent."
    REPLAY = (
        "다시 하기입니다. 기록과 승부는 첫 결과로 정합니다: {how}",
        "This is a replay. Your first finish is the one that counts: you {how}.",
    )
    FRIEND_GAVE_UP = "이겼습니다! 친구는 포기했습니다.", "You win! Your friend gave up."
    FRIEND_AIDED = (
        "친구가 아는 칸 보기를 써서 승부는 가리지 않습니다.",
        "It is no contest, since your friend had the learned panes shown.",
    )
    YOU_WON = "이겼습니다! 친구는 {how} 건넜습니다.", "You win! Your friend crossed {how}."
    FRIEND_WON = (
        "친구가 이겼습니다. 친구는 {how} 건넜습니다.",
        "Your friend wins, having crossed {how}.",
    )
    TIED = "비겼습니다. 친구도 {how} 건넜습니다.", "It is a tie. Your friend also crossed {how}."
    NO_CONTEST = (
        "아는 칸 보기를 써서 승부는 가리지 않습니다. 친구는 {how} 건넜습니다.",
        "It is no contest, since you had the learned panes shown. Your friend crossed {how}.",
    )
    YOU_WIN = "이겼습니다!", "You win!"
    FRIEND_WINS = "친구가 이겼습니다", "Your friend wins"
    CHALLENGE_WINS = "도전장을 보낸 친구가 이겼습니다", "The challenger wins"
    REPLY_WINS = "도전을 받은 친구가 이겼습니다", "The friend who replied wins"
    TIE = "비겼습니다", "It is a tie"
    VOID = "승부를 가리지 않습니다", "It is no contest"
    YOU = "나", "You"
    FRIEND = "친구", "Your friend"
    CHALLENGER = "도전장을 보낸 친구", "The challenger"
    REPLIER = "도전을 받은 친구", "The friend who replied"
    SCORE = "{who}: {how}", "{who} {how}."
    GOT_ACROSS = "{how} 성공", "crossed {how}"
    WITH_AID = "아는 칸을 보고 성공", "crossed with the learned panes shown"
    GAVE_UP = "포기", "gave up"
    OWN_CROSSING = "내 결과", "Your result"
    TRY_IT = "건너 보기", "Cross it"
    RESUME_CHALLENGE = "친구와의 대결 이어 하기", "Go on with the challenge"
    RESUME_BRIDGE = "건너던 다리 이어 하기", "Go on with your bridge"
    SAVED_CHALLENGE = (
        "친구와의 대결 · {length}칸 · {attempt:,}차 시도",
        "A challenge · {length} panes · attempt {attempt:,}",
    )
    SAVED_BRIDGE = (
        "건너던 다리 · {length}칸 · {attempt:,}차 시도",
        "Your bridge · {length} panes · attempt {attempt:,}",
    )
    SAVED_ORDER = "이어 하기 · {games:,}게임", "Go on with {games:,} {games:game/games}"
    SAVED_WEEKS = (
        "이어 하기 · {games:,}게임 · {week:,}주째",
        "Go on with {games:,} {games:game/games} in week {week:,}",
    )
    SHARED_WIN = (
        "복불복 로또 게임: 매주 {games:,}게임, {week}에 {rank} {prize}",
        "bokbulbok Lotto, {games:,} {games:game/games} a week. {week}: {rank}, {prize}",
    )
    DAYS_PLAYED = "도전한 날", "Days played"
    CURRENT_STREAK = "현재 연속", "Current streak"
    BEST_STREAK = "최고 연속", "Best streak"
    NEXT_BRIDGE = "다음 다리까지 {hours}시간 {minutes}분", "Next bridge in {hours} h {minutes} min"
    NO_SEED = "링크에 다리 정보가 없습니다.", "The link names no bridge."
