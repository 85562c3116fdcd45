// One room's story, decided by the tests' own rules, against which all that the server says is checked.
// The action for each seq is fixed before it is sent, so a resend is the same action, and a move that is
// lost, changed or applied twice shows as a difference.
import assert from 'node:assert/strict';
import { RESTART, UNDO } from './tank-actions.mjs';
import { normalized, randomAction, TankModel } from './tank-model.mjs';

/** Between two people, only actions that need no consent make an update of their own. */
function actionWithoutConsent(model, random) {
  if (!model.isLive) return RESTART;
  if (model.status === 'stuck') return UNDO;
  return random.below(2) ? model.bestMove() : random.pick(model.drives());
}

export class Ledger {
  /** The highest seq that any client has heard of. */
  heard = 0;

  constructor(firstState, random, { hotseat }) {
    this.model = new TankModel(firstState);
    this.choose = () => (hotseat ? randomAction : actionWithoutConsent)(this.model, random);
    /** By seq: the action that leads there, and the update that it must cause. */
    this.steps = [{ round: 1, state: this.model.view() }];
  }

  /** The step that leads to `seq`, decided now if it is the next one. */
  step(seq) {
    if (seq === this.steps.length) {
      const [seat, action] = [this.model.position.turn, this.choose()];
      const round = this.steps.at(-1).round + (action === RESTART ? 1 : 0);
      this.steps.push({ seat, action, round, events: this.model.apply(action), state: this.model.view() });
    }
    return this.steps[seq];
  }

  /** Checks an update, or a welcome. */
  witness({ seq, round, events, state }) {
    const step = this.steps[seq];
    assert.ok(step, `applied twice: seq ${seq} is past the last action sent`);
    assert.deepEqual(
      { round, events, state: normalized(state) },
      { round: step.round, events: events && step.events, state: step.state },
      `changed: seq ${seq} is not what its action gives`,
    );
    this.heard = Math.max(this.heard, seq);
  }

  /** Checks the room as it is found after a restart. */
  rejoin(welcome) {
    assert.ok(
      welcome.seq >= this.heard,
      `lost: seq ${this.heard} was heard of, and the room is at ${welcome.seq}`,
    );
    this.witness(welcome);
  }

  /** Checks the replay file of a round, while the room stands at the last seq heard of. */
  checkReplay(round, { log }) {
    const steps = this.steps.slice(1, this.heard + 1).filter((step) => step.round === round);
    assert.deepEqual(
      log.map(({ action }) => action),
      steps.map(({ action }) => action).filter((action) => action !== RESTART),
      `the log of round ${round} is not what was played`,
    );
  }
}
