// Tank Change's rows of the text table.

/** @type {import('../../lib/i18n.js').TextTable} */
export const TEXTS = {
  'tank.rules': { en: 'How to play', ja: '遊び方' },
  'tank.rules.goal': {
    en: 'Swap Blue and Red in the fewest moves.',
    ja: '青軍と赤軍を、少ない手数で入れ替えよう。',
  },
  'tank.rules.drive': {
    en: 'Take turns driving along one diagonal.',
    ja: '交互に1台ずつ、斜めにまっすぐ進めます。',
  },
  'tank.rules.shot': {
    en: 'Stop on an enemy’s diagonal: you get shot.',
    ja: '敵と同じ斜線上に止まると撃たれます。',
  },

  'tank.head.turn': { en: 'Move {move} · {side}’s turn', ja: '{move}手目・{side}の番' },
  'tank.head.stuck': { en: 'Move {move} · {side} is stuck', ja: '{move}手目・{side}は手詰まり' },
  'tank.head.solved': { en: 'Solved in {count} {count|move|moves}', ja: '{count}手でクリア' },
  'tank.head.solution': { en: 'Solution · move {move} of {count}', ja: '解答・{move}手目（全{count}手）' },
  'tank.head.solution_start': { en: 'Solution · {count} {count|move|moves}', ja: '解答（全{count}手）' },

  'tank.next.tank': { en: 'Choose a tank.', ja: '動かす戦車を選んでください。' },
  'tank.next.place': { en: 'Choose where it drives to.', ja: '行き先を選んでください。' },
  'tank.next.wait': { en: 'Waiting for {name} to move.', ja: '{name}が考えています。' },
  'tank.next.watch': { en: 'You are watching. {name} is to move.', ja: '観戦中です。{name}が考えています。' },
  'tank.next.offline': { en: 'Waiting for {name} to come back.', ja: '{name}が戻るのを待っています。' },
  'tank.next.empty': { en: 'Waiting for someone to play {side}.', ja: '{side}を動かす人を待っています。' },
  'tank.next.unplugged': { en: 'Waiting for the connection.', ja: '接続を待っています。' },
  'tank.next.seeking': { en: 'You can move once your partner is here.', ja: '相手が来たら動かせます。' },
  'tank.next.stuck': {
    en: 'No safe move is left. Undo, and try another way.',
    ja: '安全な手がありません。1手戻しましょう。',
  },
  'tank.next.stuck_watch': { en: 'No safe move is left.', ja: '安全な手がありません。' },
  'tank.next.solved': { en: 'Well driven! Another one?', ja: 'お見事！ もう1問いかがですか？' },
  'tank.next.gone_on': {
    en: 'Your partner has gone on. Join them!',
    ja: '相手は次へ進みました。追いかけましょう！',
  },
  'tank.next.solved_watch': {
    en: 'Every tank has reached its goal.',
    ja: 'すべての戦車がゴールに着きました。',
  },
  'tank.next.solution': {
    en: 'You can pause it and step through.',
    ja: '一時停止して、1手ずつ進められます。',
  },
  'tank.next.solution_paused': {
    en: 'Step through it, or let it play.',
    ja: '1手ずつ進めるか、再生できます。',
  },
  'tank.next.solution_end': { en: 'That is how it is done.', ja: 'これで入れ替え完了です。' },

  'tank.say.hit': { en: 'Hit! That place is in the line of fire.', ja: '命中！ そこは敵の射線上です。' },
  'tank.say.shot': {
    en: 'Shot! That place is in the line of fire. Choose again.',
    ja: '撃たれました！ そこは敵の射線上です。選び直してください。',
  },
  'tank.say.shot_other': {
    en: '{side} was shot for stopping in the line of fire.',
    ja: '{side}は敵の射線上に止まり、撃たれました。',
  },
  'tank.say.hint': {
    en: 'Follow the arrow: {count} {count|move|moves} to go.',
    ja: 'ヒントは矢印の手。あと{count}手です。',
  },
  'tank.say.hint_followed': {
    en: '{side} followed the hint: {count} {count|move|moves} to go.',
    ja: '{side}がヒントの手を指しました。あと{count}手です。',
  },
  'tank.say.hint_passed': {
    en: '{side} chose another move, so the hint is gone.',
    ja: '{side}が別の手を指したので、ヒントは消えました。',
  },
  'tank.bad.watching': { en: 'You are watching: only players can move.', ja: '観戦中は戦車を動かせません。' },
  'tank.bad.turn': { en: 'Not yet: it is {side}’s turn.', ja: '今は{side}の番です。' },
  'tank.bad.no_tank': {
    en: 'No tank there. Choose one of {side}’s.',
    ja: '{side}の戦車を選んでください。',
  },
  'tank.bad.enemy': {
    en: 'Wrong side. Choose one of {side}’s tanks.',
    ja: '今は{side}の戦車を選んでください。',
  },
  'tank.bad.boxed_in': {
    en: 'That tank is boxed in. Choose another.',
    ja: '動けません。別の戦車を選んでください。',
  },
  'tank.bad.place': {
    en: 'It cannot drive there. Choose a marked place.',
    ja: '進めません。印の場所を選んでください。',
  },

  'tank.hint': { en: 'Hint', ja: 'ヒント' },
  'tank.undo': { en: 'Undo', ja: '1手戻す' },
  'tank.fire': { en: 'Lines of fire', ja: '射線' },
  'tank.give_up': { en: 'Give up', ja: '降参' },
  'tank.restart': { en: 'Restart', ja: 'やり直す' },
  'tank.again': { en: 'Play again', ja: 'もう一度' },
  'tank.next_puzzle': { en: 'Next puzzle', ja: '次の問題' },
  'tank.step_back': { en: 'Back', ja: '前の手' },
  'tank.step': { en: 'Next', ja: '次の手' },
  'tank.play': { en: 'Play', ja: '再生' },
  'tank.pause': { en: 'Pause', ja: '一時停止' },
  'tank.offer.hint': { en: 'get a hint', ja: 'ヒント' },
  'tank.offer.undo': { en: 'undo a move', ja: '1手戻す' },
  'tank.offer.give_up': { en: 'give up', ja: '降参' },
  'tank.offer.restart': { en: 'restart', ja: 'やり直し' },
  'tank.give_up.title': { en: 'Give up?', ja: '降参しますか？' },
  'tank.give_up.body': {
    en: 'The round ends, and you see a shortest solution.',
    ja: 'このゲームを終えて、最短の解答を再生します。',
  },
  'tank.give_up.yes': { en: 'Show the solution', ja: '解答を見る' },
  'tank.restart.title': { en: 'Restart?', ja: '最初からやり直しますか？' },
  'tank.restart.body': { en: 'The moves made so far are lost.', ja: 'ここまでの手は消えます。' },
  'tank.restart.yes': { en: 'Start over', ja: '最初に戻す' },

  'tank.finish.perfect': { en: 'Perfect!', ja: 'パーフェクト！' },
  'tank.finish.solved': { en: 'Solved!', ja: 'クリア！' },
  'tank.finish.moves': { en: 'Moves', ja: '手数' },
  'tank.finish.par': { en: 'Par', ja: '最短' },
  'tank.finish.at_par': { en: 'There is no shorter way.', ja: 'これより短い手順はありません。' },
  'tank.finish.over_par': {
    en: 'It can be done in {count} fewer. The replay shows where.',
    ja: 'あと{count}手縮められます。遠回りした手はリプレイでわかります。',
  },
  'tank.finish.by_bot': { en: 'The bot made the only move.', ja: 'ボットの1手で終わりました。' },
  'tank.finish.home': { en: 'Back to the start page', ja: 'トップページへ' },
};
