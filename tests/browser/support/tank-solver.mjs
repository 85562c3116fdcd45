// Solves any board of Tank Change by a plain search, so that no test depends on what the catalogue holds.

const WAYS = [-1, 1].flatMap((down) => [-1, 1].map((across) => [down, across]));
const OTHER = { blue: 'red', red: 'blue' };

/** A shortest way from that state to the goal, each move as [from, to]. */
export function solve({ places, tanks, turn }) {
  const letterAt = ([row, col]) => places[row]?.[col] ?? '.';
  const isHome = ({ side, at }) => letterAt(at) === OTHER[side][0];
  const holds = (some, cell) => some.some(({ at }) => at[0] === cell[0] && at[1] === cell[1]);
  const diagonals = ([row, col]) =>
    WAYS.map(([down, across]) => {
      const cells = [];
      for (let n = 1; letterAt([row + n * down, col + n * across]) !== '.'; n++)
        cells.push([row + n * down, col + n * across]);
      return cells;
    });

  const seen = new Set();
  const queue = [{ tanks, turn, moves: [] }];
  for (const { tanks: now, turn: side, moves } of queue) {
    if (now.every(isHome)) return moves;
    const enemies = now.filter((tank) => tank.side !== side);
    for (const mover of now.filter((tank) => tank.side === side)) {
      for (const line of diagonals(mover.at)) {
        for (const to of line) {
          if (holds(now, to)) break;
          if (diagonals(to).some((sight) => sight.some((cell) => holds(enemies, cell)))) continue;
          const next = now.map((tank) => (tank === mover ? { side, at: to } : tank));
          const key = side + next.map((tank) => tank.side + tank.at).sort();
          if (seen.has(key)) continue;
          seen.add(key);
          queue.push({ tanks: next, turn: OTHER[side], moves: [...moves, [mover.at, to]] });
        }
      }
    }
  }
  throw new Error('there is no way to the goal');
}

/** The same as actions, for a client with both seats. */
export const winningMoves = (state) => solve(state).map(([from, to]) => ({ kind: 'move', from, to }));
