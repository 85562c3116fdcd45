// SRPG's rows of the text table: the briefings, and what the status box and the coach say.

/** @type {import('../../lib/i18n.js').TextTable} */
export const ADVICE = {
  'srpg.brief.rout': { en: 'Win by defeating every enemy.', ja: '敵をすべて倒せば勝利です。' },
  'srpg.brief.rout_or_leader': {
    en: 'Win by felling their crowned leader.',
    ja: '王冠の敵隊長を倒せば勝利です。',
  },
  'srpg.brief.seize': {
    en: 'End a move on the flag, or defeat every enemy.',
    ja: '旗の上で行動を終えるか、敵をすべて倒せば勝利です。',
  },
  'srpg.brief.seize_or_leader': {
    en: 'End a move on the flag, or fell their crowned leader.',
    ja: '旗の上で行動を終えるか、敵隊長を倒せば勝利です。',
  },
  'srpg.scenario.1.brief': {
    en: 'Raiders hold the road. Drive them off, one at a time.',
    ja: '街道に敵が現れました。1体ずつ追い払おう。',
  },
  'srpg.scenario.2.brief': {
    en: 'They must cross by the bridges, but their fliers need not.',
    ja: '敵は橋を渡ってきます。川を越える飛行兵にも注意。',
  },
  'srpg.scenario.3.brief': {
    en: 'The long road, or straight over the sand? End a move on the flag.',
    ja: '街道を回るか、砂漠を突っ切るか。旗のマスで止まれば勝利です。',
  },
  'srpg.scenario.4.brief': {
    en: 'You are outnumbered. Hold the pass, where few can come at once.',
    ja: '敵は大軍。一度に通れない峠で迎え撃とう。',
  },
  'srpg.scenario.5.brief': {
    en: 'Draw the garrison out, then storm the island.',
    ja: '守備隊をおびき出してから、島へ攻め込もう。',
  },

  'srpg.say.explore': {
    en: 'Choose a bright cell to walk there.',
    ja: '明るいマスを選ぶと、そこまで歩きます。',
  },
  'srpg.say.cost': {
    en: '{terrain}: the way costs {cost}, and leaves {left}.',
    ja: '{terrain}までのコストは{cost}、残りは{left}。',
  },
  'srpg.say.tap_again': { en: 'Tap again to walk.', ja: '再タップで移動。' },
  'srpg.say.watching_walk': { en: 'You are watching.', ja: '観戦中です。' },
  'srpg.say.watching': {
    en: 'You are watching. Choose any unit to see its range.',
    ja: '観戦中です。ユニットを選ぶと移動範囲が見られます。',
  },
  'srpg.say.select': {
    en: 'Choose a unit: {count} can still act.',
    ja: '味方を選ぼう。未行動はあと{count}体。',
  },
  'srpg.say.leader': { en: 'Your crowned leader must live.', ja: '王冠の隊長が倒れると負けです。' },
  'srpg.say.hopeless': {
    en: 'The units that are left cannot win. Start over from the menu.',
    ja: '残った味方ではもう勝てません。メニューからやり直せます。',
  },
  'srpg.say.move': { en: 'Choose a cell to move to.', ja: '移動先のマスを選ぼう。' },
  'srpg.say.move_or_target': {
    en: 'Choose a cell to move to, or a marked enemy to attack.',
    ja: '移動先のマスか、印のついた敵を選ぼう。',
  },
  'srpg.say.wait': {
    en: 'Choose it again to wait here, or pick another cell.',
    ja: 'もう一度選ぶとここで待機。別のマスも選べます。',
  },
  'srpg.say.target_or_wait': {
    en: 'Choose a marked enemy, or wait here.',
    ja: '印のついた敵を選ぶか、ここで待機しよう。',
  },
  'srpg.say.enemy': {
    en: 'It can move within the outline, and strike the striped cells.',
    ja: '枠の中が移動範囲、しま模様が攻撃の届くマスです。',
  },
  'srpg.say.enemy_turn': { en: 'The enemy is moving.', ja: '敵が行動しています。' },
  'srpg.say.defeats': {
    en: 'Deals {damage}, and the enemy falls.',
    ja: '{damage}ダメージで、敵を倒せます。',
  },
  'srpg.say.unanswered': {
    en: 'Deals {damage}, with no strike back.',
    ja: '{damage}ダメージ。反撃はありません。',
  },
  'srpg.say.trade': {
    en: 'Deals {damage}, and takes {back} in return.',
    ja: '{damage}ダメージを与え、反撃で{back}受けます。',
  },
  'srpg.say.fatal': {
    en: 'Deals {damage}, but takes {back} in return and falls!',
    ja: '{damage}ダメージを与えますが、反撃の{back}で倒されます！',
  },

  'srpg.why.outside': { en: 'That is outside the range.', ja: 'そこは移動範囲の外です。' },
  'srpg.why.too_far': {
    en: 'Too far: the cheapest way costs {cost}, and the speed is {speed}.',
    ja: '届きません。コストは{cost}、移動力は{speed}です。',
  },
  'srpg.why.impassable': {
    en: '{terrain}: this unit cannot go there.',
    ja: 'このユニットは{terrain}には入れません。',
  },
  'srpg.why.no_path': {
    en: 'Enemies or terrain bar every way there.',
    ja: '敵や地形にふさがれて、たどり着けません。',
  },
  'srpg.why.occupied': { en: 'Another unit stands there.', ja: 'ほかのユニットがいます。' },
  'srpg.why.out_of_reach': {
    en: 'That enemy is out of your unit’s reach in this turn.',
    ja: 'その敵には、このターンは攻撃が届きません。',
  },

  'srpg.coach.select': {
    en: 'The blue army is yours. Choose the unit under the arrow.',
    ja: '青があなたの軍です。矢印のユニットを選んでみよう。',
  },
  'srpg.coach.move': {
    en: 'Choose a bright cell to move to. Roads are cheap, so they take you furthest.',
    ja: '明るいマスを選んで移動しよう。道はコストが低く、遠くまで行けます。',
  },
  'srpg.coach.confirm': {
    en: 'Nothing is final yet. Press “Wait here” to confirm, or “Take back”.',
    ja: 'まだ確定していません。「ここで待機」で決定、「戻す」でやり直し。',
  },
  'srpg.coach.attack': {
    en: 'An enemy is within reach! Choose it to see what an attack would do.',
    ja: '敵に攻撃が届きます！ 選んで、結果の予測を見てみよう。',
  },
  'srpg.coach.forecast': {
    en: 'The forecast is exact: there are no dice. Press “Attack” if you like it.',
    ja: '結果は必ず予測どおり。よければ「攻撃する」を押そう。',
  },
  'srpg.coach.others': {
    en: 'Each unit acts once a turn. Move the others, or press “End turn”.',
    ja: '行動は1ターンに1回ずつ。ほかの味方も動かすか、「ターン終了」を。',
  },
  'srpg.coach.threats': {
    en: 'Switch on “Danger” to see where the enemy can strike next.',
    ja: '「危険範囲」を押すと、次に敵の攻撃が届くマスがわかります。',
  },
  'srpg.coach.archer': {
    en: 'An archer shoots from a distance, where swords cannot strike back.',
    ja: '弓兵は離れて攻撃するので、剣の反撃を受けません。',
  },
  'srpg.coach.cover': {
    en: 'A forest gives cover: whoever stands in it takes less damage.',
    ja: '森には地形効果があり、受けるダメージが減ります。',
  },
  'srpg.coach.inspect': {
    en: 'Choose an enemy to see how far it can go. Gang up on one at a time!',
    ja: '敵を選ぶと、動ける範囲が見えます。1体ずつ集中して倒そう！',
  },
};
