"""The phone app. No sentence here names a command, an option or a key."""

from bokbulbok.messages import Message
from bokbulbok.messages.check import VerdictText
from bokbulbok.messages.screens import ScreenText


class PageText(Message):
    """The page's own labels. They have no facts, and are exported when the site is built."""

    NAME = ScreenText.NAME.value
    LINK_TITLE = "복불복 · 다리 건너기와 로또", "bokbulbok: bridge crossing and Lotto"
    LINK_ABOUT = (
        "위일까, 아래일까? 유리 다리를 몇 번 만에 건널 수 있는지 도전해 보세요.",
        "Up or down? See how few attempts you need to cross the glass bridge.",
    )
    TABS = "메뉴", "Menu"
    BRIDGE = "다리", "Bridge"
    LOTTO = "로또 게임", "Lotto game"
    CHECK = "당첨 확인", "Check"
    WALLET = ScreenText.WALLET.value
    LANGUAGE = "한국어", "English"
    BACK = "뒤로", "Back"
    MORE = "더 보기", "Show more"
    UNDO = "되돌리기", "Undo"
    RETRY = "다시 시도", "Try again"
    SHARE = "공유", "Share"
    COPIED = "복사했습니다. 원하는 곳에 붙여 넣으세요.", "Copied. Paste it wherever you like."
    NOT_SHARED = "이 브라우저에서는 공유할 수 없습니다.", "This browser cannot share or copy it."
    WORKING = "잠시만 기다려 주세요", "One moment"
    STARTING = (
        "앱을 준비하고 있습니다. 처음 실행할 때는 시간이 조금 걸립니다.",
        "Getting ready. Only the first time is slow.",
    )
    NOT_STARTED = "앱을 불러오지 못했습니다.", "The app could not be loaded."
    CHECK_NETWORK = (
        "인터넷 연결을 확인해 주세요. 문제가 계속되면 다른 브라우저에서 열어 주세요.",
        "Check the connection. If it keeps failing, open the page in another browser.",
    )
    FAILED = (
        "처리하지 못했습니다. 지갑은 변경되지 않았습니다.",
        "That did not work. The wallet is unchanged.",
    )
    FETCHING_DRAWS = "추첨 결과를 받고 있습니다", "Fetching the draws"
    NO_CONNECTION = "연결에 실패해 추첨 결과를 받지 못했습니다.", "No connection, so no new draws."
    NO_CONNECTION_WHY = (
        "낙첨이라는 뜻이 아닙니다. 인터넷 연결을 확인하고 다시 시도해 주세요.",
        "That is no loss. Check the connection, and try again.",
    )
    UPDATE_READY = "새 버전이 있습니다.", "A new version is ready."
    UPDATE = "새로 고침", "Reload"
    NO_STORAGE = "저장 공간을 사용할 수 없습니다.", "The browser's storage cannot be used."
    NO_STORAGE_WHY = (
        "변경된 내용은 없습니다. 저장 공간이 부족하거나 차단되어 있습니다. "
        "공간을 비우거나 다른 브라우저에서 열어 주세요.",
        "Nothing was changed. The storage is full or blocked: free some space, "
        "or open the page in another browser.",
    )
    NO_SCRIPTS = (
        "이 앱에는 자바스크립트가 필요합니다. 브라우저 설정에서 켜 주세요.",
        "This app needs JavaScript. Turn it on in the browser's settings.",
    )
    TOO_OLD = (
        "브라우저가 오래되어 앱을 열 수 없습니다. "
        "iOS 16.4, Chrome 112, 삼성 인터넷 23 이상으로 업데이트해 주세요.",
        "This browser is too old. It takes iOS 16.4, Chrome 112 or Samsung Internet 23.",
    )
    NOT_YET = (
        "앱을 불러오고 있습니다. 이 화면이 계속되면 새로 고침해 주세요.",
        "The app is loading. If this stays, reload the page.",
    )
    CANCEL = "취소", "Cancel"
    SAVE_DAMAGED = "손상된 파일 저장", "Save the damaged file"
    START_AFRESH = "새로 시작", "Start afresh"
    ERASE_IT = "손상된 지갑을 지울까요?", "Erase the damaged wallet?"
    ERASE_IT_WHY = (
        "복권과 다리 기록이 모두 지워지며 되돌릴 수 없습니다.",
        "Its slips and your record of bridges will be gone. This cannot be undone.",
    )
    ERASE_AND_START = "지우고 새로 시작", "Erase and start afresh"
    ERASE_AND_RESTORE = "지우고 백업 불러오기", "Erase and restore"
    IN_KAKAO = "카카오톡 안에서 열려 있습니다", "This is KakaoTalk's own browser"
    KAKAO_KEEPS_APART = (
        "여기에 넣은 복권은 카카오톡 안에만 남고 지워질 수 있습니다. "
        "휴대폰의 브라우저에서 열어 다시 넣는 것이 안전합니다.",
        "A slip kept here stays inside KakaoTalk, which may clear it. "
        "It is safer to open the page in the phone's browser, and add the slip again there.",
    )
    KAKAO_DROPS_FILES = (
        "여기서는 파일이 저장되지 않을 수 있습니다. 휴대폰의 브라우저는 지갑을 따로 쓰므로, "
        "백업을 복사해 그곳의 당첨 확인 탭에 붙여 넣어 주세요.",
        "Files may not be saved here. The phone's browser has a wallet of its own, "
        "so copy the backup and paste it into the Check tab there.",
    )
    OPEN_OUTSIDE = "브라우저에서 열기", "Open in the browser"
    STAY_HERE = "여기서 계속하기", "Go on here"
    COPY_BACKUP = "백업 복사", "Copy the backup"

    SCAN = "QR 코드 스캔", "Scan slips"
    NUMBERS = "번호 입력", "Numbers"
    OPERATOR = "동행복권에서 결과 보기", "The operator's results"
    IMPORT = "추첨 결과 파일 가져오기", "Import a history of draws"
    SEE_RESULT = "결과 보기", "See the result"
    ADD_GAME = "게임 추가", "Add a game"
    REMOVE_GAME = "이 게임 지우기", "Remove this game"
    BONUS = "보너스", "bonus"
    MATCH = "일치", "match"
    KEEP_AGAIN = "그래도 넣기", "Keep it anyway"
    TAP_A_GAME = (
        "번호를 누르면 역대 추첨과 맞춰 볼 수 있습니다.",
        "Tap a game to try it against every past draw.",
    )
    PLAY_AGAIN = "같은 번호 추가", "Add these again"
    FOR_WEEKS = "여러 주 추가", "For several weeks"
    HOW_MANY_WEEKS = "몇 주 동안 같은 번호로 할까요?", "For how many weeks?"
    BUYS_NOTHING = (
        "지갑에 기록만 하며, 복권이 구매되지는 않습니다.",
        "This buys nothing. It only records the games in the wallet.",
    )
    OPEN_WALLET = "지갑 보기", "Open the wallet"

    EMPTY_WALLET = "지갑이 비어 있습니다", "The wallet is empty"
    EMPTY_WALLET_WHY = (
        "복권을 스캔해 넣어 두면 당첨과 지급 기한을 여기서 볼 수 있습니다.",
        "Scan your slips and keep them, to see their prizes and deadlines here.",
    )
    NEWS = "새 소식", "New since last time"
    TO_CLAIM = "받을 당첨금", "To claim"
    WAITING = VerdictText.PENDING.value
    PAST = "지난 회차", "Past rounds"
    SPENT = "구입", "Spent"
    WON = "당첨", "Won"
    CLAIM = "수령 완료로 표시", "Mark as cashed"
    UNCLAIM = "수령 표시 취소", "Take the mark off"
    CLAIMED = "수령 완료로 표시했습니다.", "Marked as cashed."
    UNCLAIMED = "수령 표시를 취소했습니다.", "The mark was taken off."
    REMOVE = "지우기", "Remove"
    REMOVED = "복권을 지웠습니다.", "The slip was removed."
    CHANGES = "변경 내역", "Recent changes"
    CHANGES_FOR_A_MONTH = (
        "최근 30일 동안의 변경을 되돌릴 수 있습니다.",
        "Any change of the last 30 days can be undone.",
    )
    CHANGED_SINCE = "이미 되돌렸거나 다시 바뀌었습니다.", "It was undone, or changed again."
    NO_CHANGES = "최근 30일 동안 변경이 없습니다.", "Nothing changed in the last 30 days."
    BRING_BACK = "되살리기", "Bring it back"
    NOT_ALL_KEPT = (
        "아직 넣지 않은 복권이 있습니다. 다시 넣으면 이어서 정할 수 있습니다.",
        "Something was not added. Add it again to decide.",
    )
    NOT_YET_TONIGHT = "오늘 추첨 결과가 아직 없습니다.", "Tonight's result is not here yet."
    MARK_THE_DRAW = (
        "내 복권의 번호가 아니라 방송된 당첨 번호 6개를 고른 뒤, 보너스 번호를 골라 주세요.",
        "Mark the six numbers that were drawn, not those on your slip, and then the bonus.",
    )
    DELETE_DRAW = "입력한 당첨 번호 지우기", "Delete this draw"
    DELETE_DRAW_ASK = "직접 입력한 당첨 번호를 지울까요?", "Delete the draw that you marked?"
    DELETE_DRAW_WHY = (
        "복권은 그대로 남고, 이 회차는 추첨 결과를 받은 뒤에 다시 확인합니다.",
        "Your slips stay, and are checked again once this round's result has come.",
    )
    SAVE_THE_DRAW = "이 번호로 확인", "Use these numbers"
    REPLACE_IMPORT = "이 파일의 결과로 바꾸기", "Use this file instead"
    HAS_DUPLICATE = "같은 복권이 지갑에 있습니다", "The wallet has the same slip"
    HAS_DUPLICATE_WHY = (
        "되살리면 두 장으로 계산합니다. 실제로 두 장을 산 경우에만 되살려 주세요.",
        "It would then count twice. Bring it back only if you bought it twice.",
    )
    NO_SLIPS = "이 회차의 복권이 없습니다.", "There are no slips of this round."
    CALENDAR = "달력에 추가", "Add to calendar"
    BACKUP = "백업 저장", "Save a backup"
    RESTORE = "백업 불러오기", "Restore a backup"
    SAFEKEEPING = "지갑 백업", "So as not to lose it"
    SAVE_A_BACKUP = (
        "지갑은 이 브라우저에만 저장되어 삭제될 수 있습니다. 주기적으로 백업해 주세요.",
        "The wallet is only in this browser, which may clear it. Save a backup now and then.",
    )
    INSTALL_WHY = (
        "홈 화면에 추가하면 더 안전합니다. "
        "아이폰에서는 홈 화면 앱의 저장 공간이 분리되어 있어 백업으로 옮겨야 합니다.",
        "It is safer on the home screen. On an iPhone that app has its own storage, "
        "so move the wallet with a backup.",
    )
    INSTALL = "홈 화면에 추가", "Install"
    OTHER_BROWSER = (
        "이 브라우저에서는 오프라인 사용과 파일 저장이 제한될 수 있습니다. "
        "다른 브라우저에서 열어 주세요.",
        "This browser may not work offline or save files. Open the page in another.",
    )


class PhoneText(Message):
    """What Python words for the page."""

    EVERY_WEEK = "{rounds}회에 매주 샀다면", "If bought weekly, rounds {rounds}"
    AT_BEST = "최고 {rank}", "At best {rank}"
    NEVER_WON = "당첨된 적이 없습니다", "It has never won"
    WOULD_HAVE = (
        "구입 {spent:,}원, 당첨 {won:,}원",
        "It would have cost {spent:,} won, and won {won:,} won.",
    )
    WEEKS = "{weeks}주 ({first}~{last}회)", "{weeks} weeks (rounds {first} to {last})"
    ADDED_FOR = "{rounds}회에 같은 번호를 추가했습니다.", "Added them for round {rounds}."
    ALREADY_FOR = "{rounds}회에는 이미 같은 번호가 있습니다.", "Round {rounds} has them already."
    THIS_YEAR = "올해", "This year"
    ALL_TIME = "전체", "All time"
    ROUND = "{round}회", "Round {round}"
    DRAWN_ON = "{day} 추첨", "drawn on {day}"
    ROUND_AND_DAY = "{round}회 · {day}", "Round {round} · {day}"
    DOT = "{first} · {second}", "{first} · {second}"
    NO_DRAWS = "아직 추첨 결과가 없습니다.", "There are no draws yet."
    NOT_HERE_YET = "{rounds}회 결과가 아직 없습니다.", "No result for round {rounds} yet."
    LOOK_FIRST = (
        "복권을 버리기 전에 동행복권에서 한 번 더 확인해 주세요.",
        "Look at the operator's result before you throw a slip away.",
    )
    NO_LOSS = (
        "낙첨이라는 뜻이 아닙니다. 당첨 번호를 직접 입력하거나, 추첨 결과 파일을 가져와 주세요.",
        "That is no loss. Mark the winning numbers yourself, or import a history of draws.",
    )
    AFTER_TAX = "세후 {won:,}원 (예상)", "{won:,} won after tax (estimate)"
    CASHED = "수령 완료", "cashed"
    MAY_BE_A_MISTAKE = "중복이나 오타일 수 있습니다", "This may be a repeat or a typo"
    WHOLE_SLIP = (
        "지우면 이 복권의 {games:,}게임이 모두 빠집니다: {prize}",
        "Removing the slip takes all {games:,} of its games: {prize}",
    )
    ROUNDS = "{first}~{last}회", "Rounds {first} to {last}"
    WEEK_COUNT = "{weeks:,}주", "{weeks:,} weeks"
    ALL_LOST = "이전 {lost:,}개 회차 · 모두 낙첨", "{lost:,} earlier rounds · no prize"
    WON_AND_LOST = (
        "이전 회차 · 당첨 {won:,}번, 낙첨 {lost:,}번",
        "Earlier rounds · {won:,} won, {lost:,} lost",
    )
    EACH_WEEK = "{rounds}회에 매주 {games}", "Rounds {rounds}, each week: {games}"
    RESTORE_IT = "백업을 불러올까요?", "Restore this backup?"
    RESTORED = "백업을 불러왔습니다.", "The backup was restored."
    NOTHING_NEW = "백업에 새로운 내용이 없습니다.", "The backup has nothing new."
    TO_ADD = "지갑에 추가: {what}", "New in the wallet: {what}"
    GO_AHEAD = "불러오기", "Restore it"
    TO_UNMARK = "수령 표시 취소: {what}", "No longer marked as cashed: {what}"
    TO_REMOVE = "지갑에서 빠짐: {what}", "Out of the wallet: {what}"
    DID_KEEP = "지갑에 넣음", "Kept"
    DID_REPLACE = "새 복권으로 바꿈", "Replaced"
    DID_RESTORE = "백업 불러옴", "Restored"
    DID_ADD_AGAIN = "같은 번호 추가", "Added again"
    DID_REMOVE = "지움", "Removed"
    DID_UNDO = "되돌림", "Undone"
    AT_TIME = "{time.month}월 {time.day}일 {time:%H:%M}", "{time:%b} {time.day}, {time:%H:%M}"
    UNDID = "되돌렸습니다.", "That was undone."
    UNDID_SOME = (
        "되돌렸습니다. 그 뒤에 바뀐 복권은 그대로 두었습니다.",
        "That was undone, except for the slips that you have changed since.",
    )
    NOTHING_TO_UNDO = "되돌릴 내용이 없습니다.", "There is nothing left to undo."
    CORRECTED = "{round}회 · 결과 정정", "Round {round} · result corrected"
    MARK_ROUND = "{round}회 당첨 번호 직접 입력", "Mark the draw of round {round}"
    CORRECT_ROUND = "{round}회 당첨 번호 고치기·지우기", "Edit the draw of round {round}"
    EVENT = "로또 {round}회 {prize} 지급 기한", "Last day to claim Lotto round {round}: {prize}"
    YEAR = "{day:%Y}", "{day:%Y}"
    MONTH = "{day.month}월", "{day:%b}"
    NO_BACKUP = "지갑 백업 파일이 아닙니다: {file}", "This is not a backup of a wallet: {file}"
    CHECK_THEM = (
        "번호가 적힌 파일은 당첨 확인 탭에서 읽을 수 있습니다.",
        "A file of tickets can be read in the Check tab.",
    )
    DAMAGED = (
        "저장된 지갑이 손상되어 열지 않고 그대로 두었습니다.",
        "The stored wallet is damaged, and was left untouched.",
    )
    SAVE_IT_FIRST = (
        "먼저 손상된 파일을 저장해 두세요. 그다음 백업을 불러오거나 새로 시작할 수 있습니다.",
        "First save the damaged file. Then you can restore a backup, or start afresh.",
    )
    NOT_OPENED = (
        "저장된 지갑을 열 수 없어 그대로 두었습니다.",
        "The stored wallet cannot be opened, and was left untouched.",
    )
    RELOAD = (
        "이 페이지를 모두 닫았다가 다시 열어 주세요. 새 버전에서 저장한 지갑일 수 있습니다.",
        "Close every tab of this page and open it again: a newer version may have stored it.",
    )
