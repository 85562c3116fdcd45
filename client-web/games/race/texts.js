// Race's rows of the text table, beside Driller's.
import { TEXTS as SHAFT_TEXTS } from '../driller/texts.js';

/** @type {import('../../lib/i18n.js').TextTable} */
export const TEXTS = {
  ...SHAFT_TEXTS,
  'race.bot.p2': { en: 'Hard bot', ja: '上級ボット' },
  'race.bot.p3': { en: 'Medium bot', ja: '中級ボット' },
  'race.bot.p4': { en: 'Easy bot', ja: '初級ボット' },
  'race.course': {
    en: 'The race. Space gets ready, and arrow keys dig.',
    ja: 'レース。スペースキーで準備完了、矢印キーで掘り進みます。',
  },
  'race.place': { en: 'Place', ja: '順位' },
  'race.time': { en: 'Time', ja: 'タイム' },
  'race.place.1': { en: '1st', ja: '1位' },
  'race.place.2': { en: '2nd', ja: '2位' },
  'race.place.3': { en: '3rd', ja: '3位' },
  'race.place.4': { en: '4th', ja: '4位' },
  'race.standing': { en: '{place}: {name}, {result}.', ja: '{place}、{name}、{result}。' },

  'race.distance': { en: 'First to {depth} wins', ja: '地下{depth}まで競走！' },
  'race.paused': { en: 'The race is paused', ja: 'レースは中断しています' },
  'race.readiness.empty': { en: 'Free', ja: '空席' },
  'race.readiness.ready': { en: 'Ready', ja: '準備OK' },
  'race.readiness.unready': { en: 'Not ready', ja: '準備中' },
  'race.readiness.offline': { en: 'Offline', ja: '未接続' },
  'race.awaits.invite': {
    en: 'It takes two. One link seats all your friends.',
    ja: '2人から走れます。リンク1つで全員を招待できます。',
  },
  'race.awaits.racers': { en: 'Waiting for racers.', ja: '参加者を待っています。' },
  'race.awaits.you': { en: 'It starts when everybody is ready.', ja: '全員が準備OKになるとスタートします。' },
  'race.awaits.only_you': { en: 'It starts when you are ready.', ja: '準備OKを押すとスタートします。' },
  'race.awaits.others': { en: 'Waiting for {names}.', ja: '{names}の準備を待っています。' },
  'race.awaits.nothing': { en: 'Here we go…', ja: 'まもなくスタート…' },
  'race.ready': { en: 'Ready!', ja: '準備OK！' },
  'race.ready.off': { en: 'Not yet', ja: 'ちょっと待って' },
  'race.ready.key': { en: 'Space', ja: 'スペース' },
  'race.invite': { en: 'Invite', ja: '招待する' },
  'race.help.keys': { en: 'Hold a key to\nmove and dig.', ja: 'キーを押して\n掘り進もう。' },
  'race.hold': { en: 'Hold ▼ to dig from the start', ja: '▼を押したままでスタートダッシュ' },
  'race.tip.goal': {
    en: 'Same shaft for all. Rivals are only ghosts.',
    ja: '地形は全員同じ。ライバルにはぶつからない。',
  },
  'race.tip.death': {
    en: 'Crushed, you lose time; out of air, far more.',
    ja: 'つぶされるとタイムロス。エア切れは大きなロス。',
  },

  'race.stage': { en: 'Stage {stage}', ja: 'ステージ{stage}' },
  'race.death.wait': { en: 'Back in {count} s', ja: '復帰まであと{count}秒' },
  'race.death.advice': {
    en: 'Pick up capsules, and go round crossed blocks: each costs 20% of your air.',
    ja: 'カプセルでエアを補給しよう。×ブロックは、こわすとエアが20%減るのでよけて進もう。',
  },
  'race.news.low_air': { en: 'Low air! Dig to a capsule', ja: 'エアが危ない！カプセルを取ろう' },
  'race.goal': { en: '{place}!', ja: '{place}でゴール！' },
  'race.left': { en: '{count} s left', ja: 'のこり{count}秒' },
  'race.stop': { en: 'Race over', ja: 'そこまで！' },
  'race.news.lead': { en: '{name} takes the lead!', ja: '{name}がトップに！' },
  'race.news.own_lead': { en: 'You take the lead!', ja: 'トップに立った！' },
  'race.news.finish': { en: '{name} finishes {place}!', ja: '{name}が{place}でゴール！' },
  'race.news.own_finish': { en: 'You finish {place}, in {time}.', ja: '{place}でゴール。タイムは{time}。' },
  'race.news.resigned': { en: '{name} has dropped out.', ja: '{name}がリタイア。' },

  'race.resigned': { en: 'Resigned', ja: 'リタイア' },
  'race.resign': { en: 'Resign', ja: 'リタイア' },
  'race.resign.title': { en: 'Drop out of this race?', ja: 'リタイアしますか？' },
  'race.resign.body': {
    en: 'You come last, and keep your seat for the next. The race does not wait meanwhile.',
    ja: '最下位になりますが、次のレースには参加できます。この間もレースは進んでいます。',
  },
  'race.resign.yes': { en: 'Resign', ja: 'リタイアする' },
  'race.forfeit.title': { en: 'Leave in mid-race?', ja: 'レースの途中で席を立ちますか？' },
  'race.forfeit.body': {
    en: 'Unless you have finished, you come last. You stay here as a spectator.',
    ja: 'ゴールしていなければ最下位になります。そのあとは観戦にまわります。',
  },
  'race.forfeit.yes': { en: 'Leave seat', ja: '席を立つ' },

  'race.end.own': { en: 'You win!', ja: 'あなたの優勝！' },
  'race.end.won': { en: '{names} wins!', ja: '{names}の優勝！' },
  'race.end.tie': { en: 'A dead heat!', ja: '同着で優勝！' },
  'race.end.nobody': { en: 'Everybody dropped out', ja: '全員リタイア' },
  'race.wins': { en: '{count} {count|win|wins} so far', ja: '通算{count}勝' },
  'race.rematch': { en: 'Race again', ja: 'もう1レース' },
};
