// The editor's rows of the text table.

/** @type {import('../../lib/i18n.js').TextTable} */
export const EDITOR_TEXTS = {
  'srpg.edit.open': { en: 'Map and speed', ja: 'マップと移動力' },
  'srpg.edit.title': { en: 'Your own map', ja: 'マップを作る' },
  'srpg.edit.brushes': { en: 'Brushes', ja: '筆' },
  'srpg.edit.start': { en: 'Start', ja: '開始位置' },
  'srpg.edit.play': { en: 'Play on it', ja: 'これで遊ぶ' },
  'srpg.edit.undo': { en: 'Undo', ja: '元に戻す' },
  'srpg.edit.redo': { en: 'Redo', ja: 'やり直す' },
  'srpg.key.undo': { en: 'Ctrl+Z: undo; with Shift, redo', ja: 'Ctrl+Z：元に戻す（シフトでやり直す）' },
  'srpg.edit.kept': { en: 'Your map is kept for next time.', ja: '作りかけのマップは残してあります。' },
  'srpg.edit.resumed': { en: 'Here is your map, as you left it.', ja: '前回の続きから始めます。' },
  'srpg.edit.afresh': { en: 'New map', ja: '新しく作る' },
  'srpg.edit.afresh.help': {
    en: 'What will you begin with? Undo brings your map back.',
    ja: 'どちらから始めますか？ 今のマップは「元に戻す」で戻せます。',
  },
  'srpg.edit.afresh.room': { en: 'This room’s map', ja: 'この部屋のマップ' },
  'srpg.edit.afresh.empty': { en: 'Plain grass', ja: '一面の草原' },

  'srpg.paste.open': { en: 'Paste a map', ja: '貼り付け' },
  'srpg.paste.box': { en: 'The map as text', ja: 'マップの文字列' },
  'srpg.paste.help': {
    en: 'One line a row, one digit a cell, up to {most_cols} × {most_rows}: 0 road, 1 grass, 2 forest, 3 sand, 4 mountain, 5 water. It may come from a spreadsheet, JSON or code.',
    ja: '数字1つが1マスです（{most_cols}×{most_rows}まで）。0＝道、1＝草原、2＝森、3＝砂地、4＝山、5＝水。表計算・JSON・ソースコードからも貼れます。',
  },
  'srpg.paste.size': {
    en: 'Read as {rows} {rows|row|rows} by {cols} {cols|column|columns}.',
    ja: '{rows}行{cols}列として読み取りました。',
  },
  'srpg.paste.start_moves': {
    en: 'Your start is off this map, and moves to row {row}, column {col}.',
    ja: '開始位置がマップの外になるため、{row}行{col}列に移します。',
  },
  'srpg.paste.restore': { en: 'Last text', ja: '前回の入力' },
  'srpg.paste.edit': { en: 'Paint on it', ja: 'これを編集' },
  'srpg.paste.play': { en: 'Play this map', ja: 'このマップで遊ぶ' },
  'srpg.fault.at_line': { en: 'Line {line}: {cause}', ja: '{line}行目：{cause}' },
  'srpg.fault.bad_character': {
    en: 'This row has a character that is not a digit, or digits that are no part of the map.',
    ja: '数字以外の文字か、マップの外の数字が入っています。',
  },
  'srpg.fault.mixed_separators': {
    en: 'Some digits are separated and some are not, as in “0,12”.',
    ja: '「0,12」のように、区切りのある数字とない数字が混ざっています。',
  },
  'srpg.fault.blank_cell': { en: 'A cell of this row is blank.', ja: '空欄のマスがあります。' },
  'srpg.fault.unclear_rows': {
    en: 'It is unclear where the rows end. Give each row a line of its own.',
    ja: '行の区切りがわかりません。1行ずつ改行してください。',
  },
  'srpg.fault.bad_digit': { en: 'Only the digits 0 to 5 are terrain.', ja: '使える数字は0〜5だけです。' },
  'srpg.fault.map_too_large': {
    en: 'A map has at most {most_rows} rows and {most_cols} columns.',
    ja: 'マップは縦{most_rows}マス、横{most_cols}マスまでです。',
  },
  'srpg.fault.uneven_rows': { en: 'This row is not as long as the first.', ja: '最初の行と長さが違います。' },
  'srpg.fault.empty_map': { en: 'There is no row with a digit.', ja: '数字のある行がありません。' },
  'srpg.fault.too_large': { en: 'That text is far too long for a map.', ja: 'マップにしては長すぎます。' },
};
