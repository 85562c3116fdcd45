// The rows of the text table that only SRPG's replays need.

/** @type {import('../../lib/i18n.js').TextTable} */
export const TEXTS = {
  'srpg.replay.map': {
    en: 'Map. Arrow keys pan, plus and minus zoom.',
    ja: 'マップ。矢印キーで移動、＋と－で拡大・縮小。',
  },
  'srpg.replay.walk': { en: 'Walk {count}', ja: '{count}回目の移動' },
  'srpg.replay.walks': { en: 'To row {row}, column {col}', ja: '{row}行{col}列へ' },
  'srpg.replay.moves': { en: '{unit} moves', ja: '{unit}が移動' },
  'srpg.replay.waits': { en: '{unit} waits', ja: '{unit}が待機' },
  'srpg.replay.attacks': { en: '{unit} attacks {target}', ja: '{unit}が{target}を攻撃' },
  'srpg.replay.defeats': { en: '{unit} defeats {target}', ja: '{unit}が{target}を撃破' },
  'srpg.replay.ends': { en: 'The turn is ended', ja: 'ターン終了' },
  'srpg.replay.then_enemy': { en: '{deed}; enemy’s turn', ja: '{deed}、敵軍のターン' },
  'srpg.replay.result': {
    en: '{count} {count|turn|turns}, {losses} {losses|unit|units} lost',
    ja: '{count}ターン、失った味方は{losses}人',
  },
};
