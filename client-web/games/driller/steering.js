// Takes the player's direction to the server, and lets the figure answer it at once.
import { Hands } from './hands.js';
import { Pad } from './pad.js';

/** @import { Reply } from '../../net/connection.js' */
/** @import { Session } from '../../play/session.js' */
/** @import { Direction } from './model.js' */
/** @import { Scene } from './scene.js' */

/**
 * @typedef {object} SteeringListener
 * @property {() => Scene | undefined} steered the scene of the shaft that takes steers now, if one does
 * @property {() => void} pressed a button of the pad was
 * @property {(code?: string) => void} refused the server may now hold a direction that the player does not
 */

export class Steering {
  hands = new Hands(() => {
    this.send();
    this.pad.render();
  });
  /** @type {Pad} */
  pad;
  #session;
  #listener;

  /**
   * @param {Session} session
   * @param {SteeringListener} listener
   */
  constructor(session, listener) {
    this.#session = session;
    this.#listener = listener;
    this.pad = new Pad(this.hands, listener.pressed);
  }

  /** Sends the direction that is held, or that none is. */
  async send() {
    const [scene, dir] = [this.#listener.steered(), this.hands.direction];
    if (!scene) return;
    const confirm = scene.steered(dir);
    const { code, tick } = await timed(this.#session.actNow({ kind: 'steer', dir }), scene);
    if (tick === undefined) this.#listener.refused(code);
    else confirm(tick + 1);
  }

  /**
   * In a countdown, so that the first step is already drawn ahead by the right amount.
   * @param {Scene} scene
   */
  measureLink(scene) {
    timed(this.#session.ping(), scene);
  }
}

/** @type {(request: Promise<Reply>, scene: Scene) => Promise<Reply>} */
async function timed(request, scene) {
  const sentAt = performance.now();
  const reply = await request;
  if (!reply.code) scene.clock.noteRoundTrip(performance.now() - sentAt);
  return reply;
}
