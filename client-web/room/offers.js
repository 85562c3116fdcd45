// Requests for consent: the notice while one is open, and a word when one ends without being carried out.
import { CHIME, play } from '../lib/audio.js';
import { addTexts, hasText, phrase, t } from '../lib/i18n.js';
import { holderName, namesOf } from '../play/names.js';
import { button, toast } from '../ui/widgets.js';
import { mainButton, notice } from './notice.js';

/** @import { Offer } from '../net/protocol.js' */
/** @import { GameRoom } from '../play/manifest.js' */
/** @import { Session } from '../play/session.js' */
/** @import { Notice } from './notice.js' */

addTexts({
  'offer.asked': { en: '{name} would like to {what}.', ja: '{name}が「{what}」を提案しています。' },
  'offer.waiting': {
    en: 'Waiting for {name} to agree to {what}.',
    ja: '「{what}」を提案中。{name}の返事待ちです。',
  },
  'offer.other': { en: 'do something', ja: '操作' },
  'offer.accept': { en: 'Agree', ja: '賛成' },
  'offer.decline': { en: 'Decline', ja: '断る' },
  'offer.withdraw': { en: 'Withdraw', ja: '取り消す' },

  'offer.draw': { en: 'call it a draw', ja: '引き分け' },
  'offer.draw.asked': { en: '{name} offers a draw.', ja: '{name}が引き分けを提案しています。' },
  'offer.draw.waiting': {
    en: 'Draw offered. Waiting for {name}.',
    ja: '引き分けを提案中。{name}の返事待ちです。',
  },
  'offer.draw.accept': { en: 'Accept draw', ja: '引き分けにする' },
  'offer.rematch': { en: 'play a rematch', ja: '再戦' },
  'offer.rematch.asked': { en: '{name} wants a rematch.', ja: '{name}が再戦を希望しています。' },
  'offer.rematch.waiting': { en: 'Rematch offered to {name}.', ja: '{name}に再戦を申し込みました。' },
  'offer.rematch.accept': { en: 'Accept rematch', ja: '再戦する' },

  'offer.off.declined': {
    en: '{name} declined to {what}. Your request is off.',
    ja: '{name}が「{what}」を断りました。',
  },
  'offer.off.withdrawn': {
    en: '{name} has withdrawn the request to {what}.',
    ja: '{name}が「{what}」の提案を取り消しました。',
  },
  'offer.off.overtaken': {
    en: 'The game moved on first, so the request to {what} is off.',
    ja: '先にゲームが進んだため、「{what}」の提案は流れました。',
  },
  'offer.off.replaced': {
    en: 'The request to {what} is off: a new one takes its place.',
    ja: '新しい提案が出たため、「{what}」の提案は流れました。',
  },
  'offer.off.ended': { en: 'The request to {what} is off.', ja: '「{what}」の提案は見送りになりました。' },
  'offer.off.missed': {
    en: 'The request to {what} is no longer open.',
    ja: '「{what}」の提案は、接続が切れている間に終わりました。',
  },
});

export class Offers {
  #session;
  #game;
  /** @type {Offer | null} */
  #last;
  #round;
  /** @type {{ kind: string }[] | null | undefined} Of an update since the last look; null if some were missed. */
  #events;
  /** @type {string[]} The requests that the latest update carried out. */
  #granted = [];
  #isDeclining = false;
  #wasCutOff = false;
  /** @type {HTMLElement | undefined} */
  #toast;

  /**
   * @param {Session} session
   * @param {GameRoom} game
   */
  constructor(session, game) {
    this.#session = session;
    this.#game = game;
    this.#last = session.members.offer;
    this.#round = session.round;
  }

  /** @returns {Notice | undefined} */
  notice() {
    const session = this.#session;
    const { offer, seats } = session.members;
    if (!offer) return;
    const { kind, by, agreed = [by] } = offer;
    const [stem, what] = [this.#stemOf(kind), this.#wordsFor(kind)];
    const key = (/** @type {string} */ part) =>
      hasText(`${stem}.${part}`) ? `${stem}.${part}` : `offer.${part}`;
    const values = { name: holderName(session, by), what };
    if (!session.seats.length) return notice('calm', key('asked'), values);

    const undecided = Object.keys(seats).filter((seat) => seat !== by && !agreed.includes(seat));
    const awaited = namesOf(undecided.map((seat) => holderName(session, seat)));
    const accept = mainButton(key('accept'), () => session.act({ kind }));
    const decline = () => this.#decline();
    const open = undecided.some((seat) => session.seats.includes(seat))
      ? notice('ask', key('asked'), values, accept, button('offer.decline', decline))
      : notice('calm', key('waiting'), { name: awaited, what }, button('offer.withdraw', decline));
    for (const answer of open.buttons) answer.dataset.subject = kind;
    return open;
  }

  /** @param {{ kind: string }[] | null} events */
  advance(events) {
    const { round, contest } = this.#session;
    const ownKinds = Object.entries(this.#game.grants ?? {});
    this.#granted = ownKinds
      .filter(([, event]) => events?.some(({ kind }) => kind === event))
      .map(([kind]) => kind);
    if (round !== this.#round) this.#granted.push('restart');
    if (contest.outcome?.cause === 'agreed') this.#granted.push('draw');
    [this.#events, this.#round] = [events, round];
  }

  /**
   * This player's action came too late for the state that it was meant for.
   * @param {string} kind
   */
  overtaken(kind) {
    if (this.#session.hasPartner && hasText(this.#stemOf(kind)) && !this.#granted.includes(kind))
      this.#sayOff('overtaken', kind);
  }

  /** To be called after each change to the session. */
  follow() {
    const { link, members, seats } = this.#session;
    if (link !== 'up') return void (this.#wasCutOff = true);
    const [before, now] = [this.#last, members.offer];
    const isSame = before?.kind === now?.kind && before?.by === now?.by;
    if (!isSame && seats.length) {
      // An old word would seem to be about the new request.
      this.#toast?.remove();
      if (before) this.#explainEnd(before);
      if (now && !seats.includes(now.by)) play(CHIME);
    }
    [this.#last, this.#events, this.#wasCutOff] = [now, undefined, false];
  }

  /** @param {Offer} offer */
  #explainEnd({ kind, by }) {
    const { members, seats, emptySeats } = this.#session;
    const wasUpdated = this.#events !== undefined;
    if (wasUpdated && this.#granted.includes(kind)) return;
    if (wasUpdated) return this.#sayOff(this.#events ? 'overtaken' : 'missed', kind);
    if (members.offer) return this.#sayOff('replaced', kind);
    const others = Object.keys(members.seats).filter((seat) => !seats.includes(seat));
    // The server does not say who ended it, so that is known only of two who both stayed.
    if (this.#isDeclining || this.#wasCutOff || emptySeats.length || others.length !== 1)
      return this.#sayOff('ended', kind);
    this.#sayOff(seats.includes(by) ? 'declined' : 'withdrawn', kind, others[0]);
  }

  /** @type {(how: string, kind: string, seat?: string) => void} */
  #sayOff(how, kind, seat) {
    const name = seat ? holderName(this.#session, seat) : '';
    this.#toast = toast(...phrase(`offer.off.${how}`, { name, what: this.#wordsFor(kind) }));
  }

  async #decline() {
    this.#isDeclining = true;
    await this.#session.decline();
    this.#isDeclining = false;
  }

  /**
   * The key of the words for a request. Its other texts, if it has any of its own, begin with that.
   * @param {string} kind
   */
  #stemOf(kind) {
    const { game, contest } = this.#session;
    if (contest.waitsFor && kind === 'draw') return 'offer.draw';
    return kind === 'restart' && contest.outcome ? 'offer.rematch' : `${game}.offer.${kind}`;
  }

  /** @param {string} kind */
  #wordsFor(kind) {
    const stem = this.#stemOf(kind);
    return t(hasText(stem) ? stem : 'offer.other');
  }
}
