// Tank Change's rows of the text table: the board in words, and what screen readers are told.

/** @type {import('../../lib/i18n.js').TextTable} */
export const SPOKEN = {
  'tank.places': { en: 'Board', ja: '盤面' },
  'tank.places.help': {
    en: 'Arrow keys move, Enter chooses. N goes to a tank, B reads the board, L lists all the keys.',
    ja: '矢印キーで移動、エンターで決定。Ｎで戦車へ、Ｂで盤面を読み上げ、Ｌでキーの一覧。',
  },
  'tank.places.tip': { en: 'L: the keys, and the board in words', ja: 'Ｌ：キーの一覧と盤面の説明' },
  'tank.place': { en: 'row {row}, column {col}', ja: '{row}行{col}列' },
  'tank.place.tank': { en: '{side} tank', ja: '{side}の戦車' },
  'tank.place.goal': { en: '{side}’s goal', ja: '{side}のゴール' },
  'tank.place.reach': { en: 'in reach', ja: '移動できます' },
  'tank.place.fire': { en: 'in {side}’s line of fire', ja: '{side}の射線上' },
  'tank.place.pointed': { en: 'selected by {side}', ja: '{side}が選択中' },

  'tank.told.moved': { en: '{side} drives from {from} to {to}.', ja: '{side}、{from}から{to}へ。' },
  'tank.told.arrived': { en: 'It is on a goal.', ja: 'ゴールに入りました。' },
  'tank.told.shot': { en: 'Shot from {by}! It goes back.', ja: '{by}から撃たれて、元に戻りました。' },
  'tank.told.undone': {
    en: 'Undone: {side} goes back from {from} to {to}.',
    ja: '1手戻しました。{side}、{from}から{to}へ。',
  },
  'tank.told.hint': {
    en: 'Hint: {side} from {from} to {to}. {count} {count|move|moves} to go.',
    ja: 'ヒント：{side}、{from}から{to}へ。あと{count}手です。',
  },
  'tank.told.solved': {
    en: 'Solved in {count} {count|move|moves}. Par is {par}.',
    ja: '{count}手でクリア。最短は{par}手です。',
  },
  'tank.told.stuck': { en: '{side} is stuck.', ja: '{side}は手詰まりです。' },
  'tank.told.gave_up': { en: 'The round is given up.', ja: '降参しました。' },
  'tank.told.restarted': { en: 'A new round begins.', ja: '新しいゲームを始めます。' },
  'tank.told.solution': {
    en: 'A solution of {count} {count|move|moves} is playing. Back and Next read its moves, and the board in words lists them.',
    ja: '全{count}手の解答を再生します。「前の手」「次の手」で1手ずつ読み上げます。盤面の説明に一覧もあります。',
  },
  'tank.told.turn': { en: 'Move {move}: {side}’s turn.', ja: '{move}手目、{side}の番です。' },
  'tank.told.your_turn': {
    en: 'Move {move}: your turn, {side}.',
    ja: '{move}手目、あなた（{side}）の番です。',
  },
  'tank.told.unavailable': { en: '{name}: not possible now.', ja: '「{name}」は今は使えません。' },
  'tank.told.hole': {
    en: 'The road ends: {place} is missing.',
    ja: '行き止まり。{place}にマスはありません。',
  },
  'tank.told.fire_off': { en: 'The lines of fire are hidden.', ja: '射線を隠しました。' },

  'tank.words': { en: 'The board in words', ja: '盤面の説明' },
  'tank.words.leave': { en: 'Return to the board', ja: '盤面へ' },
  'tank.words.position': { en: 'Tanks', ja: '戦車' },
  'tank.words.tanks': { en: '{side}: {places}.', ja: '{side}：{places}。' },
  'tank.words.selected': { en: 'Selected: {place}.', ja: '選択中：{place}。' },
  'tank.words.reach': { en: 'In reach: {places}.', ja: '行き先：{places}。' },
  'tank.words.hint': { en: 'Hint: {way}', ja: 'ヒント：{way}' },
  'tank.words.way': { en: 'From {from} to {to}.', ja: '{from}から{to}まで。' },
  'tank.words.fire': { en: '{side}’s lines of fire', ja: '{side}の射線' },
  'tank.words.solution': { en: 'Solution', ja: '解答' },
  'tank.words.places': { en: 'Places and goals', ja: 'マスとゴール' },
  'tank.words.full': {
    en: '{rows} rows and {cols} columns, counted from the top left.',
    ja: '左上から数えて{rows}行{cols}列の盤面です。',
  },
  'tank.words.even': {
    en: '{rows} rows and {cols} columns, counted from the top left. There is a place wherever row and column add up to an even number.',
    ja: '左上から数えて{rows}行{cols}列の盤面です。行と列の和が偶数のところにマスがあります。',
  },
  'tank.words.odd': {
    en: '{rows} rows and {cols} columns, counted from the top left. There is a place wherever row and column add up to an odd number.',
    ja: '左上から数えて{rows}行{cols}列の盤面です。行と列の和が奇数のところにマスがあります。',
  },
  'tank.words.holes': {
    en: 'But these are missing, which ends a diagonal for tanks and for shots: {places}.',
    ja: 'ただし次の場所にはマスがなく、戦車も弾も通れません：{places}。',
  },
  'tank.words.goals': { en: '{side} must reach: {places}.', ja: '{side}のゴール：{places}。' },

  'tank.keys': { en: 'Keys on the board', ja: '盤面で使えるキー' },
  'tank.keys.cursor': {
    en: 'Arrow keys: go from place to place. Q, E, Z and C go diagonally.',
    ja: '矢印キー：マスを移動。Ｑ・Ｅ・Ｚ・Ｃで斜めに移動。',
  },
  'tank.keys.choose': {
    en: 'Enter or Space: choose a tank, then a place. Escape puts the tank down.',
    ja: 'エンターまたはスペース：戦車、行き先の順に決定。エスケープで選択を解除。',
  },
  'tank.keys.jump': {
    en: 'N: the next tank of the side to move. M: the next place in reach. Shift goes backwards.',
    ja: 'Ｎ：手番の側の次の戦車へ。Ｍ：次の行き先へ。シフトを押しながらで逆順。',
  },
  'tank.keys.read': {
    en: 'With a screen reader, B reads the board, and R repeats what happened last.',
    ja: 'スクリーンリーダーでは、Ｂで盤面を、Ｒで直前の出来事を読み上げ。',
  },
  'tank.keys.aids': { en: 'H: hint. U: undo. F: lines of fire.', ja: 'Ｈ：ヒント。Ｕ：1手戻す。Ｆ：射線。' },
  'tank.keys.list': { en: 'L: this list. Escape closes it.', ja: 'Ｌ：この一覧。エスケープで閉じます。' },
};
