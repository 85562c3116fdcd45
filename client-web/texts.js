// The texts that belong to no one game. lib/i18n.js explains the braces.

/** @type {import('./lib/i18n.js').TextTable} */
export const TEXTS = {
  home: { en: 'gridhall: start page', ja: 'gridhall：トップページ' },
  'language.other': { en: '日本語', ja: 'English' },
  'sound.switch': { en: 'Sound', ja: 'サウンド' },
  'dialog.close': { en: 'Close', ja: '閉じる' },
  'dialog.keep_playing': { en: 'Keep playing', ja: '続ける' },

  'start.title': { en: 'gridhall: small games to play together', ja: 'gridhall：みんなで遊べる小さなゲーム' },
  'start.motto': {
    en: 'Small games to play together. No sign-up.',
    ja: '登録なしで、すぐいっしょに遊べます。',
  },

  'name.label': { en: 'Your name (optional)', ja: '名前（なくてもOK）' },
  'name.change': { en: 'Change name', ja: '名前を変える' },
  'name.save': { en: 'Save', ja: '保存' },

  'connecting.title': { en: 'Joining the room…', ja: '入室しています…' },
  'connecting.body': { en: 'One moment.', ja: '少しお待ちください。' },
  'unreachable.title': { en: 'The server is not answering', ja: 'サーバーにつながりません' },
  'unreachable.body': { en: 'This page keeps trying by itself.', ja: '自動で接続し直しています。' },
  'missing.title': { en: 'There is no such room', ja: '部屋が見つかりません' },
  'missing.body': {
    en: 'The link may be mistyped or cut short, or the room may be gone.',
    ja: 'リンクが間違っているか途中で切れているか、部屋がなくなった可能性があります。',
  },
  'missing.home': { en: 'Start a new game', ja: '新しいゲームを始める' },
  'outdated.title': { en: 'This page is out of date', ja: 'このページは古くなっています' },
  'outdated.body': { en: 'Reload it to get the current version.', ja: '再読み込みすると最新版になります。' },
  'incomplete.title': { en: 'The game did not load', ja: 'ゲームを読み込めませんでした' },
  'incomplete.body': { en: 'Reload the page to try again.', ja: '再読み込みしてもう一度お試しください。' },
  'outdated.reload': { en: 'Reload', ja: '再読み込み' },

  'link.down': { en: 'Connection lost. Reconnecting…', ja: '接続が切れました。再接続しています…' },
  'link.retry': { en: 'Try now', ja: '今すぐ試す' },
  'link.displaced': {
    en: 'This room is open in too many tabs, so this one was disconnected.',
    ja: 'この部屋を開いているタブが多すぎるため、接続を切りました。',
  },
  'link.use_here': { en: 'Use this tab', ja: 'このタブで続ける' },

  seats: { en: 'Seats', ja: '席' },
  audience: { en: '{count} watching', ja: '観戦 {count}人' },
  'presence.you': { en: 'you', ja: 'あなた' },
  'presence.bot': { en: 'ready', ja: '待機中' },
  'presence.online': { en: 'online', ja: 'オンライン' },
  'presence.offline': { en: 'offline', ja: 'オフライン' },
  'presence.empty': { en: 'free seat', ja: '空席' },
  'seat.bot': { en: 'Bot', ja: 'ボット' },
  'seat.joined': { en: '{name} has joined.', ja: '{name}が参加しました。' },
  'seat.waiting': { en: 'Nobody is playing {seat} yet.', ja: '{seat}の席はまだ空いています。' },
  'seat.invite': { en: 'Invite a friend', ja: '友だちを招待' },
  'seat.take_both': { en: 'Play both sides', ja: '両方を動かす' },
  'seat.free': { en: '{seat}’s seat is free.', ja: '{seat}の席が空いています。' },
  'seat.take': { en: 'Take the seat', ja: '席に着く' },
  'seat.seat_taken': {
    en: 'The seat is already taken, so you are watching.',
    ja: '席がすでに埋まっているため、観戦しています。',
  },
  'seat.not_invited': {
    en: 'To play here you need the whole invite link. You can still watch.',
    ja: '席に着くには正しい招待リンクが必要です。観戦はこのままできます。',
  },
  'absent.notice': { en: '{name} has been gone for 2 minutes.', ja: '{name}が2分以上戻ってきません。' },
  'absent.invite': { en: 'Invite again', ja: 'もう一度招待' },
  'leave.button': { en: 'Leave seat', ja: '席を立つ' },
  'leave.title': { en: 'Leave your seat?', ja: '席を立ちますか？' },
  'leave.body': {
    en: 'You stay here as a spectator, and someone else can take your place.',
    ja: 'あなたは観戦にまわり、ほかの人がその席に着けるようになります。',
  },
  'leave.yes': { en: 'Leave seat', ja: '席を立つ' },

  'offer.asked': { en: '{name} would like to {what}.', ja: '{name}が「{what}」を提案しています。' },
  'offer.waiting': {
    en: 'Waiting for {name} to agree to {what}.',
    ja: '「{what}」を提案中。{name}の返事待ちです。',
  },
  'offer.other': { en: 'do something', ja: '操作' },
  'offer.accept': { en: 'Agree', ja: '賛成' },
  'offer.decline': { en: 'Decline', ja: '断る' },
  'offer.withdraw': { en: 'Withdraw', ja: '取り消す' },
  'offer.dropped': { en: 'Your request is off. Play on!', ja: '提案は見送りになりました。' },

  'invite.button': { en: 'Share', ja: '共有' },
  'invite.title': { en: 'Invite a friend', ja: '友だちを招待' },
  'invite.watch_title': { en: 'Share this game', ja: 'このゲームを共有' },
  'invite.hand_over': { en: 'Give one side to a friend', ja: '片方を友だちにまかせる' },
  'invite.loopback': {
    en: 'These links work only on this machine.',
    ja: 'リンクはこのパソコンでしか開けません。',
  },
  'invite.loopback_fix': {
    en: 'To let others in, start the server in one of these ways, then open the page by this machine’s LAN address.',
    ja: 'ほかの端末から入るには、次のどちらかでサーバーを起動し、このパソコンのLANアドレスでページを開き直してください。',
  },
  'invite_link.label': { en: 'Invite link', ja: '招待リンク' },
  'invite_link.help': {
    en: 'Whoever has it can take the free seat.',
    ja: '受け取った人は、空いている席に着けます。',
  },
  'watch_link.label': { en: 'Watch link', ja: '観戦リンク' },
  'watch_link.help': {
    en: 'For anyone who wants to look on.',
    ja: '見るだけの人には、こちらを送ってください。',
  },
  'copy.button': { en: 'Copy', ja: 'コピー' },
  'copy.done': { en: 'Copied', ja: 'コピー済み' },
  'copy.failed': { en: 'Copy it by hand', ja: '手動でコピーしてください' },

  'error.link_down': { en: 'There is no connection to the server.', ja: 'サーバーにつながっていません。' },
  'error.rate_limited': {
    en: 'That was too fast. Try again in a moment.',
    ja: '操作が速すぎます。少し待ってください。',
  },
  'error.unavailable': {
    en: 'The server could not save that. Please try again.',
    ja: 'サーバーに保存できませんでした。もう一度お試しください。',
  },
  'error.seat_taken': { en: 'That seat is still held.', ja: 'その席はまだ使われています。' },
  'error.not_seated': { en: 'Only players can do that.', ja: '観戦中はその操作はできません。' },
  'error.not_your_turn': { en: 'It is not your turn.', ja: 'あなたの番ではありません。' },
  'error.illegal_move': { en: 'The rules do not allow that.', ja: 'その操作はルール上できません。' },
  'error.game_over': { en: 'This round is over.', ja: 'このゲームはもう終わっています。' },
  'error.other': { en: 'The server refused that.', ja: 'サーバーに受け付けられませんでした。' },
};
