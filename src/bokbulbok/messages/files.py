from bokbulbok.messages import Message


class FileText(Message):
    STANDARD_INPUT = "표준 입력", "standard input"
    ITEM = "{file} {number}번 항목", "{file}, item {number}"
    LINE = "{file} {line}번째 줄", "{file}, line {line}"
    SHEET = "{file} '{sheet}' 시트 이름", "{file}, the name of sheet '{sheet}'"
    NAME = "{file} 파일 이름", "the name of {file}"
    SHEET_ROW = "{file} '{sheet}' 시트 {line}번째 줄", "{file}, sheet '{sheet}', row {line}"
    QUOTE = "{place}: {text}", "{place}: {text}"

    NOT_FOUND = "파일을 찾을 수 없습니다: {file}", "There is no such file: {file}"
    IS_FOLDER = "파일이 아니라 폴더입니다: {file}", "This is a folder, not a file: {file}"
    UNREADABLE = "파일을 읽을 수 없습니다: {file} ({code})", "Cannot read {file} ({code})."
    TOO_LARGE = "파일이 {most}MB를 넘습니다: {file}", "The file is over {most} MB: {file}"
    UNPACKS_TOO_LARGE = (
        "압축을 풀면 {most}MB를 넘는 엑셀 파일입니다: {file}",
        "The workbook unpacks to over {most} MB: {file}",
    )
    TOO_MANY_CELLS = "표가 {most:,}칸을 넘습니다: {file}", "{file} has over {most:,} cells."
    BAD_WORKBOOK = (
        "손상됐거나 암호가 걸렸거나 엑셀 파일이 아니어서 열 수 없습니다: {file}",
        "The file is damaged, locked with a password, or not an Excel workbook: {file}",
    )
    BAD_DATE = (
        "'{sheet}' 시트에 읽을 수 없는 날짜나 시간이 있습니다. 셀 서식을 확인해 주세요: {file}",
        "Sheet '{sheet}' has a date or time that is out of range. Check its formats: {file}",
    )
    BAD_ENCODING = (
        "UTF-8, UTF-16, cp949 중 어느 것으로도 읽을 수 없는 파일입니다: {file}",
        "The file is not text in UTF-8, UTF-16 or cp949: {file}",
    )
    BAD_JSON = (
        "JSON 형식이 잘못됐거나 내용이 잘렸습니다: {file} {line}번째 줄 {column}번째 글자",
        "The JSON is not valid, or is cut short: {file}, line {line}, column {column}",
    )
    SAVE_AS_UTF8 = (
        "글로 된 파일이라면 UTF-8로 다시 저장해 주세요.",
        "If it is text, save it as UTF-8.",
    )
    TOO_LONG = (
        "칸이나 줄이 너무 깁니다. 한 칸은 {most:,}자까지 읽습니다.",
        "A cell or a line is too long. A cell can have {most:,} characters.",
    )


class KindText(Message):
    """Files that are not read, by name."""

    NOT_READ = (
        "지원하지 않는 형식입니다({kind}): {file}",
        "This is {kind}, which is not read: {file}",
    )
    GIVE_INSTEAD = (
        "내용을 복사해 텍스트나 CSV, 엑셀 파일로 저장해 주세요.",
        "Copy what it holds into a text, CSV or Excel file.",
    )
    PDF = "PDF 문서", "a PDF document"
    SQLITE = "SQLite 데이터베이스", "an SQLite database"
    HANGUL = "한글(HWP) 문서", "a Hangul (HWP) document"
    WORD = "워드(Word) 문서", "a Word document"
    SLIDES = "파워포인트 문서", "a PowerPoint presentation"
    ARCHIVE = "압축 파일", "a compressed archive"
    JSON = "로또 번호가 없는 JSON", "JSON that holds no tickets"


class TicketText(Message):
    ASK_FIRST = "로또 번호 6개나 QR 링크를 입력해 주세요.", "Enter six numbers or a QR link."
    ASK_NEXT = (
        "더 있으면 이어서 입력하고, 없으면 엔터를 눌러 주세요.",
        "Enter another, or an empty line to finish.",
    )
    ARGUMENT = "{place.korean} 입력", "argument {place.number}"
    READING = "읽는 중... {seconds}초", "Reading... {seconds} s"
    ARGUMENTS = "입력한 내용", "the arguments"
    SKIPPED = "이 줄은 건너뜁니다. {quote}", "Skipped: {quote}"
    PENSION_SKIPPED = (
        "연금복권은 확인하지 않습니다. {quote}",
        "Skipped, as a ticket of the pension lottery: {quote}",
    )
    PAYMENTS_SKIPPED = (
        "입금 내역으로 보이는 표는 복권으로 읽지 않습니다. {quote}",
        "Skipped as tickets, with the rest of this table of payments: {quote}",
    )
    REFUSED_MORE = "읽을 수 없는 줄이 더 있습니다.", "There are more lines that cannot be read."
    DATE_AT = "{place}의 날짜", "the date in {place}"
    ONLY_SERIALS = (
        "일련번호만 있고 로또 번호가 없습니다. "
        "구매 내역 목록이라면 복권마다 상세 화면을 열어 그 내용을 복사해 주세요.",
        "It holds serials but no numbers. "
        "If it is the purchase list, open each ticket's own view and copy that.",
    )
    SKIPPED_MORE = "그 밖에 {count:,}줄을 더 건너뜁니다.", "Skipped {count:,} more."
    SAME_LINK = (
        "같은 복권의 QR 링크가 {count:,}번 더 나와서 한 번만 셉니다.",
        "A slip's link that was given again counts once ({count:,} {count:repeat/repeats}).",
    )
    UNREAD_STYLES = (
        "취소선과 숨긴 줄을 알아볼 수 없는 파일이라 모든 줄을 셉니다: {file}",
        "Struck and hidden rows cannot be seen in this file, so every row counts: {file}",
    )
    HIDDEN_SHEET = (
        "숨겨진 '{sheet}' 시트도 읽습니다: {file}",
        "The hidden sheet '{sheet}' is read too: {file}",
    )

    NONE_FOUND = "로또 번호를 찾지 못했습니다: {file}", "No tickets were found in {file}."
    TOO_MANY = (
        "한 번에 {most:,}게임까지만 읽을 수 있습니다.",
        "At most {most:,} games can be read at once.",
    )
    TOO_MANY_SKIPPED = (
        "로또 번호가 없는 줄이 {most:,}줄을 넘습니다.",
        "Over {most:,} rows have no ticket.",
    )
    NUMBERS_FOUND = (
        "숫자 {count:,}개를 찾았습니다. {advice}",
        "{count:,} {count:number/numbers} found. {advice}",
    )
    WRITE_SIX = "한 줄에 번호 6개를 적어 주세요.", "Write a game's six numbers on one line."
    WRITE_TOGETHER = (
        "번호 6개를 쉼표나 공백으로만 나눠 적고, 순번이나 이름과 떼어 주세요.",
        "Put only commas or spaces between the six, and keep a name or a counter apart.",
    )
    EXPLAIN_COLUMNS = (
        "한 줄에 한 게임만 적고, 다른 열에는 이름을 붙여 주세요. (예: 순번,이름,번호1,...)",
        "Write one game a line, and head any other column, as in No,name,n1,...,n6.",
    )
    NOT_A_BALL = "이 숫자를 고쳐 주세요: {text}", "Correct this number: {text}"
    SEEN_TWICE = "{number}번이 두 번 이상 나옵니다.", "{number} is there more than once."
    RUN_TOGETHER = (
        "숫자가 서로 붙어 있거나 글자에 붙어 있습니다. 공백으로 나눠 주세요.",
        "The digits run into each other or into words. Put spaces between the numbers.",
    )
    COPIES = (
        "수량({text})이 적혀 있습니다. 수량을 지우고, 산 게임마다 한 줄씩 적어 주세요.",
        "The game has a count ({text}). Remove it, and write a line for each game bought.",
    )
    BROKEN_CELL = (
        "번호 자리에 오류 값({text})이 있습니다. 수식을 고쳐 주세요.",
        "An error value ({text}) stands where a number should. Mend the formula.",
    )
    SECOND_SET = (
        "한 줄에 번호 열이 두 벌 채워져 있습니다. 한 줄에 한 게임만 적어 주세요.",
        "The row fills two sets of number columns. Write one game a row.",
    )
    NUMBERS_IN_NAME = (
        "이름 칸에 로또 번호가 들어 있습니다. 따옴표와 열 순서를 확인해 주세요.",
        "A name holds a ticket's numbers. Check the quotation marks and the columns.",
    )
    DRAW_OR_PICK = (
        "이 줄이 당첨 번호인지 내 번호인지 알 수 없습니다.",
        "It is not clear whether this line is the draw or one of your games.",
    )
    LABEL_IT = (
        "내 번호라면 위의 제목을 지우고, 당첨 번호라면 이 줄을 지워 주세요.",
        "If it is yours, remove the title above it. If it is the draw, remove this line.",
    )
    UNSURE_ROUND = "몇 회 복권인지 분명하지 않습니다.", "This ticket's round is not clear."
    DISAGREES = (
        "회차 열 두 곳에 서로 다른 회차가 적혀 있습니다: {place}",
        "Two round columns disagree: {place}",
    )
    WRONG_WEEKDAY = (
        "{place}의 날짜({text})와 요일이 맞지 않습니다. 요일을 고치거나 연도를 정확히 적어 주세요.",
        "The cause is the date {text} in {place}: its weekday does not fit. "
        "Correct the weekday, or write the right year.",
    )
    NOT_A_DATE = (
        "{place}의 '{text}' 부분을 날짜로 읽지 못했습니다. "
        "번호 위에 2026-11-05나 1249회처럼 날짜나 회차만 한 줄로 적어 주세요.",
        "The cause is '{text}' in {place}, which was not read as a date. "
        "Above its games, write a line such as 2026-11-05 or Round 1249.",
    )
    UNREAD_DATE = (
        "날짜로 보이는 숫자({text})를 읽지 못했습니다. 날짜는 2026-11-05처럼 적어 주세요.",
        "{text} looks like a date, in a form that is not read. Write it as 2026-11-05.",
    )
    NO_SERIAL = (
        "QR 링크가 {count}게임 뒤에서 일련번호 없이 끝나, 뒤쪽 게임이 잘렸을 수 있습니다.",
        "The QR link ends after {count} {count:game/games} with no serial, "
        "so more may have been cut off.",
    )
    TYPE_THE_GAMES = (
        "링크 전체를 다시 복사하거나, 복권에 적힌 회차와 번호를 직접 입력해 주세요.",
        "Copy the whole link again, or type the slip's round and games.",
    )
    BAD_LINK = (
        "QR 링크가 잘렸거나 형식이 맞지 않습니다. 링크 전체를 다시 복사해 주세요.",
        "The QR link is cut short or malformed. Please copy the whole link again.",
    )
    PENSION_LINK = (
        "연금복권의 QR 링크입니다. 로또 6/45만 확인할 수 있습니다.",
        "This QR link is for the pension lottery. Only Lotto 6/45 can be checked.",
    )
    ORDER_SLIP = (
        "복권이 아니라 판매점에 내는 주문용 QR 코드입니다. 판매점에서 받은 복권을 확인해 주세요.",
        "This code is an order for a shop, not a ticket. Check the slip that the shop printed.",
    )
    LINK_AND_NUMBERS = (
        "QR 링크와 번호가 한 줄에 함께 있습니다. 줄을 나눠 주세요.",
        "A QR link and numbers share a line. Please give each its own.",
    )
    LINK_GAME = "QR 링크의 {slot} 게임: {numbers}", "game {slot} of the QR link: {numbers}"
    BAD_ROUND = "회차는 1부터 9999 사이의 숫자여야 합니다.", "A round must be from 1 to 9999."
    BAD_RANGE = (
        "회차는 1238, 1000-1238, latest, all 중 하나로 입력해야 합니다.",
        "Give a round as 1238, a range as 1000-1238, latest or all.",
    )


class PhotoText(Message):
    FOUND = (
        "{progress}{file}: 복권 {count}장을 찾았습니다.",
        "{progress}{file}: {count} {count:slip/slips} found.",
    )
    FOUND_AGAIN = (
        "{progress}{file}: 복권 {count}장을 찾았습니다. ({repeats}장은 앞의 사진과 중복)",
        "{progress}{file}: {count} {count:slip/slips} found ({repeats} already seen).",
    )
    PLACE = (
        "{file}, 왼쪽에서 {across}%, 위에서 {down}% 지점",
        "{file}, {across}% from the left and {down}% from the top",
    )
    PENSION = "연금복권은 확인하지 않습니다: {place}", "Skipped a pension lottery slip: {place}"
    UNREADABLE = "사진에 읽을 수 없는 QR 코드가 있습니다.", "A QR code in a photo cannot be read."
    NO_SLIP = "사진에서 로또 복권을 찾지 못했습니다: {file}", "No Lotto slip was found in {file}."
    TAKE_AGAIN = (
        "QR 코드가 가려지지 않게, 밝은 곳에서 더 가까이 다시 찍어 주세요.",
        "Take it again from closer, in good light, with the whole QR code in view.",
    )
    DAMAGED = "사진이 손상되어 열 수 없습니다: {file}", "The photo is damaged or unreadable: {file}"
    TOO_LARGE = (
        "사진이 {most}메가픽셀을 넘습니다: {file}",
        "The photo is over {most} megapixels: {file}",
    )
    EMPTY_FOLDER = "폴더에 사진이 없습니다: {file}", "This folder holds no photos: {file}"
    BOUGHT_ONLINE = (
        "인터넷으로 산 복권에는 QR 코드가 없습니다. 화면의 글을 복사해 넣어 주세요.",
        "A ticket bought online has no code, so copy its text instead.",
    )
    NONE_FOUND = "{progress}{file}: 복권을 찾지 못했습니다.", "{progress}{file}: no slip found."
