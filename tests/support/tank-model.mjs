// The rules of Tank Change a second time, as plainly as possible, for the server to be compared with.
// A position is `{board, turn, tanks: [{side, at}]}`. A board of the catalogue goes by its rows, joined by `/`.
import { GIVE_UP, HINT, move, RESTART, UNDO } from './tank-actions.mjs';

const PLACES = {
  classic: ['b.b.b', '.o.o.', 'o.o.o', '.o.o.', 'o.o.o', '.o.o.', 'r.r.r'],
  dudeney: ['bbbb', 'oooo', 'oooo', 'oooo', 'rrrr'],
};
const DIRECTIONS = [-1, 1].flatMap((down) => [-1, 1].map((right) => [down, right]));
const UNDO_DEPTH = 100;

const placesOf = (board) => (PLACES[board] ??= board.split('/'));
const other = (side) => (side === 'blue' ? 'red' : 'blue');
const byCell = (a, b) => a[0] - b[0] || a[1] - b[1];
const byWay = (a, b) => byCell(a[0], b[0]) || byCell(a[1], b[1]);
const tankAt = ({ tanks }, cell) => tanks.find(({ at }) => byCell(at, cell) === 0);
const enemies = ({ tanks, turn }) => tanks.filter(({ side }) => side !== turn);

/** The places from a cell to the edge or a missing place, in each of the four directions. */
function rays({ board }, [row, col]) {
  return DIRECTIONS.map(([down, right]) => {
    const ray = [];
    for (let r = row + down, c = col + right; (placesOf(board)[r]?.[c] ?? '.') !== '.'; r += down, c += right)
      ray.push([r, c]);
    return ray;
  });
}

function reach(position, tank) {
  const cells = rays(position, tank.at).flatMap((ray) => {
    const blocked = ray.findIndex((cell) => tankAt(position, cell));
    return blocked < 0 ? ray : ray.slice(0, blocked);
  });
  return cells.sort(byCell);
}

function isExposed(position, [row, col]) {
  const places = placesOf(position.board);
  return enemies(position).some(({ at: [r, c] }) => {
    if (Math.abs(r - row) !== Math.abs(c - col)) return false;
    while (r !== row && places[r][c] !== '.') [r, c] = [r + Math.sign(row - r), c + Math.sign(col - c)];
    return r === row;
  });
}

/** Every drive of the side to move, lowest `from` first, then lowest `to`. */
function drives(position) {
  return position.tanks
    .filter(({ side }) => side === position.turn)
    .sort((a, b) => byCell(a.at, b.at))
    .flatMap((tank) => reach(position, tank).map((to) => move(tank.at, to)));
}

const safeMoves = (position) => drives(position).filter(({ to }) => !isExposed(position, to));

function after(position, { from, to }) {
  const tanks = position.tanks.map((tank) => (byCell(tank.at, from) ? tank : { ...tank, at: to }));
  return { board: position.board, turn: other(position.turn), tanks };
}

const isSolved = ({ board, tanks }) =>
  tanks.every(({ side, at }) => placesOf(board)[at[0]][at[1]] === other(side)[0]);

function statusOf(position) {
  if (isSolved(position)) return 'solved';
  return safeMoves(position).length > 0 ? 'playing' : 'stuck';
}

const keyOf = ({ turn, tanks }) => turn + tanks.map(({ side, at }) => side[0] + at[0] + at[1]).sort();

export function opening(board) {
  const home = (side) =>
    placesOf(board).flatMap((letters, row) =>
      [...letters].flatMap((letter, col) => (letter === side[0] ? [{ side, at: [row, col] }] : [])),
    );
  return { board, turn: 'blue', tanks: [...home('blue'), ...home('red')] };
}

const surveys = {};

/** Every reachable position of a board, with its `distance` from the goal if it has one. */
export function survey(board) {
  if (surveys[board]) return surveys[board];
  const nodes = new Map([[keyOf(opening(board)), { position: opening(board), sources: [] }]]);
  const queue = [];
  for (const node of nodes.values()) {
    if (isSolved(node.position)) {
      queue.push(Object.assign(node, { distance: 0 }));
      continue;
    }
    for (const position of safeMoves(node.position).map((step) => after(node.position, step))) {
      const key = keyOf(position);
      if (!nodes.has(key)) nodes.set(key, { position, sources: [] });
      nodes.get(key).sources.push(node);
    }
  }
  for (const { sources, distance } of queue) {
    for (const source of sources) {
      if (source.distance === undefined) queue.push(Object.assign(source, { distance: distance + 1 }));
    }
  }
  return (surveys[board] = nodes);
}

/** Moves to the goal; undefined for a position that is stuck or cannot be reached. */
export const distanceOf = (position) => survey(position.board).get(keyOf(position))?.distance;

const bestMove = (position) =>
  safeMoves(position).find((step) => distanceOf(after(position, step)) === distanceOf(position) - 1);

function solutionOf(position) {
  if (isSolved(position)) return [];
  const { from, to } = bestMove(position);
  return [{ from, to }, ...solutionOf(after(position, { from, to }))];
}

/** A state with its lines of fire sorted, since the protocol leaves their order open. */
export const normalized = (state) => ({ ...state, fire: [...state.fire].sort(byWay) });

/** A round between two people, from a position or from the first state that the server sent. */
export class TankModel {
  constructor({ board, places, puzzle, turn, tanks }) {
    this.level = puzzle && { board, puzzle };
    this.start = {
      board: puzzle ? places.join('/') : board,
      turn,
      tanks: tanks.map(({ side, at }) => ({ side, at })),
    };
    this.restart();
  }

  get status() {
    return this.gaveUp ? 'gave_up' : statusOf(this.position);
  }

  get isLive() {
    return ['playing', 'stuck'].includes(this.status);
  }

  bestMove = () => bestMove(this.position);
  safeMoves = () => safeMoves(this.position);
  drives = () => drives(this.position);

  /** Applies an action that the rules allow, and returns its events. */
  apply(action) {
    return this[action.kind](action);
  }

  move({ from, to }) {
    const { position } = this;
    const side = position.turn;
    const moved = { kind: 'tank_moved', side, from, to };
    if (isExposed(position, to)) {
      const isEnemy = (cell) => tankAt(position, cell)?.side === other(side);
      const by = rays(position, to).flatMap((ray) => ray.filter(isEnemy).slice(0, 1));
      const returned = { kind: 'tank_returned', side, from: to, to: from };
      return [moved, { kind: 'tank_shot', at: to, by: by.sort(byCell) }, returned];
    }
    this.history = [...this.history, { position, from, to }].slice(-UNDO_DEPTH);
    this.position = after(position, { from, to });
    this.moves += 1;
    const { status } = this;
    if (status === 'solved') return [moved, { kind: status, moves: this.moves, par: distanceOf(this.start) }];
    return status === 'stuck' ? [moved, { kind: status, side: other(side) }] : [moved];
  }

  hint() {
    return [{ ...this.bestMove(), kind: 'hint', left: distanceOf(this.position) }];
  }

  undo() {
    const { position, from, to } = this.history.pop();
    this.position = position;
    this.moves -= 1;
    return [{ kind: 'undone', side: position.turn, from: to, to: from }];
  }

  give_up() {
    this.gaveUp = true;
    return [{ kind: 'gave_up' }];
  }

  restart() {
    Object.assign(this, { position: this.start, history: [], moves: 0, gaveUp: false });
    return [{ kind: 'restarted' }];
  }

  /** The state that the server must show, normalized. */
  view() {
    const { position, status, isLive, moves, start } = this;
    const { board, turn } = position;
    const places = placesOf(board);
    const tanks = position.tanks.map((tank) => {
      const cells = status === 'playing' && tank.side === turn ? reach(position, tank) : [];
      const where = (exposed) => cells.filter((cell) => isExposed(position, cell) === exposed);
      return { ...tank, safe: where(false), exposed: where(true) };
    });
    const fire = (isLive ? enemies(position) : []).flatMap(({ at }) =>
      rays(position, at).flatMap((ray) => ray.slice(-1).map((end) => [at, end])),
    );
    return normalized({
      ...{
        board,
        ...this.level,
        rows: places.length,
        cols: places[0].length,
        places,
        par: distanceOf(start),
      },
      ...{ status, turn, moves, tanks, fire, can_undo: isLive && this.history.length > 0 },
      ...(this.gaveUp && { solution: { start: start.tanks, moves: solutionOf(start) } }),
    });
  }
}

/** An action that the rules allow now: mostly moves, and among them enough good ones to end rounds. */
export function randomAction(model, random) {
  const roll = random.below(100);
  if (!model.isLive) return RESTART;
  if (roll < 1) return random.pick([GIVE_UP, RESTART]);
  if (model.status === 'stuck' || (roll < 8 && model.history.length > 0)) return UNDO;
  if (roll < 15) return HINT;
  if (roll < 45) return model.bestMove();
  return random.pick(roll < 60 ? model.drives() : model.safeMoves());
}
