// Duel's rows of the text table: the position in words, and what screen readers are told.

/** @type {import('../../lib/i18n.js').TextTable} */
export const DUEL_SPOKEN = {
  'duel.told.deployed': { en: '{side} has chosen an army.', ja: '{side}が編成を終えました。' },
  'duel.told.revealed': { en: 'Both armies are shown.', ja: '両軍が姿を現しました。' },
  'duel.told.turn': { en: 'Turn {turn}. {whose}.', ja: '{turn}ターン目、{whose}。' },
  'duel.told.point': {
    en: '{side} scores, and has {points} of {goal}.',
    ja: '{side}が得点。{goal}点中{points}点。',
  },
  'duel.told.restarted': {
    en: 'A new duel. Both sides choose an army.',
    ja: '次の対局です。両軍が編成します。',
  },

  'duel.words.deploying': {
    en: 'The armies are being chosen. Arena: {arena}.',
    ja: '編成中。戦場は{arena}。',
  },
  'duel.words.you_are': { en: 'You are {side}.', ja: 'あなたは{side}。' },
  'duel.words.zone_within': {
    en: '{side} deploys on {count} of the cells from {first} to {last}.',
    ja: '{side}の陣地は、{first}から{last}までのうち{count}マス。',
  },
  'duel.words.zone': {
    en: '{side} deploys from {first} to {last}.',
    ja: '{side}の陣地は{first}から{last}まで。',
  },
  'duel.words.in_zone': { en: 'In your zone.', ja: '自分の陣地。' },
  'duel.words.outside_zone': { en: 'Outside your zone.', ja: '陣地の外。' },
  'duel.words.tally': { en: '({count} of {most})', ja: '（{most}体中{count}体）' },
  'duel.words.turn': {
    en: 'Turn {turn} of {limit}. {whose}.',
    ja: '全{limit}ターン中{turn}ターン目、{whose}。',
  },
  'duel.words.points': {
    en: 'Points: Blue {blue}, Red {red}; {goal} win.',
    ja: '得点は青軍{blue}、赤軍{red}。{goal}点で勝ち。',
  },
  'duel.words.armies': { en: 'Units: Blue {blue}, Red {red}.', ja: 'ユニットは青軍{blue}体、赤軍{red}体。' },
  'duel.words.flag_free': { en: 'The flag at {place} is free.', ja: '{place}の旗は空いています。' },
  'duel.words.flag_held': { en: '{side} holds the flag at {place}.', ja: '{place}の旗は{side}。' },
};
