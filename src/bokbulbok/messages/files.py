from bokbulbok.messages import Message


class FileText(Message):
    STANDARD_INPUT = "표준 입력", "standard input"
    ITEM = "{file} {number}번째 항목", "{file}, item {number}"
    LINE = "{file} {line}번째 줄", "{file}, line {line}"
    SHEET_ROW = "{file} '{sheet}' 시트 {line}행", "{file}, sheet '{sheet}', row {line}"
    QUOTE = "{place}: {text}", "{place}: {text}"

    NOT_FOUND = "파일을 찾을 수 없습니다: {file}", "There is no such file: {file}"
    IS_FOLDER = "파일이 아니라 폴더입니다: {file}", "This is a folder, not a file: {file}"
    UNREADABLE = "파일을 읽을 수 없습니다: {file} ({code})", "Cannot read {file} ({code})."
    TOO_LARGE = "파일이 {most}MB를 넘습니다: {file}", "The file is over {most} MB: {file}"
    UNPACKS_TOO_LARGE = (
        "압축을 풀면 {most}MB를 넘는 엑셀 파일입니다: {file}",
        "The workbook unpacks to over {most} MB: {file}",
    )
    TOO_MANY_CELLS = (
        "표가 {most:,}칸을 넘습니다: {file}",
        "The table spans over {most:,} cells: {file}",
    )
    BAD_WORKBOOK = (
        "손상됐거나 암호가 걸렸거나 엑셀 파일이 아니어서 열 수 없습니다: {file}",
        "The file is damaged, locked with a password, or not an Excel workbook: {file}",
    )
    BAD_ENCODING = (
        "UTF-8, UTF-16, cp949 중 어느 것으로도 읽을 수 없는 파일입니다: {file}",
        "The file is not text in UTF-8, UTF-16 or cp949: {file}",
    )
    CELL_TOO_LONG = (
        "한 칸이 너무 깁니다. 닫지 않은 따옴표가 있는지 확인해 주세요.",
        "A cell is too long. Look for a quotation mark that is never closed.",
    )


class TicketText(Message):
    ASK_FIRST = (
        "로또 번호 6개나 QR 링크를 입력해 주세요.",
        "Enter a ticket's six numbers, or a QR link.",
    )
    ASK_NEXT = (
        "더 있으면 이어서 입력하고, 없으면 엔터를 눌러 주세요.",
        "Enter another, or an empty line to finish.",
    )
    ARGUMENT = "{number}번째 인자", "argument {number}"
    SKIPPED = "제목으로 보고 건너뜁니다. {quote}", "Skipped as a title: {quote}"
    SKIPPED_MORE = "그 밖에 {count:,}줄을 더 건너뜁니다.", "Skipped {count:,} more."

    NONE_FOUND = "로또 번호를 찾지 못했습니다: {file}", "No tickets were found in {file}."
    TOO_MANY = (
        "한 번에 {most:,}게임까지만 읽을 수 있습니다.",
        "At most {most:,} tickets can be read at once.",
    )
    TOO_MANY_TITLES = (
        "{most:,}줄이 넘도록 로또 번호가 나오지 않습니다.",
        "Over {most:,} rows pass without a ticket.",
    )
    EXPLAIN_COLUMNS = (
        "순번 같은 열이 있다면 첫 줄에 열 이름을 적어 주세요. (예: 순번,이름,번호1,...,번호6)",
        "If a column holds something else, add a header such as No,name,n1,...,n6.",
    )
    SEPARATE_NAME = (
        "이름 뒤에 번호가 붙어 있다면 사이에 쉼표를 넣어 주세요.",
        "If a number has run into the name, put a comma between them.",
    )
    TOTAL_ROW = (
        "합계 줄은 로또 번호가 아닙니다. 이 줄을 지워 주세요.",
        "A row of totals is not a ticket. Please remove it.",
    )
    NUMBERS_IN_NAME = (
        "이름 칸에 로또 번호가 들어 있습니다. 따옴표와 열 순서를 확인해 주세요.",
        "A name holds a ticket's numbers. Check the quotation marks and the columns.",
    )
    BAD_LINK = (
        "QR 링크가 잘렸거나 형식이 맞지 않습니다. 링크 전체를 다시 복사해 주세요.",
        "The QR link is cut short or malformed. Please copy the whole link again.",
    )
    PENSION_LINK = (
        "연금복권의 QR 링크입니다. 로또 6/45만 확인할 수 있습니다.",
        "This QR link is for the pension lottery. Only Lotto 6/45 can be checked.",
    )
    LINK_AND_NUMBERS = (
        "QR 링크와 번호가 한 줄에 함께 있습니다. 줄을 나눠 주세요.",
        "A QR link and numbers share a line. Please give each its own.",
    )
    LINK_GAME = "QR 링크의 {slot} 게임: {numbers}", "game {slot} of the QR link: {numbers}"
    BAD_ROUND = (
        "회차는 1부터 9999 사이의 숫자여야 합니다.",
        "A round must be a number from 1 to 9999.",
    )
    BAD_RANGE = (
        "회차는 1238, 1000-1238, all 중 한 가지 꼴로 입력해야 합니다.",
        "Give a round as 1238, a range as 1000-1238, or all.",
    )
