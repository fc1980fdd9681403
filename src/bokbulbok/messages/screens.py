"""The full-screen mode."""

from bokbulbok.messages import Message


class ScreenText(Message):
    NAME = "복불복", "bokbulbok"
    BRIDGE = "다리 건너기", "Bridge crossing"
    LOTTO = "로또 6/45", "Lotto 6/45"
    CHECK = "당첨 확인", "Check a ticket"
    DAILY = "오늘의 다리", "Today's bridge"
    ENTER = "엔터", "Enter"
    TAB = "탭", "Tab"
    SPACE = "스페이스", "Space"
    START = "시작", "start"
    MENU = "메뉴", "menu"
    SCROLL = "넘기기", "scroll"
    TOO_SMALL = (
        "창이 너무 작습니다.\n가로 {width}칸, 세로 {height}줄 이상으로 키워 주세요.",
        "The window is too small.\nIt needs {width} columns and {height} rows.",
    )


class MenuText(Message):
    TAGLINE = "오늘의 운은?", "the luck of the draw"
    ABOUT_BRIDGE = "위일까, 아래일까? 한쪽은 깨집니다", "Up or down? One of them breaks"
    ABOUT_LOTTO = "돈 안 드는 로또, 추첨까지 바로", "Fill in a slip and watch the draw"
    ABOUT_CHECK = "진짜 복권의 QR 링크나 번호로", "A real ticket's QR link or numbers"
    ABOUT_DAILY = "하루에 하나, 모두에게 같은 12칸", "Twelve panes, the same for everyone"
    CHOOSE = "고르기", "choose"
    OTHER_LANGUAGE = "영어", "Korean"
    QUIT = "끝내기", "quit"
    STREAK = "연속 성공 {days}일", "Streak: {days} {days:day/days}"
    TODAY_WAITING = "오늘의 다리는 아직 건너지 않았습니다", "Today's bridge is waiting"
    TODAY_CROSSED = "오늘은 {count}번 만에 건넜습니다", "Crossed today on attempt {count}"
    TODAY_FELL = "오늘은 건너지 못했습니다", "Not crossed today"
    CHART = "최근 {days}일의 시도 횟수", "Attempts in the last {days} days"
    NO_RECORDS = (
        "기록을 읽을 수 없습니다. 게임은 그대로 할 수 있습니다.",
        "Your records cannot be read. You can still play.",
    )


class CrossingText(Message):
    LENGTH = "길이", "length"
    LENGTH_RANGE = "다리 길이 (3~20)", "Length (3 to 20)"
    DAILY = "오늘의 다리 {day}", "Today's bridge, {day}"
    STATUS = (
        "{attempt}차 시도   {position} / {length}칸",
        "Attempt {attempt}   {position} / {length}",
    )
    CHOOSE = "위와 아래 중 한 칸만 깨지지 않습니다.", "Only one of the two panes will hold."
    REMEMBER = "다리는 그대로입니다. 기억나세요?", "It is the same bridge. Do you remember it?"
    FELL = "쨍그랑! {pane}번째 칸에서 떨어졌습니다.", "Crash! You fell at pane {pane}."
    UP = "위", "up"
    DOWN = "아래", "down"
    RETRY = "재시도", "retry"
    GIVE_UP = "포기", "give up"
    SHOW_LEARNED = "아는 칸 보기", "show learned panes"
    HIDE_LEARNED = "아는 칸 숨기기", "hide learned panes"
    COPY = "결과 복사", "copy the result"
    ANOTHER = "새 다리", "new bridge"

    LUCK = (
        "운    처음 밟은 {tried}칸에서 {falls}번 떨어졌습니다. (평균 {expected:g}번)",
        "Luck    {falls} {falls:fall/falls} on {tried} untried {tried:pane/panes}; "
        "{expected:g} expected.",
    )
    LUCKIER_THAN = (
        "      기억력이 완벽한 사람의 {share}보다 운이 좋았습니다.",
        "        {share} of players with perfect memory would fall more often.",
    )
    MEMORY = (
        "기억  이미 아는 칸에서 {falls}번 떨어졌습니다.",
        "Memory  {falls} {falls:fall/falls} on panes you knew.",
    )
    AIDED = " 아는 칸 보기를 썼습니다.", " You had the learned panes shown."
    SHARE = (
        "복불복 다리 {length}칸 {outcome}: 시도 {attempts}번 (불운 {blind}, 실수 {known}{aid})",
        "bokbulbok, {length} panes: {outcome} on attempt {attempts} "
        "(bad luck {blind}, slips {known}{aid})",
    )
    SUCCESS = "성공", "crossed"
    FAILURE = "실패", "gave up"
    SHARE_AIDED = ", 아는 칸 보기", ", aided"
    COPIED = (
        "복사했습니다. 붙여넣기가 안 되면 끝낼 때 나오는 결과를 쓰세요.",
        "Copied. If it will not paste, it is also printed when you quit.",
    )
    ALREADY_RECORDED = (
        "오늘의 기록은 처음 끝낸 결과로 남습니다.",
        "Only today's first finish counts.",
    )
    NOT_RECORDED = "기록은 저장하지 못했습니다.", "The result could not be saved."


class BuyingText(Message):
    PRICE = "한 게임 {price:,}원", "{price:,} won a game"
    BUY = "구입", "buy"
    TOO_MANY = (
        "이 화면에서는 {most:,}게임까지 살 수 있습니다.",
        "This screen holds up to {most:,} games.",
    )
    USE_CONSOLE = "더 사려면 콘솔 게임에서: bokbulbok lotto", "For more, run: bokbulbok lotto"
    GAME = "{number:,} / {games:,}게임", "Game {number:,} of {games:,}"
    MARK = "표시", "mark"
    CONFIRM = "이 번호로", "take these"
    FILL = "빈칸은 자동", "chance fills it"
    ALL_BY_CHANCE = "나머지 모두 자동", "all by chance"
    HOW = (
        "방향키나 마우스로 번호를 고르세요.\n백스페이스를 누르면 되돌립니다.",
        "Pick with the arrows or the mouse.\nBackspace undoes.",
    )


class DrawText(Message):
    OR_MACHINE = (
        "예: 1,2,3,4,5,6   비워 두고 엔터를 누르면 추첨기가 뽑습니다",
        "Such as 1,2,3,4,5,6. Or press Enter, and the machine draws them",
    )
    MACHINE = "추첨기 돌리기", "let the machine draw"
    SUBMIT = "입력", "submit"
    ANY_KEY = "아무 키", "Any key"
    SKIP = "건너뛰기", "skips ahead"
    AGAIN = "새로 사기", "buy again"
    GAMES = "게임", "Games"
    BOUGHT = "{games:,}게임, {spent:,}원", "{games:,} {games:game/games} for {spent:,} won"
    CHANCE = "5등 이상 당첨 확률 {chance}", "Chance of any prize: {chance}"
    COUNTING = "계산 중", "counting"
    WON = "총 당첨금 {won:,}원", "Winnings: {won:,} won"


class CheckingText(Message):
    TICKETS = "QR 링크 또는 번호 6개", "QR link or six numbers"
    ROUND = "회차", "Round"
    DEFAULT_ROUND = "비우면 자동", "automatic"
    HOW = (
        "복권의 QR 코드를 휴대전화로 찍어 나온 링크를 붙여 넣으세요.\n"
        "번호를 직접 넣어도 됩니다. 여러 게임은 | 기호로 나눕니다.\n"
        "회차를 비우면 링크의 회차나 가장 최근 회차로 확인합니다.",
        "Scan your slip's QR code with a phone, and paste the link here.\n"
        "Or type the numbers, with | between games.\n"
        "With no round, it takes the link's own or the latest.",
    )
    WAIT = "추첨 결과를 찾는 중입니다...", "Looking up the draw..."
    CHECK = "확인", "check"
    NEXT_FIELD = "다음 칸", "next field"
    EVERY_ROUND = "모든 회차와 맞춰 보기", "try every round"
    ANOTHER = "다른 복권", "another ticket"
