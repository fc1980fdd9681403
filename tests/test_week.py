"""The Korean buyer's page is played from Friday to Monday, and prints what it shows."""

import re
import shlex
import shutil
import subprocess
import sys
from doctest import ELLIPSIS, OutputChecker

from photos import photo
from support import ROOT, keep, result

PAGE = (ROOT / "docs/week.ko.md").read_text("utf-8")
TIMES = {
    "금요일": "2026-08-21 18:00",
    "토요일": "2026-08-22 21:30",
    "일요일": "2026-08-23 10:00",
    "월요일": "2026-08-24 12:00",
}
# One slip wins a fourth prize and a fifth, and the other nothing.
SLIPS = [
    "v=1238q021318273245q051117243041q010819263544q021321283843q040716253142" + "7070700001",
    "v=1238q030912273345q061421283943q011015293640q081120233441q051626313744" + "7070700002",
]
AT_A_TIME = """
import sys
from datetime import datetime
from bokbulbok.official import rounds
now = datetime.fromisoformat(sys.argv.pop(1)).replace(tzinfo=rounds.KOREA)
rounds.korean_time = lambda: now
from bokbulbok.cli import main
sys.exit(main())
"""


def week():
    """Yield each of the page's commands, what the page shows under it, and what it prints."""
    photo([f"http://m.dhlottery.co.kr/?{slip}" for slip in SLIPS]).save("slips.jpg")
    shutil.copy(ROOT / "docs/pool.xlsx", ".")
    for day, section in re.findall(r"(?ms)^## (.요일)(.*?)(?=^## |\Z)", PAGE):
        if day == "토요일":
            keep(result())
        for command, shown in re.findall(r"(?s)```console\n\$ (.*?)\n(.*?)```", section):
            arguments = [sys.executable, "-c", AT_A_TIME, TIMES[day], *shlex.split(command)[1:]]
            printed = subprocess.check_output(arguments, stderr=subprocess.STDOUT, encoding="utf-8")
            yield command, shown, printed


def test_each_command_prints_what_the_page_shows():
    played = list(week())
    assert len(played) == PAGE.count("$ bokbulbok")
    for command, shown, printed in played:
        assert OutputChecker().check_output(shown, printed, ELLIPSIS), f"{command}\n{printed}"


def test_its_crontab_is_the_manuals():
    [crontab] = re.findall(r"(?s)```crontab.*?```", PAGE)
    assert crontab in (ROOT / "docs/wallet.md").read_text("utf-8")
