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
    SEED = "시드가 같으면 같은 결과가 나옵니다", "the same seed gives the same game"

    BRIDGE = "다리 건너기 게임을 합니다", "play bridge crossing"
    RANDOMS = (
        "무작위 대신 쓸 값 (1은 위 칸, 0은 아래 칸)",
        "values to use instead of chance (1 is up, 0 is down)",
    )
    LOTTO = "로또 게임을 합니다", "play Lotto 6/45"
    PICKED = "직접 고른 번호가 든 파일 (한 줄에 한 게임)", "tickets picked by hand, one a line"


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
    CANNOT_WRITE = (
        "결과를 출력하지 못했습니다. ({code})",
        "The output could not be written. ({code})",
    )
