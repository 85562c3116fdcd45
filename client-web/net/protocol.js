// The server's messages, as far as this client reads them. protocol/ has the schemas.

/**
 * @typedef {{ name: string, online: boolean, bot: boolean, member?: string }} Member
 * @typedef {{ member: string, name: string, asks: boolean }} Guest
 * @typedef {{ kind: string, by: string, agreed?: string[] }} Offer
 *
 * @typedef {object} Members
 * @property {Record<string, Member | null>} seats
 * @property {number} spectators
 * @property {Guest[]} guests the first of them
 * @property {Offer | null} offer
 * @property {'all' | 'seats' | 'none'} chat who may
 * @property {boolean} listed
 *
 * @typedef {{ kind: string } & Record<string, unknown>} Action
 * @typedef {{ members: Members, seats: string[], free_in?: Record<string, number>, seeking?: object }} Presence
 * @typedef {{ member: string, name: string, seats: string[], text: string }} ChatLine
 * @typedef {{ seq: number, round: number, state: any, over: boolean, award?: Award } & ContestFields} Position
 *
 * @typedef {{ level?: string, stars: number, score: number }} Award
 * @typedef {{ ranks: Record<string, number>, cause: string }} Outcome
 * @typedef {{ left_ms: Record<string, number>, running: string[] }} Clock
 * @typedef {{ base_s: number, increment_s: number }} TimeControl
 *
 * @typedef {object} ContestFields
 * @property {boolean} [begun]
 * @property {string[]} [waits_for]
 * @property {Outcome} [outcome]
 * @property {Record<string, string>} [names]
 * @property {Record<string, number>} [score]
 * @property {Clock} [clock]
 * @property {number} [countdown_ms]
 * @property {TimeControl} [time_control]
 *
 * @typedef {({ type: 'welcome', game: string, member: string, next?: string, needs_invite?: boolean, no_chat?: boolean } & Presence & Position)
 *   | ({ type: 'update', events: any[], seeking?: object } & Position)
 *   | ({ type: 'members', state?: any } & Presence & ContestFields)
 *   | { type: 'point', seats: string[], at: [number, number] | null }
 *   | ({ type: 'chat' } & ChatLine)
 *   | { type: 'next', room: string }
 *   | { type: 'moved', node: string }
 *   | { type: 'ok' | 'pong' }
 *   | { type: 'error', code: string, reason?: string }} ServerMessage
 */

export const PROTOCOL_VERSION = 1;
export const CLOSE_EXPELLED = 4403;
export const CLOSE_NO_SUCH_ROOM = 4404;
export const CLOSE_TOO_MANY_CONNECTIONS = 4409;

/** Not the server's: the code of a request that could not be sent, or whose answer was lost. */
export const LINK_DOWN = 'link_down';

/** Not the server's either: its `forbidden` for a page whose Origin it does not take for its own. */
export const WRONG_ORIGIN = 'wrong_origin';

/** Nor is this: its `rate_limited` for what an address may store in a day, where no short wait helps. */
export const DAY_SPENT = 'day_spent';

const MOST_RETRIES = 3;
const LONGEST_WAIT_MS = 3000;

/**
 * Tries again when the server says that a short wait will do.
 * @template {{ code?: string, reason?: string, retry_ms?: number }} Answer
 * @param {() => Promise<Answer>} attempt
 */
export async function patiently(attempt) {
  for (let retries = 0; ; retries++) {
    const answer = await attempt();
    const wait = answer.code === 'rate_limited' ? (answer.retry_ms ?? Infinity) : Infinity;
    if (answer.reason === 'stored_bytes') return { ...answer, code: DAY_SPENT };
    if (wait > LONGEST_WAIT_MS || retries === MOST_RETRIES) return answer;
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}
