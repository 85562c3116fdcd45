// A text for each reason for which the server refuses a map or a battle. The braces may name any of its limits.

/** @type {import('../../../lib/i18n.js').TextTable} */
export const FAULT_TEXTS = {
  'srpg.fault.at_cell': { en: '{cause} (Row {row}, column {col})', ja: '{cause}（{row}行{col}列）' },
  'srpg.fault.some_unit': { en: 'unit', ja: 'ユニット' },
  'srpg.fault.some_terrain': { en: 'that terrain', ja: 'その地形' },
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
  'srpg.fault.map_too_small': {
    en: 'The map is too small. Make it larger.',
    ja: 'マップが小さすぎます。広げてください。',
  },

  'srpg.fault.unknown_option': {
    en: 'A map has no such part as “{field}”.',
    ja: 'マップに「{field}」という項目はありません。',
  },
  'srpg.fault.unknown_field': {
    en: '“{field}” has a field that does not belong there.',
    ja: '「{field}」に余計な項目があります。',
  },
  'srpg.fault.bad_value': {
    en: '“{field}” has a value that it cannot take.',
    ja: '「{field}」に使えない値があります。',
  },
  'srpg.fault.missing_option': { en: '“{field}” is missing.', ja: '「{field}」がありません。' },
  'srpg.fault.wrong_mode': {
    en: '“{field}” does not go with this “mode”.',
    ja: 'この「mode」では「{field}」を使えません。',
  },
  'srpg.fault.conflict': {
    en: '“{field}” does not go with a map of one’s own.',
    ja: '自作マップでは「{field}」を使えません。',
  },
  'srpg.fault.title_too_long': {
    en: 'A title has at most {most_title_letters} characters.',
    ja: 'タイトルは{most_title_letters}文字までです。',
  },
  'srpg.fault.off_board': {
    en: '“{field}” has a cell that is off the map.',
    ja: '「{field}」にマップの外のマスがあります。',
  },

  'srpg.fault.too_few_units': { en: 'Each side needs a unit.', ja: '自軍にも敵軍にもユニットが必要です。' },
  'srpg.fault.too_many_units': {
    en: 'A battle has at most {most_units} units. Remove some.',
    ja: 'ユニットは合わせて{most_units}体までです。減らしてください。',
  },
  'srpg.fault.no_player': {
    en: 'Your army has no unit. Place one.',
    ja: '自軍がいません。ユニットを置いてください。',
  },
  'srpg.fault.no_enemy': {
    en: 'There is no enemy. Place one.',
    ja: '敵がいません。ユニットを置いてください。',
  },
  'srpg.fault.unknown_class': { en: 'There is no such class.', ja: 'その兵種はありません。' },
  'srpg.fault.enemy_only': {
    en: 'Only an enemy can have a stance.',
    ja: '動き方を決められるのは敵だけです。',
  },
  'srpg.fault.not_waiting': {
    en: 'Only an enemy that waits can have a turn to set out.',
    ja: '動き出すターンを決められるのは、待機する敵だけです。',
  },
  'srpg.fault.impassable': {
    en: 'This {name} cannot stand on {terrain}.',
    ja: '{name}は{terrain}に立てません。',
  },
  'srpg.fault.occupied': { en: 'Two units stand on one cell.', ja: '同じマスに2体います。' },
  'srpg.fault.too_many_leaders': { en: 'A side has one leader at most.', ja: '隊長は各軍1体までです。' },
  'srpg.fault.no_leader': {
    en: 'The enemy has no leader to defeat. Make one their leader.',
    ja: '倒す隊長がいません。敵を選んで隊長にしてください。',
  },
  'srpg.fault.goal_taken': {
    en: 'One of your units is on the flag already.',
    ja: '味方が最初から旗の上にいます。',
  },
  'srpg.fault.goal_impassable': {
    en: 'The flag is on {terrain}, where none of your units can stand.',
    ja: '旗のある{terrain}に入れる味方がいません。',
  },
  'srpg.fault.goal_unreachable': {
    en: 'None of your units has a way to the flag.',
    ja: '旗までたどり着ける味方がいません。',
  },
  'srpg.fault.no_contact': {
    en: 'The armies can never meet. Give them a way.',
    ja: '両軍が出会えません。通り道を作ってください。',
  },
  'srpg.fault.leader_unreachable': {
    en: 'None of your units can ever strike their leader.',
    ja: '敵の隊長を攻撃できる味方がいません。',
  },
  'srpg.fault.enemy_unreachable': {
    en: 'None of your units can ever strike this {name}.',
    ja: 'この{name}を攻撃できる味方がいません。',
  },
};
