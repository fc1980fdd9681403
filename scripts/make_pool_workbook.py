"""Write the manual's sample workbook for a pool: make_pool_workbook.py docs/pool.xlsx"""

import sys

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill

TICKETS = [
    ["회차", "번호1", "번호2", "번호3", "번호4", "번호5", "번호6"],
    [1237, 3, 9, 12, 27, 33, 45],
    [1237, 5, 11, 17, 24, 30, 41],
    [1237, 1, 8, 19, 26, 35, 44],
    [1237, 6, 14, 21, 28, 39, 43],
    [1237, 4, 7, 16, 25, 31, 42],
    [1238, 2, 13, 18, 27, 32, 45],
    [1238, 5, 11, 17, 24, 30, 41],
    [1238, 1, 8, 19, 26, 35, 44],
    [1238, 6, 14, 21, 28, 39, 43],
    [1238, 4, 7, 16, 25, 31, 42],
]
# The rounds ahead have their columns ready.
DUES = [
    ["이름", *(f"{round}회" for round in range(1237, 1243))],
    ["김민수", 2000, 2000],
    ["이지은", 1000, 2000],
    ["박철호", 1000, "미납"],
    ["최유리", 1000, 1000],
]

workbook = Workbook()
workbook.remove(workbook.active)
for name, rows, number_format in ("복권", TICKETS, "0"), ("회비", DUES, "#,##0"):
    sheet = workbook.create_sheet(name)
    for row in rows:
        sheet.append(row)
    sheet.freeze_panes = "B2"
    for cells in sheet.iter_rows():
        for cell in cells:
            cell.alignment, cell.number_format = Alignment("center"), number_format
    for cell in sheet[1]:
        cell.font, cell.fill = Font(bold=True), PatternFill("solid", fgColor="FFF2CC")
workbook.save(sys.argv[1])
