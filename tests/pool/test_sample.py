"""The sample workbook, and what the manual shows of it."""

import re
import shlex
import subprocess
import sys

import openpyxl

from support import ROOT, keep, result, run

SAMPLE = ROOT / "docs/pool.xlsx"


def values(path):
    return {sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(path)}


def test_the_sample_is_what_its_script_makes():
    subprocess.run([sys.executable, ROOT / "scripts/make_pool_workbook.py", "new.xlsx"], check=True)
    assert values(SAMPLE) == values("new.xlsx")


def test_the_manuals_weekly_command_prints_what_it_shows(monkeypatch):
    keep(result())
    manual = (ROOT / "docs/pool.md").read_text("utf-8")
    command, shown = re.search(r"```sh\n(.*?)\n```\n\n```\n(.*?)```", manual, re.S).groups()
    monkeypatch.chdir(ROOT)
    done = run(*shlex.split(command)[1:])
    assert done.returncode == 0
    assert done.stdout.endswith(shown)
