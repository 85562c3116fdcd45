// Tank Change on the classic board, for the peers. The state is gridhall's, less `places`, `fire` and `can_undo`.
const ROWS = 7,
  COLS = 5;
const DIAGONALS = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];
const inside = (r, c) => r >= 0 && r < ROWS && c >= 0 && c < COLS;
const same = (a, b) => a[0] === b[0] && a[1] === b[1];

function listDestinations(state) {
  const taken = new Uint8Array(ROWS * COLS),
    covered = new Uint8Array(ROWS * COLS);
  for (const {
    side,
    at: [r, c],
  } of state.tanks) {
    taken[r * COLS + c] = 1;
    if (side === state.turn) continue;
    for (const [dr, dc] of DIAGONALS)
      for (let y = r + dr, x = c + dc; inside(y, x); y += dr, x += dc) covered[y * COLS + x] = 1;
  }
  for (const tank of state.tanks) {
    tank.safe = [];
    tank.exposed = [];
    if (tank.side !== state.turn || state.status !== 'playing') continue;
    for (const [dr, dc] of DIAGONALS)
      for (
        let y = tank.at[0] + dr, x = tank.at[1] + dc;
        inside(y, x) && !taken[y * COLS + x];
        y += dr, x += dc
      )
        (covered[y * COLS + x] ? tank.exposed : tank.safe).push([y, x]);
  }
  return state;
}

export function start() {
  const row = (side, r) => [0, 2, 4].map((c) => ({ side, at: [r, c] }));
  return listDestinations({
    board: 'classic',
    rows: ROWS,
    cols: COLS,
    par: 18,
    status: 'playing',
    turn: 'blue',
    moves: 0,
    tanks: [...row('blue', 0), ...row('red', 6)],
  });
}

/** Applies a move in place and returns its events, or null when it is not legal. */
export function move(state, side, from, to) {
  const tank = state.tanks.find((t) => t.side === side && same(t.at, from));
  if (side !== state.turn || !tank?.safe.some((p) => same(p, to))) return null;
  tank.at = to;
  state.moves++;
  state.turn = side === 'blue' ? 'red' : 'blue';
  if (state.tanks.every((t) => t.at[0] === (t.side === 'blue' ? ROWS - 1 : 0))) state.status = 'solved';
  listDestinations(state);
  return [{ kind: 'tank_moved', side, from, to }];
}

/** Carries out an action on `room`, which is `{state, seq}`, and gives its update; or null if it is not legal. */
export function act(room, side, { kind, from, to }) {
  if (kind === 'restart') room.state = start();
  const events = kind === 'restart' ? [{ kind: 'restarted' }] : move(room.state, side, from, to);
  return events && { type: 'update', seq: ++room.seq, events, state: room.state };
}
