"""The full-screen mode. The phone app takes what it says about the games from here too."""

from bokbulbok.messages import Message


class ScreenText(Message):
    NAME = "복불복", "bokbulbok"
    BRIDGE = "다리 건너기", "Bridge crossing"
    LOTTO = "로또 6/45", "Lotto 6/45"
    CHECK = "당첨 확인", "Check a ticket"
    DAILY = "오늘의 다리", "Today's bridge"
    WALLET = "지갑", "Wallet"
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
    ABOUT_CHECK = "내 복권을 사진, QR 링크, 번호로 확인", "A real slip's photo, link or numbers"
    ABOUT_DAILY = "하루에 하나, 모두에게 같은 12칸", "Twelve panes, the same for everyone"
    ABOUT_WALLET = "보관한 복권과 받을 당첨금", "Your slips, and what they won"
    PRIZE_WAITING = "지갑에 받을 당첨금이 있습니다: {amount}", "You have {amount} to claim."
    TODAY_BEGUN = "오늘의 다리를 건너는 중입니다", "Today's bridge is under way"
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
    CHOOSE = "위아래 두 칸 중 하나는 밟으면 깨집니다.", "Only one of the two panes will hold."
    REMEMBER = "다리는 그대로입니다. 기억나세요?", "It is the same bridge. Do you remember it?"
    FELL = "쨍그랑! {pane.korean} 칸에서 떨어졌습니다.", "Crash! You fell at pane {pane.number}."
    UP = "위", "up"
    DOWN = "아래", "down"
    RETRY = "재시도", "retry"
    RETRY_KEYS = "엔터 R", "Enter R"
    QUITTING_GIVES_UP = (
        "다 건너기 전에 프로그램을 끝내면 오늘의 다리는 포기로 기록됩니다.",
        "If you quit the program before you cross, today's bridge counts as given up.",
    )
    GIVE_UP = "포기", "give up"
    SHOW_LEARNED = "아는 칸 보기", "show learned panes"
    HIDE_LEARNED = "아는 칸 숨기기", "hide learned panes"
    COPY = "결과 복사", "copy the result"
    ANOTHER = "새 다리", "new bridge"

    LUCKY = "운: 상위 {share}", "Luck: top {share}"
    UNLUCKY = "운: 하위 {share}", "Luck: bottom {share}"
    GUESSES = (
        "(처음 밟은 {tried}칸 중 {held}칸 적중)",
        "({held} of {tried} new {tried:pane/panes} guessed right)",
    )
    MEMORY = (
        "기억: 아는 칸에서 {falls}번 떨어졌습니다.",
        "Memory: {falls} {falls:fall/falls} on panes you knew.",
    )
    FLAWLESS = "기억: 실수는 없었습니다.", "Memory: no mistakes."
    MORE_ATTEMPTS = "... {count:,}번 더 ...", "... {count:,} more ..."
    AIDED = " 아는 칸 보기를 썼습니다.", " You had the learned panes shown."
    SHARE = (
        "복불복 다리{number} {length}칸 {outcome}: "
        "시도 {attempts}번 (불운 {blind}, 실수 {known}{aid})",
        "bokbulbok{number}, {length} panes: {outcome} on attempt {attempts} "
        "(bad luck {blind}, mistakes {known}{aid})",
    )
    SUCCESS = "성공", "crossed"
    FAILURE = "실패", "gave up"
    SHARE_AIDED = ", 아는 칸 보기", ", aided"
    SHARE_REPLAY = "(다시 하기) {summary}", "(Replay) {summary}"
    COPIED = (
        "복사했습니다. 결과는 프로그램을 끝낼 때 한 번 더 나옵니다.",
        "Copied. If it will not paste, it is also printed when you quit.",
    )
    ALREADY_RECORDED = "오늘의 다리는 첫 기록만 저장됩니다.", "Only today's first finish counts."
    NOT_RECORDED = "기록을 저장하지 못했습니다.", "The result could not be saved."


class BuyingText(Message):
    PRICE = "한 게임 {price:,}원", "{price:,} won a game"
    BUY = "구입", "buy"
    TOO_MANY = "이 화면에서는 {most:,}게임까지 살 수 있습니다.", "The limit is {most:,} games."
    USE_CONSOLE = (
        "더 사려면 콘솔 게임을 실행하세요: bokbulbok lotto",
        "For more, run: bokbulbok lotto",
    )
    GAME = "{number:,} / {games:,}게임", "Game {number:,} of {games:,}"
    MARK = "선택", "mark"
    CONFIRM = "이 번호로", "take these"
    FILL = "빈칸은 자동", "auto-pick blanks"
    ALL_BY_CHANCE = "나머지 모두 자동", "auto-pick the rest"
    HOW = (
        "번호를 입력하거나,\n방향키나 마우스로 고르세요.\n되돌리려면 백스페이스를 누르세요.",
        "Type a number, or pick it with\nthe arrows or the mouse.\nBackspace undoes.",
    )


class DrawText(Message):
    OR_MACHINE = (
        "예: 1,2,3,4,5,6   비워 두고 엔터를 누르면 추첨기가 뽑습니다",
        "Such as 1,2,3,4,5,6. Or press Enter, and the machine draws them",
    )
    MACHINE = "추첨기 돌리기", "let the machine draw"
    SUBMIT = "입력", "submit"
    ANY_KEY_SKIPS = "아무 키나 누르면 건너뜁니다", "Any key skips ahead"
    AGAIN = "새로 사기", "buy again"
    GAMES = "게임", "Games"
    BOUGHT = "{games:,}게임, {spent:,}원", "{games:,} {games:game/games} for {spent:,} won"
    CHANCE = "5등 이상 당첨 확률 {chance}", "Chance of any prize: {chance}"
    COUNTING = "계산 중", "counting"
    WON = "총 당첨금 {won:,}원", "Winnings: {won:,} won"


class WeeksText(Message):
    # These two are shown in large letters, and so is "낙첨": see `tui/large_text.py`.
    HEADLINE = "{rank} {won:,}원", "{rank} {won:,}"
    YEARS = "{years:,}년", "{years:,} {years:year/years}"
    WINNERS = (
        "이번 주 {games:,}게임 당첨, 합계 {won:,}원",
        "{games:,} winning games this week, {won:,} won in all",
    )
    NEXT = "다음 주", "next week"
    RACE = "3등 이상 나올 때까지", "play until a top-3 prize"
    ANY_KEY_STOPS = "아무 키나 누르면 멈춥니다", "Any key stops"
    SO_FAR = "누적", "So far"
    WEEK = "{week}주째", "Week {week}"
    YEAR_AND_WEEK = "{years:,}년 {week}주째", "{years:,} {years:year/years}, week {week}"
    NAMED = "{week}: {verdict}", "{week}: {verdict}"
    SPENT = "쓴 돈 {won:,}원", "Spent: {won:,} won"
    BALANCE = "손익 {won:+,}원", "Balance: {won:+,} won"


class CheckingText(Message):
    ADDING = "지갑에 넣기", "Add to the wallet"
    TICKETS = "번호, QR 링크, 사진이나 파일", "Numbers, a QR link, a photo or a file"
    FIELD = "입력란", "the field"
    ROUND = "회차", "Round"
    DEFAULT_ROUND = "비우면 자동", "automatic"
    HOW = (
        "복권 사진이나 파일, 폴더를 이 창에 끌어다 놓고 엔터를 누르세요.\n"
        "QR 링크나 단체방 대화를 붙여 넣어도 되고, 번호를 직접 입력해도 됩니다.\n"
        "줄을 바꾸려면 Ctrl-J를 누르세요.",
        "Drop a photo of your slips, a file or a folder here, and press Enter.\n"
        "Or paste a QR link or a group chat, or type the numbers.\n"
        "Ctrl-J starts a new line.",
    )
    HOW_TO_CHECK = (
        "회차를 비우면 복권에 적힌 회차나 가장 최근 회차로 확인합니다.",
        "With no round, it takes the ticket's own or the latest.",
    )
    HOW_TO_ADD = (
        "회차를 비우면 복권에 적힌 회차나 지금 판매 중인 회차로 넣습니다.",
        "With no round, it takes the ticket's own or the one on sale.",
    )
    WAIT = "복권을 읽고 추첨 결과를 찾는 중입니다...", "Reading the tickets. Looking up the draw..."
    CHECK = "확인", "check"
    KEEP = "지갑에 넣기", "keep in wallet"
    NEXT_FIELD = "다음 칸", "next field"
    EVERY_ROUND = "모든 회차", "every round"
    ANOTHER = "다른 복권", "another"
    GIVE_ROUND = (
        "회차 칸에 회차를 입력하거나, 번호 앞에 회차를 적어 주세요.",
        "Fill in the round field, or write the round before the numbers.",
    )
    MAKE_ROOM = "넣을 복권을 줄이거나 지난 복권을 지워 주세요.", "Add fewer, or remove old slips."


class KeepingText(Message):
    OPENING = "지갑을 여는 중입니다...", "Opening the wallet..."
    HOW_TO_BEGIN = "A 키를 눌러 복권 사진이나 번호를 넣으세요.", "Press A to add your slips."
    CHOOSE = "이동", "move"
    ADD = "넣기", "add"
    CLAIM = "당첨금 받음", "mark as cashed"
    UNDO_CLAIM = "받음 취소", "not cashed"
    REMOVE = "지우기", "remove"
    UNDO_REMOVAL = "되돌리기", "undo"
    REMOVED = (
        "#{id} 복권을 지웠습니다. 되돌리려면 U 키를 누르세요.",
        "Removed slip #{id}. U brings it back.",
    )
