# A plain solver for day 17, part 1. The tests plant faults in it.
from pathlib import Path

jets = (Path(__file__).parent.parent / "inputs" / "17.txt").read_text().strip()
ROCKS = [
    [(0, 0), (1, 0), (2, 0), (3, 0)],
    [(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)],
    [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)],
    [(0, 0), (0, 1), (0, 2), (0, 3)],
    [(0, 0), (1, 0), (0, 1), (1, 1)],
]
filled = set()
height = jet = 0


def fits(cells):
    return all(0 <= x < 7 and y >= 0 and (x, y) not in filled for x, y in cells)


for number in range(2022):
    rock = [(x + 2, y + height + 3) for x, y in ROCKS[number % 5]]
    while True:
        push = 1 if jets[jet % len(jets)] == ">" else -1
        jet += 1
        if fits(pushed := [(x + push, y) for x, y in rock]):
            rock = pushed
        if not fits(fallen := [(x, y - 1) for x, y in rock]):
            break
        rock = fallen
    filled.update(rock)
    height = max(height, *(y + 1 for _, y in rock))
print("Part 1:", height)
