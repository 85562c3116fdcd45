// Driller's rules for a single stage, written apart from the server's, as plainly as possible: it runs
// every tick in full, and keeps nothing that it can work out again.
const WIDTH = 7;
const FULL_AIR = 30_000;
const AIR_UNIT = 6000;
const AIR_RATE = 10;
const STEP_TICKS = 12;
const FALL_TICKS = 24;
const SHAKE_TICKS = 60;
const OUT_TICKS = 120;
const BONUS = 5000;
const OFFSETS = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] };
const AT_REST = { release: null, lastFall: null, fallen: false, chain: 0 };

export const DIRECTIONS = Object.keys(OFFSETS);

const isStill = (block) => block?.since === null;
const isFalling = (block) => Boolean(block) && !isStill(block);
const cellOf = ({ row, col }) => [row, col];
const byCell = (a, b) => a[0] - b[0] || a[1] - b[1];

/** A list of `{[name]: time, cells}`, one for each time that the blocks have. */
function batches(blocks, name, timeOf) {
  return [...new Set(blocks.map(timeOf))].map((time) => ({
    [name]: time,
    cells: blocks.filter((block) => timeOf(block) === time).map(cellOf),
  }));
}

/** An update with its lists sorted, since the protocol leaves their order open. */
export function normalized({ events = [], state }) {
  const sortCells = (item) => {
    if (!item.cells) return item;
    const lettered = item.cells.map((cell, index) => [...cell, item.letters?.[index]]).sort(byCell);
    const letters = 'letters' in item && { letters: lettered.map((cell) => cell[2]).join('') };
    return { ...item, cells: lettered.map((cell) => cell.slice(0, 2)), ...letters };
  };
  const shaking = state.shaking.map(sortCells).sort((a, b) => a.until - b.until);
  const falling = state.falling.map(sortCells).sort((a, b) => a.since - b.since);
  const cracked = [...state.cracked].sort((a, b) => byCell(a.at, b.at));
  return { events: events.map(sortCells), state: { ...state, shaking, falling, cracked } };
}

export class DrillerModel {
  status = 'paused';
  tick = 0;
  score = 0;
  lives = 5;
  air = FULL_AIR;
  climbs = 2;
  busy = null;
  out = null;
  held = null;
  taps = [];
  events = [];
  /** The names of the rarer rules that have come into play. */
  met = new Set();

  constructor(field) {
    this.grid = field.map((line, row) =>
      [...line].map((letter, col) => {
        if (letter === '@') this.at = [row, col];
        if ('.@'.includes(letter)) return null;
        return { letter, row, col, since: null, hits: 0, ...AT_REST };
      }),
    );
    this.#settle([]);
  }

  get isOver() {
    return ['won', 'lost'].includes(this.status);
  }

  /** Applies an action that changes something, and gives its events. */
  apply({ kind, dir }) {
    this.events = [];
    if (kind === 'steer') {
      this.held = dir;
      if (dir && this.taps.length < 2) this.taps.push(dir);
    } else if (kind === 'resume') {
      this.status = 'playing';
      this.#emit('resumed');
    } else {
      Object.assign(this, { status: 'paused', held: null, taps: [] });
      this.#emit('paused');
    }
    return this.events;
  }

  /** Runs the next tick, and gives its events. */
  runTick() {
    this.events = [];
    this.tick += 1;
    const hadAir = this.air > AIR_UNIT;
    this.#movePlayer();
    if (this.isOver) return this.events;
    const arrived = this.#arrive();
    const crusher = arrived.find((block) => !this.out && block === this.#blockAt(...this.at));
    if (crusher?.letter === 'o') this.#collect(crusher, 'catching a capsule');
    this.#settle(arrived);
    const isCrushed = crusher && crusher.letter !== 'o';
    if (!this.out && !isCrushed) this.air = Math.max(0, this.air - AIR_RATE);
    if (hadAir && this.air <= AIR_UNIT) this.#emit('low_air');
    if (isCrushed) this.#die('crushed');
    else if (!this.out && this.air === 0) this.#die('air');
    return this.events;
  }

  view() {
    const top = Math.max(0, this.at[0] - 8);
    const rows = this.grid.slice(top, this.at[0] + 13);
    const blocks = rows.flat().filter(Boolean);
    const supported = this.#supported(this.#groups());
    const loose = blocks.filter((block) => isStill(block) && !supported.has(block));
    const freeAt = this.busy?.until ?? this.tick + 1;
    const outcome = (dir) => (this.out || this.isOver ? 'nothing' : this.#outcome(dir, freeAt));
    const { status, tick, score, lives, air, busy, out } = this;
    return {
      ...{ status, tick, score, lives, air, busy, out, top },
      ...{ stage: 1, stages: 1, height: this.grid.length, air_rate: AIR_RATE },
      depth: this.at[0] + (status === 'won' ? 1 : 0),
      danger: air <= AIR_UNIT,
      player: { at: this.at, climbs: this.climbs },
      next: Object.fromEntries(DIRECTIONS.map((dir) => [dir, outcome(dir)])),
      rows: rows.map((row) => row.map((block) => block?.letter ?? '.').join('')),
      shaking: batches(loose, 'until', (block) => block.lastFall ?? block.release),
      falling: batches(blocks.filter(isFalling), 'since', (block) => block.since),
      cracked: blocks.filter(({ hits }) => hits).map((block) => ({ at: cellOf(block), hits: block.hits })),
    };
  }

  #emit(kind, fields) {
    this.events.push({ kind, tick: this.tick, ...fields });
  }

  #emitBlocks(kind, blocks, fields) {
    if (blocks.length === 0 && kind !== 'revival') return;
    const letters = blocks.map(({ letter }) => letter).join('');
    this.#emit(kind, { cells: blocks.map(cellOf), letters, ...fields });
  }

  // The shaft

  #blockAt(row, col) {
    return this.grid[row]?.[col] ?? null;
  }

  #below({ row, col }) {
    return this.#blockAt(row + 1, col);
  }

  #blocks() {
    const blocks = [];
    for (const row of this.grid) for (const block of row) if (block) blocks.push(block);
    return blocks;
  }

  #remove(blocks, points = 0) {
    for (const { row, col } of blocks) this.grid[row][col] = null;
    this.score += points * blocks.length;
  }

  #groupOf(first) {
    const group = [first];
    for (const { row, col, letter } of group) {
      for (const dir of letter === 'o' ? [] : DIRECTIONS) {
        const other = this.#blockAt(row + OFFSETS[dir][0], col + OFFSETS[dir][1]);
        if (isStill(other) && other.letter === letter && !group.includes(other)) group.push(other);
      }
    }
    return group;
  }

  /** The groups, roughly from the bottom up. */
  #groups() {
    const [groups, seen] = [[], new Set()];
    for (const block of this.#blocks().filter(isStill).reverse()) {
      if (seen.has(block)) continue;
      groups.push(this.#groupOf(block));
      groups.at(-1).forEach((member) => seen.add(member));
    }
    return groups;
  }

  /** The blocks of the supported groups. */
  #supported(groups) {
    const supported = new Set();
    const stands = (block) => block.row === this.grid.length - 1 || supported.has(this.#below(block));
    for (let known = -1; known < supported.size;) {
      known = supported.size;
      for (const group of groups) if (group.some(stands)) group.forEach((block) => supported.add(block));
    }
    return supported;
  }

  // Step 1: the player

  #target(dir) {
    return [this.at[0] + OFFSETS[dir][0], this.at[1] + OFFSETS[dir][1]];
  }

  #isAboutToBeReached([row, col], tick) {
    const above = this.#blockAt(row - 1, col);
    return isFalling(above) && above.letter !== 'o' && above.since + FALL_TICKS < tick + STEP_TICKS;
  }

  #outcome(dir, tick) {
    const [row, col] = this.#target(dir);
    const block = this.#blockAt(row, col);
    if (dir === 'up' && this.climbs === 0) return 'nothing';
    if (row === this.grid.length) return 'clear';
    if (row < 0 || col < 0 || col >= WIDTH) return 'nothing';
    if (this.#isAboutToBeReached([row, col], tick)) return 'nothing';
    if (!block || block.letter === 'o') return 'step';
    if (isFalling(block)) return 'nothing';
    return block.letter === 'x' && block.hits < 4 ? 'hit' : 'step';
  }

  #movePlayer() {
    if (this.out?.until === this.tick) this.#revive();
    if (this.busy?.until === this.tick) this.busy = null;
    const dir = this.out || this.busy ? null : (this.taps.shift() ?? this.held);
    if (!dir) return;
    const [outcome, to] = [this.#outcome(dir, this.tick), this.#target(dir)];
    if (this.#isAboutToBeReached(to, this.tick)) this.met.add('a step refused under a falling block');
    if (outcome === 'clear') this.#win();
    if (outcome !== 'step' && outcome !== 'hit') return;

    this.busy = { with: outcome, dir, since: this.tick, until: this.tick + STEP_TICKS };
    const block = this.#blockAt(...to);
    if (block?.letter === 'x') this.#emit('hit', { dir, at: to, hits: ++block.hits, ticks: STEP_TICKS });
    if (outcome === 'hit') return;
    if (block && block.letter !== 'o') this.#drill(block);
    this.#emit('step', { dir, from: this.at, to, ticks: STEP_TICKS });
    this.at = to;
    if (dir === 'up') this.climbs -= 1;
    if (dir === 'down') this.climbs = 2;
    if (block?.letter === 'o')
      this.#collect(block, `stepping to a ${isStill(block) ? 'still' : 'falling'} capsule`);
  }

  #drill(block) {
    const blocks = block.letter === 'x' ? [block] : this.#groupOf(block);
    this.#remove(blocks, 10);
    this.#emitBlocks('drilled', blocks);
    if (block.letter !== 'x') return;
    this.air = Math.max(0, this.air - AIR_UNIT);
    this.met.add('a fifth hit');
  }

  #collect(capsule, how) {
    this.#remove([capsule]);
    this.air = Math.min(FULL_AIR, this.air + AIR_UNIT);
    this.#emit('capsule', { at: cellOf(capsule) });
    this.met.add(how);
  }

  #revive() {
    const cleared = this.#blocks().filter(
      ({ row, col }) => row <= this.at[0] && Math.abs(col - this.at[1]) <= 1,
    );
    this.#remove(cleared);
    Object.assign(this, { out: null, taps: [], air: FULL_AIR, climbs: 2 });
    this.#emitBlocks('revival', cleared);
    this.met.add('a revival');
  }

  #die(cause) {
    this.lives -= 1;
    this.out = { cause, since: this.tick, until: this.tick + OUT_TICKS };
    this.#emit('death', { cause, at: this.at, ticks: OUT_TICKS });
    this.met.add(`death: ${cause}`);
    if (this.lives === 0) this.#end('lost');
  }

  #win() {
    this.score += BONUS;
    this.#emit('stage_clear', { stage: 1, bonus: BONUS, ticks: 0 });
    this.#end('won');
  }

  #end(status) {
    this.status = status;
    this.score += BONUS * this.lives;
    this.#emit('end', { status, bonus: BONUS * this.lives });
    this.met.add(status);
  }

  // Step 2: arrivals

  #arrive() {
    const arrived = this.#blocks().filter(({ since }) => since === this.tick - FALL_TICKS);
    this.#remove(arrived);
    for (const block of arrived) {
      Object.assign(block, { row: block.row + 1, since: null, fallen: true });
      this.grid[block.row][block.col] = block;
      if (block.hits) this.met.add('a cracked block falling');
    }
    return arrived;
  }

  // Step 3: settling

  #settle(arrived) {
    let groups = this.#groups();
    let supported = this.#supported(groups);
    const vanishes = (group) =>
      supported.has(group[0]) && group.length >= 4 && group.some(({ fallen }) => fallen);
    const vanished = groups.filter(vanishes).flat();
    const chain = Math.max(0, ...vanished.map((block) => block.chain + 1));
    for (const block of supported) Object.assign(block, AT_REST);
    if (vanished.length > 0) {
      this.#remove(vanished, 30);
      groups = this.#groups();
      supported = this.#supported(groups);
    }

    const loose = groups.filter((group) => !supported.has(group[0]));
    const loosened = loose.flat().filter(({ release }) => release === null);
    for (const block of loosened) {
      Object.assign(block, { chain, release: this.tick + (block.letter === 'o' ? 0 : SHAKE_TICKS) });
    }
    const falling = this.#fallingNow(loose);
    for (const block of falling) block.since = block.lastFall = this.tick;

    const landed = arrived.filter((block) => isStill(block) && block === this.#blockAt(...cellOf(block)));
    const shaking = loosened.filter(({ letter }) => letter !== 'o');
    this.#emitBlocks('landed', landed);
    this.#emitBlocks('vanished', vanished, { chain });
    this.#emitBlocks('shaking', shaking, { ticks: SHAKE_TICKS });
    this.#emitBlocks('falling', falling, { ticks: FALL_TICKS });

    const hangs = (block) => supported.has(block) && block.row < this.grid.length - 1 && !this.#below(block);
    const sticks = (block) => hangs(block) && this.#groupOf(block).some((other) => !arrived.includes(other));
    if (landed.some(sticks)) this.met.add('sticking');
    if (chain > 1) this.met.add('a chain');
    if (vanished.some(({ letter }) => letter === 'x')) this.met.add('hard blocks vanishing');
  }

  #fallingNow(loose) {
    let ready = loose.filter((group) => group.every(({ release }) => release <= this.tick));
    for (;;) {
      const blocks = new Set(ready.flat());
      const isHeld = (block) => isStill(this.#below(block)) && !blocks.has(this.#below(block));
      const free = ready.filter((group) => !group.some(isHeld));
      if (free.length === ready.length) break;
      this.met.add('waiting for a block below');
      ready = free;
    }
    const liesOn = (upper, lower) =>
      upper !== lower && upper.some((block) => lower.includes(this.#below(block)));
    if (ready.some((a) => ready.some((b) => liesOn(a, b) && liesOn(b, a)))) this.met.add('a hook');
    return ready.flat();
  }
}
