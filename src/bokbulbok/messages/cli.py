from bokbulbok.messages import Message


class HelpText(Message):
    """Help is printed as written, so each line must fit 80 columns beside its option."""

    PROGRAM = (
        "복불복: 다리 건너기와 로또 6/45",
        "bokbulbok, the luck of the draw: bridge crossing and Lotto 6/45",
    )
    COMMANDS = "명령", "commands"
    EXAMPLES = "예시:", "examples:"
    VERSION = "버전을 보여 줍니다", "show the version"
    LANG = "언어: ko(한국어, 기본값) 또는 en(영어)", "language: ko (Korean, the default) or en"
    SEED = "시드가 같으면 같은 결과가 나옵니다", "the same seed gives the same result"

    PLAY = "전체 화면으로 게임을 합니다", "play in full screen"
    PAGE = "바로 열 화면: bridge, lotto, check, wallet", "open bridge, lotto, check or wallet"
    LENGTH = "이 길이의 다리를 바로 시작합니다 (3~20)", "start a bridge of this length, 3 to 20"
    BRIDGE = "다리 건너기 게임을 합니다", "play bridge crossing"
    RANDOMS = (
        "무작위 대신 쓸 값 (1은 위 칸, 0은 아래 칸)",
        "values to use instead of chance (1 is up, 0 is down)",
    )
    LOTTO = "로또 게임을 합니다", "play Lotto 6/45"
    PICKED = "직접 고른 번호를 적은 파일 (한 줄에 한 게임)", "tickets picked by hand, one a line"

    JSON = "결과를 JSON으로 출력합니다", "print the result as JSON"
    TICKETS = (
        "번호 6개, QR 링크, 파일, 사진, 폴더 또는 -(표준 입력)",
        "six numbers, a QR link, a file, a photo, a folder, or -",
    )
    OFFLINE = "아무것도 내려받지 않습니다", "download nothing"
    CHECK = "실제 추첨 결과로 당첨을 확인합니다", "check tickets against real draws"
    ROUNDS = (
        "확인할 회차 (기본값: 복권의 회차 또는 latest)",
        "the rounds (default: a ticket's own, or latest)",
    )
    ONLY = (
        "이 회차의 복권만 골라 확인합니다 (latest는 최근 회차)",
        "just the tickets of these rounds, or of the latest",
    )
    DUES_SHEET = (
        "똑같이 나누려면 --split 5처럼 인원수를 적습니다.\n"
        "낸 돈대로 나누려면 '회비' 시트에 이렇게 적어 주세요 (예시: docs/pool.xlsx).\n"
        "  이름,1238회,1239회\n  가,2000,2000\n  나,미납,4000",
        "For equal shares, give the number of people, as in --split 5.\n"
        "To divide by dues, keep a sheet named 'dues', as docs/pool.xlsx does:\n"
        "  name,Round 1238,Round 1239\n  Kim,2000,2000\n  Lee,unpaid,4000",
    )
    SPLIT = (
        "당첨금을 인원수나 회비(파일이나 글)대로 나눕니다",
        "divide among 5 people, or by dues: a file, or text",
    )
    BRIEF = "단체방에 올릴 짧은 글로 보여 줍니다", "print a short post for a group chat"
    WINNING = "실제 회차 대신 쓸 당첨 번호", "winning numbers to use instead of a real draw"
    BONUS = "--winning 옵션과 함께 쓰는 보너스 번호", "the bonus number that goes with --winning"

    WALLET = "산 복권을 보관하고 당첨을 알려 줍니다", "keep your slips, and be told what they won"
    NEW = "아직 알리지 않은 소식만 보여 줍니다", "print only the news that you have not had yet"
    NOTIFY = (
        "새 소식을 BOKBULBOK_NOTIFY에 적은 곳으로 보냅니다",
        "send the news to the URLs in BOKBULBOK_NOTIFY",
    )
    ADD = "복권을 지갑에 넣습니다", "keep slips"
    BOUGHT_FOR = (
        "회차가 없는 번호의 회차 (기본값: 판매 중인 회차)",
        "for tickets with no round (default: the one on sale)",
    )
    AGAIN = "이미 있는 게임도 한 번 더 넣습니다", "add games even if they are already there"
    LIST = "지갑의 복권을 모두 보여 줍니다", "list every slip"
    CLAIM = "당첨금을 받았다고 표시합니다", "mark slips as cashed"
    UNDO = "받았다는 표시를 지웁니다", "take the mark off again"
    REMOVE = "복권을 지갑에서 지웁니다", "forget slips"
    IDS = "wallet list 명령에 나오는 관리 번호", "a slip's id, as wallet list shows it"

    DRAWS = "추첨 결과를 저장하고 보여 줍니다", "store and show real draws"
    UPDATE = "동행복권에서 모든 회차를 내려받습니다", "download every round from the operator"
    IMPORT = "추첨 결과를 파일에서 가져오거나 직접 입력합니다", "import or type draws"
    HISTORIES = (
        "엑셀, CSV, JSON 파일 또는 한 회차 (N 자리에 번호)",
        "an Excel, CSV or JSON file, or a draw (N is a ball)",
    )
    REPLACE = "전에 가져온 결과와 다르면 이 파일을 따릅니다", "overwrite an earlier import"
    SHOW = "저장된 추첨 결과를 보여 줍니다", "show stored draws"
    SHOWN = "볼 회차 (기본값: 최근 회차)", "the rounds (default: the latest)"
    REMOVE_DRAWS = "직접 입력했거나 가져온 추첨 결과를 지웁니다", "delete typed or imported draws"
    DRAWS_TO_REMOVE = "지울 회차", "the rounds to delete"

    ODDS = "당첨 확률을 정확히 계산합니다", "count your exact chances"
    SPREAD = "서로 덜 겹치는 번호를 고릅니다", "choose tickets that overlap little"
    COUNT = "게임 수 (1~130)", "how many tickets, 1 to 130"
    SIMULATE = "수십 년 동안 매주 사면 어떻게 될지 봅니다", "simulate years of weekly buying"
    WEEKLY = "매주 쓰는 금액 (기본값: %(default)s)", "the amount each week (default: %(default)s)"
    YEARS = "구매 기간(년) (기본값: %(default)s)", "how many years (default: %(default)s)"
    LIVES = "모의실험 인원 (기본값: %(default)s)", "how many lives (default: %(default)s)"


class MisuseText(Message):
    HALF_A_DRAW = (
        "--winning 옵션과 --bonus 옵션은 함께 써야 합니다.",
        "--winning and --bonus go together.",
    )
    LENGTH_WITHOUT_BRIDGE = (
        "--length 옵션은 다리 건너기에서만 쓸 수 있습니다.",
        "--length is only for the bridge.",
    )
    BAD_ID = "관리 번호는 3처럼 숫자로 입력해야 합니다.", "A slip's id is a number, such as 3."
    NOT_TOGETHER = (
        "--{one} 옵션과 --{other} 옵션은 함께 쓸 수 없습니다.",
        "--{one} cannot be used with --{other}.",
    )


class UsageText(Message):
    """Wrong use, and argparse's own words. For those, the English is what argparse looks up."""

    USAGE = "사용법: ", "usage: "
    POSITIONALS = "인자", "positional arguments"
    OPTIONS = "옵션", "options"
    HELP = "도움말을 보여 줍니다", "show this help message and exit"
    ARGUMENT = "%(argument_name)s: %(message)s", "argument %(argument_name)s: %(message)s"
    UNRECOGNIZED = "알 수 없는 인자입니다: %s", "unrecognized arguments: %s"
    REQUIRED = "다음 인자가 필요합니다: %s", "the following arguments are required: %s"
    EXPECTED_ONE = "값이 하나 필요합니다.", "expected one argument"
    TAKES_NO_VALUE = "값을 받지 않는 옵션입니다: %r", "ignored explicit argument %r"
    INVALID_CHOICE = (
        "%(value)r 대신 다음 중 하나를 입력해 주세요: %(choices)s",
        "invalid choice: %(value)r (choose from %(choices)s)",
    )
    MAYBE_MEANT = (
        "%(value)r 대신 다음 중 하나를 입력해 주세요: %(choices)s",
        "invalid choice: %(value)r, maybe you meant %(closest)r? (choose from %(choices)s)",
    )


class ExitText(Message):
    CANNOT_WRITE = "결과를 출력하지 못했습니다. ({code})", "Cannot write the output ({code})."
    NEEDS_TERMINAL = (
        "전체 화면 모드는 터미널에서만 실행할 수 있습니다.",
        "The full-screen mode needs a terminal.",
    )
    USE_CONSOLE = (
        "터미널 없이 하려면: bokbulbok bridge 또는 bokbulbok lotto",
        "Without one, run: bokbulbok bridge or bokbulbok lotto",
    )
