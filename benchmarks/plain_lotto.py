"""The baseline: the Lotto game's work done the plain way."""

import random
from collections import Counter


def main():
    tickets = [sorted(random.sample(range(1, 46), 6)) for _ in range(int(input()) // 1000)]
    for ticket in tickets:
        print(ticket)
    winning = set(map(int, input().split(",")))
    bonus = int(input())
    print(Counter((len(winning.intersection(ticket)), bonus in ticket) for ticket in tickets))


main()
