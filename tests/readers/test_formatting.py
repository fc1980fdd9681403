"""Rows that are hidden or struck through, as spreadsheets save them."""

import io
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font

from bokbulbok.readers.files.sheets import text_sheet, workbook_sheets

from support import as_file, xls, xlsx

ROWS = [["가", 1], ["나", 2], [], ["다", 3]]


def marked(content):
    """For each sheet, the hidden rows' names and the struck cells' texts."""
    sheets = [list(sheet.rows) for sheet in workbook_sheets(as_file(content))]
    return [
        (
            [row.cells[0] for row in rows if row.is_hidden],
            [row.cells[at] for row in rows for at in sorted(row.struck)],
        )
        for rows in sheets
    ]


def opened():
    return openpyxl.load_workbook(io.BytesIO(xlsx(ROWS, ROWS)))


def saved(book):
    book.save(content := io.BytesIO())
    return content.getvalue()


def edited(content, *changes):
    """The archive with each (part, pattern, replacement) applied."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    for part, pattern, replacement in changes:
        parts[part], count = re.subn(pattern, replacement, parts.get(part, ""))
        assert count
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return packed.getvalue()


def test_hidden_rows_and_struck_cells_belong_to_their_own_sheet():
    book = opened()
    first, second = book.worksheets
    first.row_dimensions[4].hidden = first.column_dimensions["B"].hidden = True
    first["A1"].font = Font(bold=True, strike=False)
    second["B2"].font = second["A4"].font = second["C1"].font = Font(strike=True)
    assert marked(saved(book)) == [(["다"], []), ([], ["2", "다"])]


def test_part_of_a_cells_own_text_is_struck():
    book = opened()
    book.active["A2"] = CellRichText(TextBlock(InlineFont(strike=True), "나"), "라")
    assert marked(saved(book)) == [([], ["나라"]), ([], [])]


def test_part_of_a_shared_text_is_struck():
    texts = "<sst><si><t>가</t></si><si><r><rPr><strike/></rPr><t>나</t></r></si></sst>"
    changes = [
        ("xl/sharedStrings.xml", "^$", texts),
        ("xl/worksheets/sheet1.xml", '"inlineStr"><is><t>가</t></is>', '"s"><v>0</v>'),
        ("xl/worksheets/sheet1.xml", '"inlineStr"><is><t>나</t></is>', '"s"><v>1</v>'),
    ]
    assert marked(edited(xlsx(ROWS), *changes)) == [([], ["나"])]


def test_cells_without_addresses_and_a_row_of_no_height():
    book = opened()
    book.active["B2"].font = Font(strike=True)
    part = "xl/worksheets/sheet1.xml"
    changes = (part, r' r="([AB]\d|[12])"', ""), (part, ' r="4"', ' r="4" ht="0"')
    assert marked(edited(saved(book), *changes))[0] == (["다"], ["2"])


def test_styles_that_are_not_read():
    book = opened()
    book.active.conditional_formatting.add("A1:B4", FormulaRule(["$B1=2"], font=Font(strike=True)))
    sheets = [*workbook_sheets(as_file(saved(book))), *workbook_sheets(as_file(xls(ROWS)))]
    sheets += [text_sheet("a", "<table><tr><td>가</table>"), text_sheet("a", "가,1")]
    assert [sheet.has_unread_styles for sheet in sheets] == [True, False, True, True, False]


STYLES = """<office:automatic-styles>
<style:style style:name="cut"><style:text-properties style:text-line-through-style="solid"/>
</style:style><style:style style:name="child" style:parent-style-name="cut"/>
<style:style style:name="kept" style:parent-style-name="cut">
<style:text-properties style:text-line-through-style="none"/></style:style>
</office:automatic-styles><office:body>"""


def ods(column="", row="", cell="", text="나"):
    """Two rows of one cell. The first is plain, and the arguments format the second."""
    table = (
        f'<table:table table:name="S"><table:table-column {column}/>'
        '<table:table-row><table:table-cell table:style-name="kept" office:value-type="string">'
        "<text:p>가</text:p></table:table-cell></table:table-row>"
        f'<table:table-row {row}><table:table-cell {cell} office:value-type="string">'
        f"<text:p>{text}</text:p></table:table-cell></table:table-row></table:table>"
    )
    return edited(
        Path(__file__).with_name("files").joinpath("pool.ods").read_bytes(),
        ("content.xml", "<table:table .*</table:table>", table),
        ("content.xml", "<office:body>", STYLES),
    )


@pytest.mark.parametrize(
    ("formatting", "hidden", "struck"),
    [
        ({}, [], []),
        ({"row": 'table:visibility="collapse"'}, ["나"], []),
        ({"row": 'table:visibility="filter" table:number-rows-repeated="2"'}, ["나", "나"], []),
        ({"cell": 'table:style-name="cut"'}, [], ["나"]),
        ({"cell": 'table:style-name="child"'}, [], ["나"]),
        ({"row": 'table:default-cell-style-name="cut"'}, [], ["나"]),
        ({"column": 'table:default-cell-style-name="cut"'}, [], ["나"]),
        ({"text": '<text:span text:style-name="cut">나</text:span>라'}, [], ["나라"]),
    ],
)
def test_an_ods(formatting, hidden, struck):
    assert marked(ods(**formatting)) == [(hidden, struck)]
