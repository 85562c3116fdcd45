// What the editor and the pages of maps know of the levels that players make.
//
// A draft has the parts of every kind that it has been, so a change of kind, and back, loses nothing. Drafts are
// never changed in place. No kind knows what makes a level playable: the server is asked.

/** @import { TextTable } from '../lib/i18n.js' */
/** @import { Refusal } from '../net/api.js' */
/** @import { IconName } from '../ui/icons.js' */

/**
 * @typedef {object} GameLevels
 * @property {TextTable} texts with level.KIND.name, .new and .untitled
 * @property {LevelKind[]} kinds
 * @property {Workshop} [workshop] all kinds lie on one terrain, so one game gives this for all
 *
 * @typedef {{ kind: string, title: string, work: string, map: string[] }} Draft with the parts of its kinds.
 *   `work` stays the same through all the steps of one map.
 *
 * @typedef {object} LevelKind
 * @property {string} name
 * @property {string} game
 * @property {number} order
 * @property {(options: any) => object | undefined} read a draft's parts, if those are this kind's and can be drawn
 * @property {(draft: any) => object} optionsOf all but the title
 * @property {(state: any) => object} optionsAt of the level on which a round has that state
 * @property {boolean} [isUsedUp] play changes the level, so only a round's first state shows it
 * @property {(draft: any) => Draft} furnish gives it the parts that it lacks, and brings them all onto its map
 * @property {() => { map: string[] }} example a draft's parts
 * @property {(options: any) => HTMLCanvasElement} picture
 * @property {(options: any) => string} describe in a few words
 * @property {(refusal: Refusal, draft?: any) => string} explain that of a draft, or of a file
 * @property {Way[]} ways to play it. The first is the main one, and the editor has room for two.
 *
 * @typedef {{ key: string, icon: IconName, seats: string[], options?: object }} Way
 *
 * @typedef {object} Workshop
 * @property {string} storedAs the draft's name in the browser's storage
 * @property {() => number} longestTitle
 * @property {(stored: any) => Draft | undefined} readStored
 * @property {(draft: Draft) => Draft} cleared
 * @property {(text: string) => Promise<{ map?: string[] } & Refusal>} readGrid
 * @property {(refusal: Refusal) => string} explainGrid
 * @property {(desk: Desk, map: string[]) => Draft} withMap the desk's draft, on that terrain
 * @property {(desk: Desk) => void} openPasteDialog
 * @property {(desk: Desk) => Bench} build
 *
 * @typedef {object} Desk the page's side of the bench
 * @property {Draft} draft
 * @property {LevelKind} kind
 * @property {Refusal | undefined} fault
 * @property {(next: Draft) => boolean} change returns whether that made a difference
 *
 * @typedef {object} Bench
 * @property {HTMLElement} stage
 * @property {HTMLElement} tools
 * @property {() => HTMLElement} keys their list
 * @property {(cell: [number, number]) => void} show
 * @property {() => void} render
 */

export {};
