// Duel's rows of the text table in the editor, with one for each reason for which the server refuses its map.

/** @type {import('../../../lib/i18n.js').TextTable} */
export const EDITOR_TEXTS = {
  'level.duel.name': { en: 'Duel', ja: 'デュエル' },
  'level.duel.new': { en: 'New duel', ja: 'デュエルを作る' },
  'level.duel.untitled': { en: 'A duel', ja: '無題のデュエル' },

  'duel.edit.play.friend': { en: 'Play a friend', ja: '友だちと対戦' },
  'duel.edit.flags': { en: '{count} {count|flag|flags}', ja: '旗{count}本' },
  'duel.edit.layout': { en: 'Zones and flags', ja: '陣地と旗' },
  'duel.edit.zone.blue': { en: 'Blue’s zone', ja: '青の陣地' },
  'duel.edit.zone.red': { en: 'Red’s zone', ja: '赤の陣地' },
  'duel.edit.symmetric': { en: 'Keep the map symmetric', ja: 'マップを点対称に保つ' },
  'duel.edit.mirrored': {
    en: 'The top half now mirrors the bottom. Undo takes that back.',
    ja: '上半分を下半分に合わせました。「元に戻す」で戻せます。',
  },
  'duel.edit.key.zone': { en: 'Z: pick a zone', ja: 'Ｚ：陣地を選ぶ' },

  'duel.fault.no_zone': {
    en: 'Each side needs a zone. Paint the one that is missing.',
    ja: '両軍に陣地が必要です。ないほうを塗ってください。',
  },
  'duel.fault.repeated_cell': {
    en: '“{field}” has one cell twice.',
    ja: '「{field}」に同じマスが2回あります。',
  },
  'duel.fault.zones_overlap': { en: 'This cell is in both zones.', ja: '両軍の陣地が重なっています。' },
  'duel.fault.zone_too_small': {
    en: 'This zone needs {least_zone_cells} cells or more.',
    ja: '陣地は{least_zone_cells}マス以上必要です。',
  },
  'duel.fault.zone_impassable': {
    en: 'This zone is all water. Give it some land.',
    ja: '陣地が水だけです。陸地を作ってください。',
  },
  'duel.fault.no_flags': {
    en: 'There is no flag to fight for. Place one.',
    ja: '旗がありません。1本以上置いてください。',
  },
  'duel.fault.too_many_flags': {
    en: 'A duel has at most {most_flags} flags. Remove some.',
    ja: '旗は{most_flags}本までです。減らしてください。',
  },
  'duel.fault.flag_in_zone': { en: 'A flag cannot stand in a zone.', ja: '陣地の中に旗は置けません。' },
};
