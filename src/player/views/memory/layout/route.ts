/**
 * Finds arrows by A* over the squares of the grid. Squares under a box are not entered, unless an
 * arrow begins or ends deep inside one; all else that makes a picture hard to read is merely expensive.
 */
import { Grid, type Wanted } from "./grid.ts";
import { UNIT, type Point, type Rect, type Side } from "./metrics.ts";
import { Queue } from "./queue.ts";

const SIDES: Side[] = ["right", "down", "left", "up"];
const DX = [1, 0, -1, 0];
const DY = [0, 1, 0, -1];

const COST = {
  square: 10,
  bend: 45,
  besideBox: 14,
  /** Arrows to different boxes are hard to follow in neighbouring lanes. */
  besideArrow: 12,
  crossing: 135,
  sharing: 300,
  /** Aliases may share a lane when they must, since they end at the same box. */
  sharingWithAlias: 40,
  /** Turning in the last square leaves no room for the head. */
  lateTurn: 250,
  /** By the direction in which the arrow points. */
  arrival: [0, 5, 130, 30],
  /** A head next to another arrow's tail reads as one line. */
  nearExit: 120,
  besideHead: 70,
  /** An arrow that ends away from an array's start would seem to mean one element. */
  atElement: 260,
  throughBox: 400,
};

const UNREACHED = 0x7fffffff;

/** By move: a square times four, plus a direction. Searches share them, and leave them as found. */
interface Tables {
  best: Int32Array;
  came: Int32Array;
  done: Uint8Array;
}

/** The cheapest way into box number `goal`, as moves. */
function search(grid: Grid, wanted: Wanted, goal: number, { best, came, done }: Tables): number[] {
  const { columns, rows, owner, lanes, besideBox } = grid;
  const left = wanted.target.x / UNIT;
  const top = wanted.target.y / UNIT;
  const right = left + wanted.target.width / UNIT - 1;
  const bottom = top + wanted.target.height / UNIT - 1;
  const queue = new Queue();
  const reached: number[] = [];
  const moves: number[] = [];

  const isGoal = (box: number): boolean => box === goal;
  const isOther = (box: number): boolean => box !== goal && box !== 0;
  const flanks = (square: number, way: number, matches: typeof isGoal): boolean =>
    matches(grid.flank(square, way, 1)) || matches(grid.flank(square, way, -1));

  function offer(move: number, cost: number, previous: number): void {
    if (cost >= best[move]) return;
    reached.push(move);
    best[move] = cost;
    came[move] = previous;
    const column = (move >> 2) % columns;
    const row = ((move >> 2) - column) / columns;
    const across = Math.max(left - column, column - right, 0);
    const down = Math.max(top - row, row - bottom, 0);
    queue.push((cost + (across + down) * COST.square) * best.length + move);
  }

  for (const exit of wanted.exits) {
    const way = SIDES.indexOf(exit);
    const square = grid.exitSquare(wanted, way);
    if (square >= 0) offer(square * 4 + way, 0, -1);
  }
  for (let item = queue.pop(); item !== undefined; item = queue.pop()) {
    const move = item % best.length;
    if (done[move]) continue;
    done[move] = 1;
    const square = move >> 2;
    if (owner[square] === goal) {
      for (let at = move; at >= 0; at = came[at]) moves.push(at);
      break;
    }
    for (let way = 0; way < 4; way++) {
      const column = (square % columns) + DX[way];
      const row = Math.floor(square / columns) + DY[way];
      if ((way ^ 2) === (move & 3) || column < 0 || column >= columns || row < 0 || row >= rows)
        continue;
      const next = row * columns + column;
      const turns = way !== (move & 3);
      let cost = best[move] + COST.square + (turns ? COST.bend : 0);
      if (owner[next] === goal) {
        const atCorner =
          way & 1 ? column === left || column === right : row === top || row === bottom;
        const arrival = wanted.pointsBack && way === 2 ? 0 : way;
        if (wanted.toList && row > top + (arrival === 0 ? 6 : 1)) cost += COST.atElement;
        if (grid.nearExit[square]) cost += COST.nearExit;
        if (flanks(square, way, isGoal)) cost += COST.besideHead;
        cost +=
          COST.arrival[arrival] + (turns ? COST.lateTurn : 0) + (atCorner ? 2 * COST.bend : 0);
      } else if (owner[next]) {
        if (!wanted.isDeep) continue;
        cost += COST.throughBox;
      } else {
        const along = lanes[next * 2 + (way & 1)];
        if (along) cost += along === goal ? COST.sharingWithAlias : COST.sharing;
        if (lanes[next * 2 + 1 - (way & 1)]) cost += COST.crossing;
        if (flanks(next, way, isOther)) cost += COST.besideArrow;
        if (besideBox[next]) cost += COST.besideBox;
      }
      offer(next * 4 + way, cost, move);
    }
  }
  for (const move of reached) {
    best[move] = UNREACHED;
    done[move] = 0;
  }
  return moves.reverse();
}

/** The corners of each arrow, from its dot to the edge of its target. Short ones choose first. */
export function route(arrows: Wanted[], boxes: Rect[], width: number, height: number): Point[][] {
  const grid = new Grid(boxes, width, height);
  const length = grid.owner.length * 4;
  const tables = {
    best: new Int32Array(length).fill(UNREACHED),
    came: new Int32Array(length),
    done: new Uint8Array(length),
  };
  const goalOf = (arrow: Wanted): number => boxes.indexOf(arrow.target) + 1;
  const reach = ({ from, target }: Wanted): number =>
    Math.abs(target.x - from.x) + Math.abs(target.y + UNIT - from.y);

  // An arrow must find its ways out clear, whoever is routed before it.
  for (const arrow of arrows) {
    for (const exit of arrow.exits) {
      grid.reserve(arrow, SIDES.indexOf(exit), goalOf(arrow));
    }
  }

  const paths = new Map<Wanted, Point[]>();
  for (const arrow of arrows.toSorted((a, b) => reach(a) - reach(b))) {
    const moves = search(grid, arrow, goalOf(arrow), tables);
    const points = [arrow.from];
    moves.forEach((move, index) => {
      const centre = grid.centre(move >> 2);
      const way = move & 3;
      const next = moves[index + 1];
      if (next === undefined) {
        points.push({ x: centre.x - (DX[way] * UNIT) / 2, y: centre.y - (DY[way] * UNIT) / 2 });
        return;
      }
      grid.lanes[(move >> 2) * 2 + (way & 1)] = goalOf(arrow);
      grid.lanes[(move >> 2) * 2 + (next & 1)] = goalOf(arrow);
      if ((next & 3) !== way) points.push(centre);
    });
    paths.set(arrow, points);
  }
  return arrows.map((arrow) => paths.get(arrow) ?? []);
}
