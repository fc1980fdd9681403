"""The manual's commands, output, links and names are real. Its Python runs as doctests."""

import re
import shlex
from doctest import ELLIPSIS, OutputChecker

import pytest

from bokbulbok.readers.reading import gather
from bokbulbok.readers.sources import from_text

from support import NOON, ROOT, keep, result, run

PAGES = {
    path: path.read_text("utf-8") for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
}
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)


def fenced(kind):
    """The manual's blocks of this kind. test_week.py runs those of the buyer's week."""
    texts = [text for path, text in PAGES.items() if path.name != "week.ko.md"]
    return [block for text in texts for block in re.findall(f"```{kind}\n(.*?)```", text, re.S)]


EXAMPLES = [each for block in fenced("console") for each in re.split(r"(?m)^\$ ", block)[1:]]
SYNOPSES = [each for block in fenced("text") for each in re.split(r"(?m)^bokbulbok ", block)[1:]]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.split()[1])
def test_examples_print_what_they_show(example):
    keep(result())
    command, *lines = example.splitlines(keepends=True)
    typed = "".join(line[2:] for line in lines if line.startswith("> "))
    shown = "".join(line for line in lines if not line.startswith("> "))
    done = run(*shlex.split(command)[1:], typed=typed)
    assert done.returncode == 0
    assert OutputChecker().check_output(shown, done.stdout, ELLIPSIS), done.stdout


@pytest.mark.parametrize("synopsis", SYNOPSES, ids=lambda synopsis: synopsis.split()[0])
def test_a_synopsis_has_exactly_the_commands_options(synopsis):
    usage = run(synopsis.split()[0], "--help").stdout.split("\n\n")[0]
    assert set(re.findall(r"--\w+", usage)) == {"--lang", *re.findall(r"--\w+", synopsis)}


@each_page
def test_links_and_make_targets_exist(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]+)#?([^)]*)\)", PAGES[page]):
        path = (page.parent / target).resolve()
        assert path.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", PAGES[path].lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
    assert all((page.parent / each).exists() for each in re.findall('src="(.*?)"', PAGES[page]))
    targets = re.search(r"\.PHONY:(.*)", (ROOT / "Makefile").read_text())[1].split()
    assert set(re.findall(r"(?m)(?:^|`)make ([\w-]+)", PAGES[page])) <= set(targets)


def test_each_form_of_ticket_is_read():
    table = PAGES[ROOT / "docs/tickets.md"].split("## One ticket")[1].split("\n\n")[1]
    tickets = {
        ticket
        for form in re.findall("`(.*?)`", table)
        for ticket in gather(from_text("", form, NOON)).tickets
    }
    assert tickets == {(3, 9, 12, 20, 33, 45), (2, 13, 18, 22, 32, 38)}
