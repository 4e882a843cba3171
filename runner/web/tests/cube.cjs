// A plain solver for day 22, part 2, on the layout of real inputs. The tests plant faults in it.
const fs = require("node:fs");

const [map, path] = fs.readFileSync(`${__dirname}/data/22.txt`, "utf8").split("\n\n");
const rows = map.split("\n");

function wrap(row, column, facing) {
  const [down, across] = [Math.floor(row / 50), Math.floor(column / 50)];
  if (facing === 0)
    return [
      [149 - row, 99, 2],
      [49, row + 50, 3],
      [149 - row, 149, 2],
      [149, row - 100, 3],
    ][down];
  if (facing === 1)
    return [
      [0, column + 100, 1],
      [column + 100, 49, 2],
      [column - 50, 99, 2],
    ][across];
  if (facing === 2)
    return [
      [149 - row, 0, 0],
      [100, row - 50, 1],
      [149 - row, 50, 0],
      [0, row - 100, 1],
    ][down];
  return [
    [column + 50, 50, 0],
    [column + 100, 0, 0],
    [199, column - 100, 3],
  ][across];
}

let [row, column, facing] = [0, rows[0].indexOf("."), 0];
for (const token of path.match(/\d+|[LR]/g)) {
  if (token === "L" || token === "R") facing = (facing + (token === "R" ? 1 : 3)) % 4;
  for (let step = 0; step < Number(token); step++) {
    let next = [row + [0, 1, 0, -1][facing], column + [1, 0, -1, 0][facing], facing];
    if ((rows[next[0]]?.[next[1]] ?? " ") === " ") next = wrap(row, column, facing);
    if (rows[next[0]][next[1]] === "#") break;
    [row, column, facing] = next;
  }
}
console.log("Part 2:", 1000 * (row + 1) + 4 * (column + 1) + facing);
