// What the pages know of a game. Its folder in games/ has a manifest.js, which exports:
//
//   summary       a Summary, from summary.js, which every page has of every game and so must stay light
//   card          a Card
//   room          a function that imports the module whose default is its GameRoom
//   replay        the same for its GameReplay
//   leaderboards  only if it has any: a list of Leaderboards
//   levels        only if players can make their own: a function that imports its GameLevels (levels.js)
//
// A game of one's own needs none of this, as kit/ makes it from a drawing (docs/games.md).
// The build gives each page only the parts that it uses, and the folder's stylesheet with the page's name.
// A chat program shows a link with the folder's preview.jpg, and the title and description in its preview.txt.
//
// The room page gives a contest its clocks, its score, the words and the fanfare of its end, and the rematch.
// The game reads `session.contest`, and puts the buttons of contest-actions.js among its own.

/** @import { Pen } from '../art/shapes.js' */
/** @import { TextTable } from '../lib/i18n.js' */
/** @import { Starter } from './card.js' */
/** @import { Session } from './session.js' */

/**
 * @typedef {object} Summary
 * @property {number} order its place among the games
 * @property {boolean} [isSolo] whether only one person can play it
 * @property {boolean} [isParty] whether it is played by as many as come, each in one seat. A free seat is then no
 *   obstacle, and the game's own screen says whom it waits for, names the winner, and offers the rematch.
 * @property {(state: { status: string }) => boolean} [isOn] whether a round is under way, in a contest that has no turns
 * @property {TextTable} texts with GAME.title and GAME.seat.SEAT
 * @property {(state: any) => string | undefined} [mover] whose turn it is, where seats take turns
 * @property {(options: object) => { options: object, seats: string[] }} [withBot] the room for somebody who
 *   finds no partner for a match with those options
 * @property {(options: any) => string} describe what sets those options apart, in a few words or none
 * @property {(before: { hasBot: boolean, people: number, options: any }) => Choice[]} choices what a group decides
 *   when it goes on to this game. `options` are those of its last room, if that had this game too, and otherwise empty.
 *
 * @typedef {object} Choice
 * @property {string} label the key of a text
 * @property {{ title: string, options: object, isUsual?: boolean }[]} values the usual one, or the first, is preselected
 *
 * @typedef {object} Card the game on the start page
 * @property {TextTable} texts with GAME.result.STATUS for the history, and the same with .score for a {score}
 * @property {(starter: Starter) => HTMLElement} build
 * @property {(state: any) => string} progress how far a round has come, in a few words
 * @property {(pen: Pen) => void} drawMascot in a square from 0 to 1
 *
 * @typedef {object} GameRoom
 * @property {TextTable} texts with GAME.offer.KIND for each action of its own that needs consent, and in a contest
 *   GAME.cause.CAUSE for each end of its own: a sentence, which may name {winner} and {loser}. GAME.bot.SEAT names
 *   a bot, and GAME.forfeit.title, .body and .yes ask before a seat is left in mid-round, if the usual words will not do.
 * @property {(seat: string) => HTMLElement} seatPicture
 * @property {(session: Session, page: { invite: () => void }) => GameView} view
 * @property {Record<string, string>} [grants] for each action of its own that needs consent, the kind of the
 *   event that shows that it was carried out
 * @property {(state: any) => boolean} [isTicking] whether an update is due at least once a second
 *
 * @typedef {object} GameView
 * @property {Record<'status' | 'stage' | 'actions' | 'rules', HTMLElement>} parts laid out by the room page
 * @property {(events: any[] | null) => void} advance to the session's state; at once if `events` is null
 * @property {() => void} render after any other change to the session, or to the language
 *
 * @typedef {object} Leaderboards one board, or one for each value of a parameter of the route
 * @property {TextTable} texts
 * @property {string} title the key of a text, as are the next three
 * @property {string} rule
 * @property {string} score the heading of that column
 * @property {string} [tieBreak] likewise
 * @property {string} [parameter] without `list`, its values are days
 * @property {{ label: string, values: () => string[], titleOf: (value: string) => string }} [list]
 * @property {(value: string) => { options: object, seats: string[] }} room in which to try for the board
 */

export {};
