"""A pool's dues, and its winnings divided by them.

A wrong share looks just like a right one, so each cell is used, known to be harmless, or refused.
We list what is harmless and ask about the rest. `reading.read_dues` takes these steps:

1. `entries` says what each row is, with `layouts`, `syntax` and `names`.
2. The members' rows are added up as `dues.Dues`.
3. `other_cells` and `odd_amounts` find whatever could change a share.
4. Any such doubt is refused, with the table that `correction` prints.

`settlement.settle` then divides the winnings.
"""
