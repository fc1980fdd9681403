"""The phone's Check tab: its labels, what it read, and what that won."""

from bokbulbok.messages import Message
from bokbulbok.messages.screens import CheckingText


class EntryLabel(Message):
    """Labels have no facts, and are exported when the site is built."""

    OFFLINE = (
        "오프라인 상태입니다. 저장된 추첨 결과로 확인합니다.",
        "You are offline. The stored draws are used.",
    )
    LICENCES = "오픈소스 라이선스", "Open-source licences"
    UNOFFICIAL = (
        "비공식 앱이며 동행복권의 발표만 유효합니다. "
        "복권 정보는 외부로 전송되지 않습니다. 도박 문제 상담 1336",
        "Unofficial: only the operator's result counts. Slips never leave this device. "
        "Gambling helpline: 1336",
    )
    PHOTOS = "사진", "Photos"
    PASTE = "붙여넣기·파일", "Text or file"
    AIM = (
        "복권을 펼쳐 놓고 비춰 주세요. 여러 장도 한 번에 인식합니다.",
        "Point at your slips. All in view are read at once.",
    )
    UNREAD_CODE = (
        "읽지 못한 QR 코드가 있었습니다. 가진 복권이 아래에 모두 있는지 세어 보세요.",
        "A code could not be read. Count your slips against the list below.",
    )
    OTHER_LENS = "렌즈 전환", "Switch lens"
    CAMERA_OPENING = "카메라를 켜고 있습니다", "Starting the camera"
    NO_CAMERA = "카메라를 사용할 수 없습니다.", "There is no camera to use."
    NO_CAMERA_WHY = (
        "카메라가 없거나 차단되어 있습니다. 다른 브라우저에서 열거나 아래 방법을 이용해 주세요.",
        "There is none, or this browser blocks it. Try another browser, or use an option below.",
    )
    CAMERA_DENIED = "카메라 권한이 없습니다.", "The camera is not allowed."
    CAMERA_DENIED_WHY = (
        "브라우저의 사이트 설정에서 카메라를 허용하거나 아래 방법을 이용해 주세요.",
        "Allow it in the browser's site settings, or use an option below.",
    )
    SEEN = "QR 코드를 읽었습니다", "A code was read"
    CHECKING = "확인 중", "Checking"
    READING = "복권을 읽고 있습니다", "Reading your tickets"
    ROUND = CheckingText.ROUND.value
    CHOOSE_ROUND = "회차를 선택해 주세요", "Choose the round"
    ROUND_OF_THESE = "아래 게임의 회차", "The round of the games below"
    GAMES_KEEP_ROUND = (
        "먼저 입력한 게임은 회차가 그대로이며, 아래에서 바꿀 수 있습니다.",
        "Earlier games keep their round, which you can change below.",
    )
    MARK_SIX = "번호 6개를 선택해 주세요", "Mark six numbers"
    PASTE_HERE = "번호, QR 링크, 단체방 대화", "Numbers, QR links or a group chat"
    PASTE_EXAMPLE = "1238회\nA 자동 03 09 12 20 33 45", "Round 1238\nKim: 3 9 12 20 33 45"
    CHOOSE_FILE = "파일 선택", "Choose files"
    FILE_KINDS = (
        "엑셀, CSV, 내보낸 대화, JSON 파일을 지원합니다.",
        "Excel, CSV, exported chats and JSON are read.",
    )
    CLEAR = "모두 지우기", "Clear"
    DISCARD_IT = "지울까요?", "Clear it?"
    DISCARD_WHY = "지우면 되돌릴 수 없습니다.", "It cannot be brought back."
    DISCARD = "지우기", "Clear it"
    UNFINISHED = "이어 하기", "Where you left off"
    NUMBERS_DRAFT = "입력하던 번호", "The numbers you were marking"
    PASTE_DRAFT = "붙여 넣은 내용", "The text you pasted"
    CAMERA_DRAFT = "스캔하던 복권", "The slips you were scanning"
    NOT_SAVED = (
        "이 내용은 브라우저에 저장하지 못해, 앱을 닫으면 사라집니다.",
        "The browser could not save this, so it will be gone once you close the app.",
    )
    READ = "읽기", "Read it"
    PREVIEW = "읽은 내용", "What was read"
    REFUSED = "읽지 못한 항목", "Could not be read"
    SKIPPED = "건너뛴 줄", "Skipped lines"
    GO_WITHOUT = "읽은 항목만 확인", "Go on without them"
    RESULT = "결과", "Result"
    KEEP_IN_WALLET = "지갑에 넣기", "Keep in the wallet"
    IS_KEPT = "지갑에 넣은 복권입니다.", "This is in your wallet."
    CHECK_ANOTHER = "다른 복권 확인", "Check another"
    SPLIT = "당첨금 똑같이 나누기", "Divide it equally"
    PEOPLE = "나눌 인원", "Number of people"
    USUAL_GAMES = "자주 산 번호", "Your usual games"
    ADD_THIS_GAME = "이 게임 추가", "Add this game"
    EVER_WON = "역대 당첨 이력", "Has it ever won?"
    WHAT_IF = "가정한 결과이며 실제 당첨이 아닙니다.", "This is a what-if, and no real win."
    WHAT_IF_WHY = (
        "지난 결과는 다음 추첨과 아무 관계가 없습니다. 모든 번호의 당첨 확률은 같습니다.",
        "It tells nothing about the next draw, in which every game has the same chance.",
    )
    BEST_ROUNDS = "높은 등수의 회차", "Its best rounds"


class EntryText(Message):
    PASTED = "붙여 넣은 내용", "the paste"
    CAMERA = "카메라", "The camera"
    TAKE_IT_SMALLER = (
        "카메라의 해상도를 낮춰 다시 찍거나 화면을 캡처해 주세요.",
        "Take it again at a lower resolution, or take a screenshot of it.",
    )
    FORMAT_NOT_OPENED = (
        "이 브라우저는 {format} 사진을 열 수 없습니다: {file}",
        "This browser cannot open {format} photos: {file}",
    )
    GIVE_A_JPEG = (
        "JPEG로 저장하거나 화면을 캡처해 주세요. 카메라로 바로 스캔해도 됩니다.",
        "Save it as a JPEG, take a screenshot of it, or scan the slip with the camera.",
    )


class ResultText(Message):
    FOUND = "찾은 {what}", "Found {what}"
    COUNT_THEM = (
        "가진 복권보다 적다면 빠진 복권을 다시 찍어 주세요.",
        "If you have more slips than that, scan the others again.",
    )
    HOW_MANY = "2명부터 1,000명까지 숫자로 입력해 주세요.", "Give a number from 2 to 1,000."
    EACH_GETS = (
        "{people:,}명이 나누면 1인당 세후 {won:,}원",
        "Among {people:,}, each gets {won:,} won after tax.",
    )
    ONE_WON_MORE = (
        "그중 {count:,}명은 1원씩 더 받습니다.",
        "{count:,} of them {count:gets/get} 1 won more.",
    )
    UNKNOWN_NOT_SPLIT = "금액이 미정인 당첨은 나누지 않았습니다.", "Unknown prizes are not split."
    GIFT_TAX = (
        "당첨금을 나눠 주면 증여세가 붙을 수 있으니 수령 전에 세무서에 문의해 주세요.",
        "Passing a share on can count as a taxable gift. Ask before claiming.",
    )
    QUOTE = "{quote}", "{quote}"
    UNOFFICIAL_MARK = "비공식 결과", "unofficial"
    CORRECTED_MARK = "결과 정정", "corrected"
    NOT_A_SLIP = "로또 복권이 아닌 QR 코드", "Not a Lotto slip"
    EXPIRED = "지급 기한이 지나 받을 수 없습니다: {prize}", "This can no longer be claimed: {prize}"
    ALSO_EXPIRED = (
        "지급 기한이 지난 당첨은 제외했습니다: {prize}",
        "That leaves out what has expired: {prize}",
    )
    LEFT_OUT = (
        "읽지 못한 {count:,}건은 제외하고 확인했습니다.",
        "{count:,} that could not be read {count:was/were} left out.",
    )
    LEFT_OUT_WHY = "제외된 항목에 당첨 복권이 있을 수 있습니다.", "A winner could be among them."
    NOT_ALL_SCANNED = (
        "읽지 못한 QR 코드나 사진이 있었습니다.",
        "A code or a photo could not be read.",
    )
    COUNT_YOUR_SLIPS = (
        "가진 복권이 찾은 수와 같은지 세어 보세요. 빠진 복권이 당첨됐을 수 있습니다.",
        "Count your slips against those that were found. One that was missed could be a winner.",
    )
    NO_ROUND = "회차가 없는 번호", "Games with no round"
    FROM_LINK = "QR 링크에 적힌 회차", "The round is in the QR link."
    LATEST_THEN = "번호를 입력한 날의 최신 회차", "the latest draw when the games were entered"
    CHOSEN = "직접 선택", "your choice"
    WHICH_ROUND = "몇 회 복권인가요?", "Which round is this for?"
    NO_ROUND_GIVEN = "회차가 적혀 있지 않습니다.", "No round was given."
    ROUND_DRAWN_ON = "{round}회 · {day} 추첨", "Round {round} · draw of {day}"
    EVERY_ROUND = "{rounds}회 모두", "Each of rounds {rounds}"
    CORRECTED = (
        "{round}회 당첨 번호가 바뀌어 결과가 정정되었습니다.",
        "The draw of round {round} has changed, so this result was corrected.",
    )
    WAS_AND_IS = "정정 전 {was} → 정정 후 {now}", "Before: {was}. Now: {now}."
