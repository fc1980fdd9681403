import importlib
import pkgutil
import re
from string import Formatter

import pytest

from bokbulbok import messages
from bokbulbok.messages import Language, Message, word
from bokbulbok.messages.draws import SourceText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.official.results import Source

from support import HANGUL, ROOT

for module in pkgutil.iter_modules(messages.__path__):
    importlib.import_module(f"bokbulbok.messages.{module.name}")
SUBJECTS = Message.__subclasses__()


def facts(template):
    return {name.partition(".")[0] for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("subject", SUBJECTS)
def test_both_languages_take_the_same_facts_and_english_has_no_hangul(subject):
    for message in subject:
        korean, english = message.value
        assert facts(korean) == facts(english), message
        assert not HANGUL.search(english), message


@pytest.mark.parametrize("subject", SUBJECTS)
def test_no_korean_particle_depends_on_how_a_fact_is_read(subject):
    for message in subject:
        assert not re.search(r"\}(은|는|이|가|을|를|과|와|으?로)(\s|$)", message.value[0]), message


def test_every_message_is_used():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "src").rglob("*.py"))
    page = "".join(path.read_text("utf-8") for path in (ROOT / "web/src").rglob("*.ts*"))
    page += (ROOT / "web/vite.config.ts").read_text("utf-8")
    used = set(re.findall(r"\w+Text\.\w+", source))
    labels = re.findall(r'["\.]([A-Z_]+)\b', page)
    kinds = "PageText", "PlayLabel", "EntryLabel"
    used |= {f"{kind}.{name}" for kind in kinds for name in labels}
    used |= {str(SourceText[source.name]) for source in Source}
    # argparse's words are looked up by their English, not by name.
    named = {str(each) for kind in SUBJECTS if kind.__name__ != "UsageText" for each in kind}
    assert named - used == set()


def test_english_plurals():
    assert word(LottoText.BOUGHT(count=1), Language.ENGLISH) == "You bought 1 ticket."
    assert word(LottoText.BOUGHT(count=2), Language.ENGLISH) == "You bought 2 tickets."


def test_only_the_terminals_front_ends_name_a_command_or_an_option():
    source = ROOT / "src/bokbulbok"
    below = "web", "reports", "actions", "readers", "wallet", "official"
    code = "".join(
        path.read_text("utf-8") for name in below for path in (source / name).rglob("*.py")
    )
    used = set(re.findall(r"\w+Text\.\w+", code))
    naming = {
        str(each)
        for kind in SUBJECTS
        for each in kind
        if re.search(r"--\w|: bokbulbok ", each.value[1])
    }
    assert len(naming) > 10
    assert used & naming == set()
