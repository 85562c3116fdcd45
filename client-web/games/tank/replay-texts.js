// The rows of the text table that only Tank Change's replays need.

/** @type {import('../../lib/i18n.js').TextTable} */
export const TEXTS = {
  'tank.replay.opening': { en: '{side} moves first. Par is {par}.', ja: '{side}が先手。最短は{par}手です。' },
  'tank.replay.move': { en: 'Move {move} · {side}', ja: '{move}手目・{side}' },
  'tank.replay.par': { en: 'Par is {par}.', ja: '最短は{par}手です。' },
  'tank.replay.on_course': {
    en: 'A best move: {count} to go.',
    ja: '最善手。ゴールまであと{count}手です。',
  },
  'tank.replay.longer': {
    en: 'This made the way {count} {count|move|moves} longer.',
    ja: 'この手で{count}手の遠回りになりました。',
  },
  'tank.replay.dead_end': {
    en: 'A dead end: no way leads to the goal.',
    ja: '行き止まり。ここからはゴールできません。',
  },
  'tank.replay.solved': {
    en: 'Solved in {count} {count|move|moves}. Par is {par}.',
    ja: '{count}手でクリア。最短は{par}手です。',
  },
  'tank.replay.shot': { en: 'Shot', ja: '被弾' },
  'tank.replay.shot.caption': {
    en: 'Shot! The move does not count.',
    ja: '撃たれました！ この手は数えません。',
  },
  'tank.replay.undone': { en: 'Undo', ja: '戻す' },
  'tank.replay.undone.caption': {
    en: '{count} {count|move|moves} taken back.',
    ja: '{count}手戻しました。',
  },
  'tank.replay.hint': { en: 'Hint', ja: 'ヒント' },
  'tank.replay.hint.caption': { en: 'The arrow shows a best move.', ja: '矢印が最善手です。' },
  'tank.replay.gave_up': { en: 'Gave up', ja: '降参' },
  'tank.replay.gave_up.caption': { en: 'The round ended here.', ja: 'ここでゲームを終えました。' },
  'tank.replay.other': { en: 'Other', ja: 'その他' },
  'tank.replay.other.caption': { en: 'No tank moved.', ja: '戦車は動いていません。' },
  'tank.replay.flawless': { en: 'No move lengthened the way.', ja: '遠回りの手はありません。' },
  'tank.replay.flaws': {
    en: '{count} {count|move|moves} lengthened the way.',
    ja: '遠回りが{count}回ありました。',
  },
};
