// The server's messages, as far as this client reads them. protocol/ has the schemas.

/**
 * @typedef {{ name: string, online: boolean, bot: boolean }} Member
 *
 * @typedef {object} Members
 * @property {Record<string, Member | null>} seats
 * @property {number} spectators
 * @property {{ kind: string, by: string } | null} offer
 *
 * @typedef {{ kind: string } & Record<string, unknown>} Action
 * @typedef {{ members: Members, seats: string[], free_in?: Record<string, number> }} Presence
 * @typedef {{ seq: number, round: number, state: any }} Position
 *
 * @typedef {({ type: 'welcome', game: string, needs_invite?: boolean } & Presence & Position)
 *   | ({ type: 'update', events: any[] } & Position)
 *   | ({ type: 'members' } & Presence)
 *   | { type: 'point', seats: string[], at: [number, number] | null }
 *   | { type: 'ok' | 'pong' }
 *   | { type: 'error', code: string }} ServerMessage
 */

export const PROTOCOL_VERSION = 1;
export const CLOSE_NO_SUCH_ROOM = 4404;
export const CLOSE_TOO_MANY_CONNECTIONS = 4409;

/** Not the server's: the code of a request that could not be sent, or whose answer was lost. */
export const LINK_DOWN = 'link_down';
