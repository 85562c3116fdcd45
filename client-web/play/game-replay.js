// What the replay viewer needs from a game.

/** @import { Content } from '../lib/dom.js' */
/** @import { TextTable } from '../lib/i18n.js' */
/** @import { Clock, Outcome } from '../net/protocol.js' */

/**
 * @typedef {{ index: number, ms: number, events: any[], state: any, review?: any, clock?: Clock, outcome?: Outcome }} Frame
 *
 * @typedef {{ texts: TextTable, seatPicture: (seat: string) => HTMLElement } & (
 *   | { turns: (first: Frame, listener: ScreenListener) => TurnScreen }
 *   | { realTime: (first: Frame, names: Record<string, string>) => RealTimeScreen })} GameReplay
 *
 * @typedef {object} ScreenListener
 * @property {() => void} changed it may have come to rest
 * @property {() => void} reworded its entries would read differently now
 *
 * @typedef {object} TurnScreen
 * @property {HTMLElement} stage
 * @property {() => boolean} busy
 * @property {(frame: Frame, before: Frame | undefined) => void} show `before` is the frame before that one
 * @property {(frame: Frame, before: Frame | undefined) => Entry} entry
 * @property {() => void} render
 * @property {(flaws: number) => string} [verdict] on a round whose frames have a `review`
 *
 * @typedef {object} Entry A frame in words.
 * @property {string} headline where the game stands
 * @property {string} caption what has just happened, in a line
 * @property {string[]} spoken the same in full, for those who do not see the board
 * @property {Content[]} brief the same for the list of moves
 * @property {string} [chapter] a heading that the list puts before it
 * @property {string} [side] `blue` or `red`
 * @property {{ badge: string, words: string }} [flaw] what the move cost
 *
 * @typedef {object} RealTimeScreen
 * @property {HTMLElement} stage
 * @property {HTMLElement} status
 * @property {(frame: Frame) => void} cutTo
 * @property {(frame: Frame) => void} hear the next frame is due
 * @property {(frame: Frame, msAfter: number, running: boolean) => void} showTime
 * @property {(frame: Frame) => string} describe
 * @property {() => void} render
 */

export {};
