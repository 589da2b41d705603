"""Times ms-toollib's probabilities. Reads a JSON list of positions, and prints a list of milliseconds."""

import json
import sys
import time

import ms_toollib

COVERED = 10


def milliseconds(position):
    header, *rows = position.split()
    board = [[int(symbol) if symbol.isdigit() else COVERED for symbol in row] for row in rows]
    start = time.perf_counter()
    ms_toollib.cal_probability_onboard(board, int(header.split("x")[2]))
    return 1000 * (time.perf_counter() - start)


runs = int(sys.argv[1])
print(json.dumps([min(milliseconds(position) for _ in range(runs)) for position in json.load(sys.stdin)]))
