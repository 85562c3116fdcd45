// Duel's rows of the text table: buttons, banners, and what the status box and the coach say.

/** @type {import('../../lib/i18n.js').TextTable} */
export const DUEL_TEXTS = {
  'duel.cause.leader_fell': { en: 'The leader of {loser} has fallen.', ja: '{loser}の隊長が倒れました。' },
  'duel.cause.flag': { en: 'The flags brought the winning point.', ja: '旗で勝利点に達しました。' },
  'duel.cause.turn_limit': {
    en: 'The turns ran out: points count first, then hit points.',
    ja: 'ターン切れです。得点、次に残り体力で判定しました。',
  },

  'duel.head.turn': { en: 'Turn {turn}/{limit}', ja: '{turn}／{limit}ターン' },
  'duel.turn.own': { en: 'Your turn', ja: 'あなたの番' },
  'duel.turn.of': { en: '{side}’s turn', ja: '{side}の番' },
  'duel.banner.reveal': { en: 'To arms!', ja: 'いざ、勝負！' },
  'duel.banner.point': { en: '{side} scores!', ja: '{side}に1点！' },
  'duel.banner.own_point': { en: 'You score!', ja: '1点獲得！' },
  'duel.banner.match_point': { en: 'Match point!', ja: 'マッチポイント！' },
  'duel.banner.last_chance': { en: 'Last chance!', ja: 'あとがない！' },
  'duel.banner.last_turn': { en: 'Turn {turn}: the last', ja: '{turn}ターン目・最終' },
  'duel.end.wins': { en: '{side} wins!', ja: '{side}の勝利！' },
  'duel.end.draw': { en: 'A draw', ja: '引き分け' },
  'duel.end.called_off': { en: 'Called off', ja: '対局中止' },

  'duel.classes': { en: 'Class of the chosen unit', ja: '選んだユニットの兵種' },
  'duel.deploy.ready': { en: 'Ready', ja: 'この軍で出陣' },
  'duel.deploy.reset': { en: 'Suggested', ja: 'おすすめ' },
  'duel.deploy.crown': { en: 'Crown it', ja: '隊長にする' },
  'duel.show.blue': { en: 'Blue’s reach', ja: '青の攻撃範囲' },
  'duel.show.red': { en: 'Red’s reach', ja: '赤の攻撃範囲' },
  'duel.cover.first': { en: '{side} chooses first', ja: 'まず{side}が編成' },
  'duel.cover.second': { en: 'Over to {side}', ja: '{side}に交代' },
  'duel.cover.body': {
    en: '{other}, look away: {side}’s army is a secret.',
    ja: '{side}の編成は秘密です。{other}は画面を見ないでください。',
  },
  'duel.cover.lift': { en: 'Show my army', ja: '自分の軍を見る' },

  'duel.why.too_many': {
    en: '{name}: an army has no more than {most} of a class.',
    ja: '{name}は{most}体までです。',
  },
  'duel.why.outside_zone': { en: 'Your army starts inside the frame.', ja: '配置できるのは枠の中だけです。' },
  'duel.why.impassable': {
    en: '{name} cannot stand there: {terrain}.',
    ja: '{name}は{terrain}に立てません。',
  },

  'duel.say.arrange': {
    en: 'You are {side}. Press Ready, or first tap and drag to change your army.',
    ja: 'あなたは{side}。このまま出陣するか、タップやドラッグで編成しよう。',
  },
  'duel.say.arrange_early': {
    en: 'You are {side}. While you wait, tap and drag to arrange your army.',
    ja: 'あなたは{side}。相手が来るまで、タップやドラッグで編成を考えよう。',
  },
  'duel.say.other_ready': {
    en: 'You are {side}; {other} is ready. Press Ready, or tap and drag units first.',
    ja: 'あなたは{side}。{other}は準備完了。このまま出陣しても、編成を変えてもOK。',
  },
  'duel.say.covered': {
    en: 'Each side chooses its army in secret.',
    ja: '両軍とも、相手に見せずに編成します。',
  },
  'duel.say.not_begun': { en: 'The duel begins when both are here.', ja: 'ふたりがそろうと始まります。' },
  'duel.say.both_choosing': {
    en: 'Both are choosing their armies in secret.',
    ja: '両軍がひそかに編成中です。',
  },
  'duel.say.one_choosing': {
    en: 'One army is ready. {side} is still choosing.',
    ja: 'あとは{side}の編成を待つだけです。',
  },
  'duel.say.waiting': {
    en: 'Your army is ready, and still a secret. Waiting for {side}…',
    ja: '準備完了。編成は相手に見えていません。{side}を待っています…',
  },
  'duel.say.select': {
    en: '{whose}. Choose a unit: {count} can still act.',
    ja: '{whose}。ユニットを選ぼう。未行動はあと{count}体。',
  },
  'duel.say.leader_in_reach': {
    en: '{whose}: {count} to act. Careful, the enemy can reach your leader.',
    ja: '{whose}。未行動は{count}体。隊長に敵の攻撃が届くので注意。',
  },
  'duel.say.behind': {
    en: '{whose}: {count} to act. Draw level on flags, or {other} scores.',
    ja: '{whose}。未行動は{count}体。旗の数で並ばないと{other}に1点入ります。',
  },
  'duel.say.last_chance': {
    en: '{whose}: last chance! Draw level on flags, or {other} wins.',
    ja: '{whose}。旗の数で並ぶか隊長を倒さないと、{other}の勝ちです！',
  },
  'duel.say.last_turn': {
    en: '{whose}, and the last. Then points decide, or else hit points.',
    ja: '{whose}。これが最終ターン。得点、同点なら残り体力で決まります。',
  },
  'duel.say.their_turn': {
    en: '{whose}. Choose any unit to see its reach.',
    ja: '{whose}。ユニットを選ぶと範囲が見られます。',
  },
  'duel.say.you_ahead': {
    en: '{whose}. You hold more flags: keep them, and you score.',
    ja: '{whose}。旗はあなたが優勢。守りきれば1点です。',
  },
  'duel.say.side_ahead': { en: '{whose}. {side} holds more flags.', ja: '{whose}。旗は{side}が優勢です。' },
  'duel.say.you_about_to_win': {
    en: '{whose}. Match point: if your flags hold, you win!',
    ja: '{whose}。マッチポイント。旗を守りきれば勝利です！',
  },
  'duel.say.side_about_to_win': {
    en: '{whose}. Match point: if its flags hold, {side} wins!',
    ja: '{whose}。マッチポイント。旗を守りきれば{side}の勝利です！',
  },
  'duel.say.rewound': {
    en: 'Looking back. Tap the map to return to the present.',
    ja: '再生中です。マップをタップすると現在に戻ります。',
  },
  'duel.say.over': { en: 'The duel is over.', ja: '対局は終了しました。' },
  'duel.say.final': {
    en: 'The duel is over, with the points at {blue}–{red}.',
    ja: '対局終了。得点は{blue}対{red}でした。',
  },
  'duel.brief': {
    en: 'Hold more flags as your turn begins to score. {goal} points win, and so does felling their leader.',
    ja: '自分の番の初めに旗が多ければ1点。{goal}点取るか、敵の隊長を倒せば勝ち。',
  },

  'duel.coach.flag': {
    en: 'Choose a unit, and go for the flags! Whoever holds more, scores.',
    ja: 'ユニットを選んで旗をめざそう！ 敵より多く取れば得点です。',
  },
  'duel.coach.leader': {
    en: 'The crown marks your leader. It is strong, but if it falls, you lose.',
    ja: '王冠はあなたの隊長。ほかより強いけれど、倒されたら負けです。',
  },
  'duel.coach.their_leader': {
    en: 'Their leader is within reach. Bring it down, and you win!',
    ja: '敵の隊長に攻撃が届きます。倒せばその場で勝ちです。',
  },
  'duel.coach.threats': {
    en: '“Danger” shows where the enemy can strike next. Try it!',
    ja: '「危険範囲」を押すと、次に敵の攻撃が届くマスがわかります。',
  },

  'duel.recap.button': { en: 'Last turn', ja: '前のターン' },
  'duel.recap.title': { en: '{side}’s last turn', ja: '{side}の前のターン' },
  'duel.recap.so_far': { en: '{side}’s turn so far', ja: '{side}のここまでの動き' },
  'duel.recap.passed': { en: 'Nobody moved.', ja: 'だれも動きませんでした。' },
  'duel.recap.moved': { en: '{count} {count|unit|units} moved.', ja: '{count}体が移動。' },
  'duel.recap.flags': { en: 'Holds {count} {count|flag|flags}.', ja: '旗は{count}本。' },
  'duel.recap.hurt': { en: '{name} took {damage}.', ja: '{name}に{damage}ダメージ。' },
  'duel.recap.fell': { en: '{name} fell.', ja: '{name}が倒れた。' },

  'duel.rules.flags': {
    en: 'Stand on more flags than the enemy as your turn begins, and you score a point. {goal} points win.',
    ja: '自分の番の初めに敵より多くの旗に立っていれば1点。{goal}点で勝ちです。',
  },
  'duel.rules.leader': {
    en: 'A side whose crowned leader falls loses at once.',
    ja: '王冠の隊長が倒れたら、その場で負けです。',
  },
  'duel.rules.limit': {
    en: 'After {limit} turns each, more points win, or else more hit points.',
    ja: '{limit}ターンずつ戦ったら、得点、同点なら残り体力の多いほうが勝ちです。',
  },
  'duel.key.next': { en: 'N: next unit', ja: 'Ｎ：次のユニット' },
  'duel.key.class': { en: '1 to 5: change its class', ja: '1〜5：兵種を変える' },
  'duel.key.crown': { en: 'C: make it the leader', ja: 'Ｃ：隊長にする' },
  'duel.key.swap': { en: 'S: swap it with the cursor’s', ja: 'Ｓ：カーソルのユニットと入れ替え' },
  'duel.key.ready': { en: 'E: ready', ja: 'Ｅ：出陣' },
  'duel.key.flag': { en: 'F: go to each flag', ja: 'Ｆ：各旗へ' },
  'duel.key.recap': { en: 'V: show the last turn again', ja: 'Ｖ：前のターンを再生' },
  'duel.key.threats': { en: 'D, Shift+D: Blue’s, Red’s reach', ja: 'Ｄ・シフト＋Ｄ：青・赤の攻撃範囲' },

  'duel.replay.begun': { en: 'Both are here', ja: '両者がそろう' },
  'duel.replay.deploys': { en: '{side} deploys', ja: '{side}が編成を終える' },
  'duel.replay.then_point': { en: '{deed}; {side} scores', ja: '{deed}、{side}に1点' },
};
