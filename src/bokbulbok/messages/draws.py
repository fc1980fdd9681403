from bokbulbok.messages import Message


class StoreText(Message):
    SAVED = (
        "{added:,}개 회차를 새로 저장하고, {changed:,}개 회차를 갱신했습니다.",
        "Added {added:,} {added:round/rounds} and updated {changed:,}.",
    )
    STORED = "저장된 회차: {rounds}", "Stored rounds: {rounds}"
    EMPTY = "저장된 회차가 없습니다.", "No rounds are stored."
    NOT_STORED = "{rounds}회는 저장되어 있지 않습니다.", "Not stored: round {rounds}."
    REMOVED = "{rounds}회 추첨 결과를 지웠습니다.", "Deleted the draw of round {rounds}."
    NOTHING_TO_REMOVE = (
        "{rounds}회에는 직접 입력했거나 파일에서 가져온 결과가 없습니다.",
        "Round {rounds} has no draw that was typed or imported.",
    )
    STILL_KNOWN = (
        "{rounds}회는 다른 출처의 결과가 남아 있습니다.",
        "Round {rounds} still has a result from another source.",
    )

    NEWER = (
        "더 새로운 버전에서 만든 저장 파일이어서 열지 않았습니다: {path}",
        "The data file is from a newer version, and was left untouched: {path}",
    )
    UPGRADE = "프로그램을 최신 버전으로 바꿔 주세요.", "Upgrade bokbulbok to open it."
    DAMAGED = (
        "저장 파일이 손상되어 열지 않았습니다: {path}",
        "The data file is damaged, and was left untouched: {path}",
    )
    MOVE_IT = (
        "지갑도 이 파일에 들어 있으니 지우지 마세요. 옮겨 두면 빈 지갑으로 새로 시작합니다.",
        "Your wallet is in it, so keep it. Moving it away starts afresh, with an empty wallet.",
    )
    UNUSABLE = (
        "저장 파일을 사용할 수 없습니다: {path} ({code})",
        "The data file cannot be used: {path} ({code})",
    )
    WAITING = (
        "다른 프로그램이 저장 파일을 쓰고 있어 기다립니다. 그만두려면 Ctrl-C를 누르세요.",
        "Waiting for another program to let go of the data file. Ctrl-C stops.",
    )
    LOCKED = (
        "다른 프로그램이 저장 파일을 잠그고 있습니다: {path}",
        "Another program has locked the data file: {path}",
    )
    CLOSE_IT = (
        "그 프로그램을 끝낸 뒤 다시 실행해 주세요. 저장된 내용은 그대로입니다.",
        "Close that program and try again. Nothing was changed.",
    )
    CHECK_DISK = (
        "남은 디스크 공간과 폴더 권한을 확인해 주세요. 저장된 내용은 그대로입니다.",
        "Check the free disk space and the folder's permissions. Nothing was changed.",
    )


class ServiceText(Message):
    DOWNLOADING = "추첨 결과를 내려받는 중... {seconds}초", "Downloading draws... {seconds} s"
    UNAVAILABLE = (
        "동행복권 서비스를 이용할 수 없습니다. ({cause})",
        "The operator's service is unavailable ({cause}).",
    )
    NO_CONNECTION = "연결 실패", "the connection failed"
    TOO_SLOW = "응답 시간 초과", "it timed out"
    TOO_LARGE = "응답이 {most}MB를 넘음", "the reply is over {most} MB"
    NOT_UNDERSTOOD = "추첨 결과가 아닌 응답", "the reply is not a list of draws"
    IMPOSSIBLE = "{round}회 당첨금이 규정과 다름", "a prize of round {round} is against the rules"
    CONTRADICTS = "{round}회가 이미 아는 결과와 다름", "it contradicts the known round {round}"
    MIRROR_TOO = (
        "{reason} 비공식 사이트에서도 받지 못했습니다. ({cause})",
        "{reason} The unofficial mirror failed too ({cause}).",
    )
    MIRRORED = (
        "{rounds}회 결과는 동행복권이 아닌 비공식 사이트에서 받았습니다.",
        "The result of round {rounds} came from an unofficial mirror, not from the operator.",
    )
    STILL_MISSING = (
        "추첨은 끝났지만 아직 결과를 받지 못한 회차: {rounds}",
        "Round {rounds} has been drawn, and is still missing.",
    )
    ASKED_LATELY = (
        "얼마 전에도 받지 못해서 이번에는 다시 시도하지 않았습니다.",
        "A recent attempt did not get it, so none was made this time.",
    )
    BAD_CERTIFICATES = (
        "인증서 설정이 잘못되어 내려받지 못했습니다. 확인할 환경 변수: {names}",
        "The certificate setting is wrong, so nothing was downloaded. Check {names}.",
    )
    UNTRUSTED = (
        "서버의 인증서를 확인하지 못했습니다. 컴퓨터의 시계와 환경 변수를 확인해 주세요: {names}",
        "The server's certificate could not be verified. Check the clock, and {names}.",
    )
    BAD_PROXY = (
        "프록시 설정이 잘못되어 내려받지 못했습니다. 확인할 환경 변수: {names}",
        "The proxy setting is wrong, so nothing was downloaded. Check {names}.",
    )
    SOCKS = (
        "SOCKS 프록시를 쓰려면 socksio 패키지가 있어야 합니다. 확인할 환경 변수: {names}",
        "A SOCKS proxy needs the socksio package. Install it, or change {names}.",
    )
    THROUGH_PROXY = (
        "프록시를 거쳐 내려받지 못했습니다. ({cause}) 확인할 환경 변수: {names}",
        "The download through the proxy failed ({cause}). Check {names}.",
    )
    LACKS_ROUND = "동행복권 서비스에도 없는 회차입니다.", "The operator's service did not have it."
    OFFLINE = "오프라인 모드여서 내려받지 않았습니다.", "Nothing is downloaded in offline mode."
    GET_BY_HAND = (
        "추첨 결과 파일을 받을 곳: https://www.dhlottery.co.kr/lt645/result",
        "Download a history from https://www.dhlottery.co.kr/lt645/result",
    )


class HistoryText(Message):
    NO_DRAWS = "추첨 결과를 찾지 못했습니다: {file}", "No draws were found in {file}."
    SEEN = "파일에 있는 열 이름: {headings}", "The headings or keys that it has: {headings}"
    NEEDS_HEADER = (
        "열 이름은 예를 들어 이렇게 적어 주세요: 회차,번호1,번호2,번호3,번호4,번호5,번호6,보너스",
        "Rows under this header line are read: round,n1,n2,n3,n4,n5,n6,bonus",
    )
    TYPED = "직접 입력한 번호", "what was typed"
    NOT_TYPED_SO = (
        '"회차 N N N N N N + N" 형식으로, 회차와 번호 6개와 보너스를 숫자로 적어 주세요: {text}',
        'Write "ROUND N N N N N N + N" in figures: the round, six numbers, the bonus. Not: {text}',
    )
    NOT_A_DRAW = "회차나 당첨 번호가 빠져 있습니다.", "The round or the numbers are missing."
    NO_BONUS = (
        "보너스 번호가 없는 파일은 가져올 수 없습니다.",
        "A history without bonus numbers cannot be imported.",
    )
    COLUMN_TWICE = "뜻이 같은 열이 둘 있습니다.", "Two columns mean the same thing."
    ROW_TOO_WIDE = "열 이름보다 값이 많습니다.", "The row has more cells than the header."
    BAD_PRIZE = "당첨금을 읽을 수 없습니다: {text}", "This prize is not an exact amount: {text}"
    NOT_THE_FIXED = (
        "{round}회 {place}등 당첨금은 {fixed:,}원으로 정해져 있는데 {won:,}원으로 적혀 있습니다.",
        "In round {round} the prize of rank {place} is fixed at {fixed:,} won, not {won:,}.",
    )
    ROUND_TWICE = (
        "{round}회가 서로 다른 내용으로 두 번 나옵니다.",
        "Round {round} appears twice, with different results.",
    )
    REPEATED = (
        "{rounds}회에서 이웃한 회차끼리 번호 7개가 똑같아 아무것도 가져오지 않았습니다: {file}",
        "Nothing was imported: with {file}, neighbours among rounds {rounds} have the same balls.",
    )
    WRONG_WEEK = (
        "다른 주의 번호를 적은 것은 아닌지 확인해 주세요.",
        "Check whether a round was given another week's draw.",
    )
    FUTURE = (
        "아직 추첨하지 않은 {rounds}회가 들어 있습니다: {file}",
        "Round {rounds} is not drawn yet, but is in {file}.",
    )
    UNREAD = (
        "{file}에서 금액으로 보이지만 읽지 않은 열: {columns}",
        "These columns of {file} look like money, and were not read: {columns}",
    )
    OVERRULED = (
        "더 믿을 만한 결과와 달라서 아무것도 가져오지 않았습니다: {file}",
        "Nothing was imported: {file} contradicts a better source.",
    )
    IF_THAT_IS_WRONG = (
        "저장된 결과가 틀렸다면 맞는 추첨 결과 파일을 가져와 바로잡을 수 있습니다.",
        "If the stored result is the wrong one, importing a file with the right draw corrects it.",
    )
    DIFFERS = "{source}의 결과와 다른 회차: {rounds}", "Round {rounds} differs (source: {source})."
    CONTRADICTS = (
        "{rounds}회가 전에 가져온 결과와 달라서 아무것도 가져오지 않았습니다: {file}",
        "Nothing was imported: {file} contradicts an earlier import of round {rounds}.",
    )


class SourceText(Message):
    """Each `Source` is worded by the member of the same name."""

    FROM = "출처: {source}", "Source: {source}"
    MARK = " [{source}]", " [{source}]"
    OPERATOR = "동행복권", "the operator"
    BUILT_IN = "프로그램 내장 자료", "the built-in draws"
    IMPORTED = "가져온 파일", "an imported file"
    MIRROR = "비공식 사이트", "unofficial mirror"
    TYPED = "직접 입력", "typed by hand"
    WAS_TYPED = (
        "{rounds}회 결과는 동행복권에서 받은 것이 아니라 직접 입력한 번호입니다.",
        "The result of round {rounds} was typed by hand, and is not from the operator.",
    )
