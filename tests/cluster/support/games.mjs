// Rooms of all three games, in which visitors play on through whatever happens.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { RESTART } from '../../support/actions.mjs';
import { replayedState } from '../../support/command.mjs';
import { PAUSE, RESUME, steer } from '../../support/driller-actions.mjs';
import { seeded } from '../../support/random.mjs';
import { battle, END_TURN } from '../../support/srpg-actions.mjs';
import { move, UNDO } from '../../support/tank-actions.mjs';
import { eventually } from '../../support/wait.mjs';
import { findings, readStored } from './checker.mjs';
import { History } from './history.mjs';
import { Visitor } from './visitor.mjs';

export const SEED = Number(process.env.GRIDHALL_SEED ?? 1);

/** Each gives an action that the rules allow. It is drawn afresh each time, so that a fork would show. */
const CHOICES = {
  tank({ status, tanks }, random) {
    if (status !== 'playing') return status === 'stuck' ? UNDO : RESTART;
    return random.pick(
      tanks.flatMap(({ at, safe, exposed }) => [...safe, ...exposed].map((to) => move(at, to))),
    );
  },
  srpg({ status, units }, random) {
    if (status !== 'playing') return RESTART;
    const moves = units.flatMap(({ id, range = [] }) =>
      range.map(({ at }) => ({ kind: 'move', unit: id, to: at })),
    );
    return moves.length && random.below(8) ? random.pick(moves) : END_TURN;
  },
  driller({ status }, random) {
    if (status !== 'playing') return status === 'paused' ? RESUME : RESTART;
    return random.below(100) ? steer(random.pick(['down', 'down', 'left', 'right', null])) : RESTART;
  },
};

const ROOMS = [
  { game: 'tank', seatings: [['blue'], ['red']] },
  { game: 'tank', seatings: [['blue', 'red']], options: { board: 'dudeney' } },
  { game: 'srpg', seatings: [['player']], options: battle(1) },
  { game: 'srpg', seatings: [['player']], options: battle(2) },
  { game: 'driller', seatings: [['player']] },
  { game: 'driller', seatings: [['player']] },
];
const LONGEST_THOUGHT_MS = 120;

/** A room with its players and a spectator. */
class Game {
  #isOver = false;

  constructor(url, history, seatings, random) {
    const visitors = [...seatings, []].map((seats) => new Visitor(url, history, seats));
    Object.assign(this, { history, random, visitors, room: history.room });
    this.staying = visitors.map((visitor) => visitor.stay());
    this.playing = visitors.slice(0, -1).map((player) => this.#play(player));
  }

  async #play(player) {
    const { game } = this.history;
    let unanswered;
    while (!this.#isOver) {
      await sleep(this.random.below(LONGEST_THOUGHT_MS));
      if (!player.view) continue;
      const { seq, state } = player.view;
      if (game === 'tank' && !player.seats.includes(state.turn) && !unanswered) continue;
      const fresh = () => [CHOICES[game](state, this.random), game === 'driller' ? undefined : seq];
      const attempt = unanswered ?? fresh();
      const isAnswered = await player.act(...attempt);
      // As the web client does, it may send a move again, with the seq that it first had.
      unanswered = !isAnswered && game !== 'driller' && this.random.below(2) ? attempt : undefined;
    }
  }

  /** Waits until so many more actions are confirmed, and every visitor is back. */
  async untilPlayed(count) {
    const target = this.history.confirmed.length + count;
    const isDone = () => this.history.confirmed.length >= target && this.visitors.every(({ view }) => view);
    await eventually(isDone, `play in the ${this.history.game} room ${this.room}`);
  }

  /** Ends play, with Driller's clock stopped and all of it stored. */
  async finish() {
    this.#isOver = true;
    await Promise.all(this.playing);
    const [player] = this.visitors;
    await eventually(async () => {
      if (this.history.game === 'driller' && player.view?.state.status === 'playing') await player.act(PAUSE);
      return player.view && (this.history.game !== 'driller' || player.view.state.status !== 'playing');
    }, 'the last action');
  }

  async leave() {
    this.#isOver = true;
    for (const visitor of this.visitors) visitor.leave();
    await Promise.all(this.staying);
  }
}

export class Games {
  all = [];

  async #open(hall) {
    const random = seeded(SEED);
    for (const { game, seatings, options } of ROOMS) {
      const history = new History(await hall.createRoom(options, { game }), game);
      this.all.push(new Game(hall.url, history, seatings, seeded(random.below(2 ** 32))));
    }
    await this.untilPlayed(5);
  }

  untilPlayed(count) {
    return Promise.all(this.all.map((game) => game.untilPlayed(count)));
  }

  /** Plays before, during and after `trouble(games)`. */
  static async play(hall, trouble) {
    const games = new Games();
    try {
      await games.#open(hall);
      await trouble(games);
      await games.untilPlayed(5);
      await Promise.all(games.all.map((game) => game.finish()));
    } finally {
      await Promise.all(games.all.map((game) => game.leave()));
    }
    return games;
  }

  /** The same through a cluster's HAProxy, and checks all that was seen. */
  static async playThrough(cluster, trouble) {
    const games = await Games.play(cluster.hall, trouble);
    // What is read next comes from the database, not from a node's memory.
    await Promise.all(cluster.nodes.map((node) => node.stop()));
    const { hall } = await cluster.a.start();
    for (const { history } of games.all) {
      const stored = await readStored(hall, history.room);
      assert.deepEqual(findings(history, stored), [], `seed ${SEED}, ${history.game} room ${history.room}`);
      assert.deepEqual(await replayedState(stored.rounds.at(-1)), stored.view.state);
    }
    return games;
  }

  get summary() {
    const total = (count) => this.all.reduce((sum, { history }) => sum + count(history), 0);
    const confirmed = total((history) => history.confirmed.length);
    const unanswered = total(({ attempts }) => attempts.filter(({ answer }) => !answer).length);
    const joins = total(({ connections }) => connections.filter(({ views }) => views.length).length);
    return `seed ${SEED}: ${confirmed} actions confirmed, ${unanswered} unanswered, ${joins} welcomes`;
  }
}
