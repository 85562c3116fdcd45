// The texts that belong to no one game. lib/i18n.js explains the braces.

/** @type {import('./lib/i18n.js').TextTable} */
export const TEXTS = {
  home: { en: '{site}: start page', ja: '{site}：トップページ' },
  'site.contact': { en: 'Contact the operator', ja: '管理者に連絡する' },
  'language.other': { en: '日本語', ja: 'English' },
  'sound.switch': { en: 'Sound', ja: 'サウンド' },
  'theme.switch': { en: 'Dark theme', ja: 'ダークテーマ' },
  'boards.title': { en: 'Leaderboards', ja: 'ランキング' },
  'maps.title': { en: 'My maps', ja: 'マイマップ' },
  'dialog.close': { en: 'Close', ja: '閉じる' },
  'dialog.keep_playing': { en: 'Keep playing', ja: '続ける' },

  'name.label': { en: 'Your name (optional)', ja: '名前（なくてもOK）' },
  'name.change': { en: 'Change name', ja: '名前を変える' },
  'name.save': { en: 'Save', ja: '保存' },

  'connecting.title': { en: 'Joining the room…', ja: '入室しています…' },
  'connecting.body': { en: 'One moment.', ja: '少しお待ちください。' },
  'unreachable.title': { en: 'The server is not answering', ja: 'サーバーにつながりません' },
  'unreachable.body': { en: 'This page keeps trying by itself.', ja: '自動で接続し直しています。' },
  'refused.title': { en: 'The server refuses this address', ja: 'このアドレスからは接続できません' },
  'refused.body': {
    en: 'A proxy in front of it may be changing the Host header. Please tell the operator: the log says what to do.',
    ja: '手前のプロキシが Host ヘッダーを書き換えている可能性があります。管理者にお知らせください。対処法はサーバーのログにあります。',
  },
  'missing.title': { en: 'There is no such room', ja: '部屋が見つかりません' },
  'missing.body': {
    en: 'The link may be mistyped or cut short, or the room may be gone.',
    ja: 'リンクが間違っているか途中で切れているか、部屋がなくなった可能性があります。',
  },
  'missing.home': { en: 'Start a new game', ja: '新しいゲームを始める' },
  'no_game.title': { en: 'This game is not here now', ja: 'このゲームは現在遊べません' },
  'no_game.body': {
    en: 'The room is kept until the server has it again.',
    ja: 'ゲームが戻るまで、部屋は保存されています。',
  },
  'removed.title': { en: 'This room has been removed', ja: 'この部屋は削除されました' },
  'removed.body': { en: 'Its rounds and replays are gone too.', ja: '記録とリプレイもなくなりました。' },
  'expelled.title': { en: 'You were removed from this room', ja: 'この部屋から退室させられました' },
  'expelled.body': {
    en: 'A player has removed you. You can still play elsewhere.',
    ja: 'プレイヤーの操作による退室です。ほかの部屋では引き続き遊べます。',
  },
  'barred.title': { en: 'You cannot play here for now', ja: '現在、このサイトでは遊べません' },
  'barred.body': {
    en: 'The operator has barred you, or somebody on your network, for a time.',
    ja: 'あなた、または同じネットワークの利用者が、管理者により一定期間利用停止になっています。',
  },
  'following.title': { en: 'Catching up with the group…', ja: 'みんなのところへ移動しています…' },
  'following.body': { en: 'They have gone on to another game.', ja: '次のゲームに進んでいます。' },
  'full.title': { en: 'This room is full', ja: 'この部屋は満員です' },
  'full.body': {
    en: 'Too many people are watching. This page lets you in when there is space.',
    ja: '観戦者が上限に達しています。空きができしだい自動で入室します。',
  },
  'outdated.title': { en: 'This page is out of date', ja: 'このページは古くなっています' },
  'outdated.body': { en: 'Fetching the current version…', ja: '最新版を読み込んでいます…' },

  'link.down': { en: 'Connection lost. Reconnecting…', ja: '接続が切れました。再接続しています…' },
  'link.slow': { en: 'Slow connection…', ja: '接続が不安定です…' },
  'link.retry': { en: 'Try now', ja: '今すぐ試す' },
  'link.displaced': {
    en: 'This room is open in too many tabs, so this one was disconnected.',
    ja: 'この部屋を開いているタブが多すぎるため、接続を切りました。',
  },
  'link.full': {
    en: 'The room is full. Waiting for space…',
    ja: '満員です。空きを待っています…',
  },
  'link.use_here': { en: 'Use this tab', ja: 'このタブで続ける' },

  seats: { en: 'Seats', ja: '席' },
  score: { en: 'Score:', ja: '通算' },
  'presence.you': { en: 'you', ja: 'あなた' },
  'presence.bot': { en: 'ready', ja: '参加中' },
  'presence.online': { en: 'online', ja: '接続中' },
  'presence.offline': { en: 'offline', ja: '未接続' },
  'presence.empty': { en: 'free seat', ja: '空席' },
  'guest.nameless': { en: 'Guest {tag}', ja: 'ゲスト {tag}' },
  'seat.bot': { en: 'Bot', ja: 'ボット' },
  'seat.joined': { en: '{name} has joined.', ja: '{name}が参加しました。' },
  'seat.waiting': { en: 'Nobody is playing {seat} yet.', ja: '{seat}の席はまだ空いています。' },
  'seat.expected': {
    en: 'Waiting for the other player.',
    ja: '相手がついてくるのを待っています。',
  },
  'seat.left': { en: '{name} has left.', ja: '{name}が席を立ちました。' },
  'seat.deserted': {
    en: '{name} has left. Nobody is playing {seat} now.',
    ja: '{name}が席を立ち、{seat}の席が空きました。',
  },
  'seat.take_all': { en: 'Play all sides', ja: '全員分を動かす' },
  'seat.invite': { en: 'Invite a friend', ja: '友だちを招待' },
  'seat.take_both': { en: 'Play both sides', ja: '両方を動かす' },
  'seat.free': { en: '{seat}’s seat is free.', ja: '{seat}の席が空いています。' },
  'seat.kept': { en: 'The players are on their way.', ja: 'プレイヤーの到着を待っています。' },
  'seat.take': { en: 'Take the seat', ja: '席に着く' },
  'seat.seat_taken': {
    en: 'The seat is already taken, so you are watching.',
    ja: '席がすでに埋まっているため、観戦しています。',
  },
  'seat.day_spent': {
    en: 'Your network has played as much as this server allows in a day. You can still watch.',
    ja: 'このネットワークは、1日に遊べる量の上限に達しました。観戦はこのままできます。',
  },
  'seat.not_invited': {
    en: 'To play here you need the whole invite link. You can still watch.',
    ja: '席に着くには正しい招待リンクが必要です。観戦はこのままできます。',
  },
  'seat.round_on': {
    en: 'This round began without you, so you are watching. You get a seat for the next.',
    ja: 'すでに始まっているため観戦しています。終わりしだい席に着きます。',
  },
  'absent.free': { en: 'Free the seat', ja: '席を空ける' },
  'absent.notice': { en: '{name} has been gone for 2 minutes.', ja: '{name}が2分以上戻ってきません。' },
  'absent.for_days': { en: '{name} has not moved for 7 days.', ja: '{name}が7日間動かしていません。' },
  'absent.end': { en: 'End the round', ja: '対局を終える' },
  'absent.not_begun': {
    en: 'Waiting for {name}. The round begins when everybody is here.',
    ja: '{name}を待っています。全員がそろうと始まります。',
  },
  'absent.clock_runs': {
    en: '{name} is offline. Their clock keeps running.',
    ja: '{name}は未接続です。持ち時間は減り続けます。',
  },
  'absent.invite': { en: 'Invite again', ja: 'もう一度招待' },
  'absent.seek': { en: 'Find another partner', ja: '別の相手を探す' },
  'leave.button': { en: 'Leave seat', ja: '席を立つ' },
  'leave.title': { en: 'Leave your seat?', ja: '席を立ちますか？' },
  'leave.body': {
    en: 'You stay here as a spectator, and someone else can take your place.',
    ja: 'あなたは観戦にまわり、ほかの人がその席に着けるようになります。',
  },
  'forfeit.title': { en: 'Leave in mid-round?', ja: '対局の途中で席を立ちますか？' },
  'forfeit.body': {
    en: 'You lose this round. If you have not moved yet, it is called off.',
    ja: 'この対局は負けになります。まだ動かしていなければ不成立になります。',
  },
  'forfeit.yes': { en: 'Leave seat', ja: '席を立つ' },
  'leave.yes': { en: 'Leave seat', ja: '席を立つ' },

  'invite.button': { en: 'Share', ja: '共有' },
  'chat.title': { en: 'Chat', ja: 'チャット' },
  'chat.unread': { en: 'unread', ja: '件の未読' },
  'turn.yours': { en: '● Your turn', ja: '● あなたの番' },
  'listing.switch': { en: 'Listed publicly', ja: '一覧に公開' },

  'seek.waiting': { en: 'Looking for a partner…', ja: '相手を探しています…' },
  'seek.rival': { en: 'Looking for an opponent…', ja: '対戦相手を探しています…' },
  'seek.rival_found': {
    en: 'Opponent found. Waiting for them to connect…',
    ja: '対戦相手が見つかりました。接続を待っています…',
  },
  'seek.long': { en: 'Nobody yet. Still looking…', ja: 'まだ見つかりません。探し続けています…' },
  'seek.found': {
    en: 'Partner found. Waiting for them to connect…',
    ja: '相手が見つかりました。接続を待っています…',
  },
  'seek.bot': { en: 'Play beside the bot', ja: 'ボットと遊ぶ' },
  'seek.rival_bot': { en: 'Play the bot', ja: 'ボットと対戦' },
  'seek.stop': { en: 'Stop waiting', ja: '待つのをやめる' },

  'carry.button': { en: 'Other device', ja: '別の端末へ' },
  'carry.conflict': {
    en: 'You already play {seat} here, and the link may be for another seat.',
    ja: 'すでに{seat}の席に着いています。リンクは別の席のものかもしれません。',
  },
  'carry.accept': { en: 'Play that too', ja: 'その席も使う' },
  'carry.refuse': { en: 'Keep my seat', ja: '今の席のまま' },

  'error.no_seat_carried': {
    en: 'That link holds no seat any more.',
    ja: 'そのリンクの席はもうありません。',
  },
  'error.name_refused': {
    en: 'Your name is too long for this server.',
    ja: 'このサーバーでは、その名前は長すぎて使えません。',
  },
  'error.link_down': { en: 'There is no connection to the server.', ja: 'サーバーにつながっていません。' },
  'error.wrong_origin': {
    en: 'The server refuses this address: a proxy may be changing the Host header. Tell its operator.',
    ja: 'このアドレスからは接続できません。プロキシの Host ヘッダーの設定を管理者にご確認ください。',
  },
  'error.day_spent': {
    en: 'Your network has saved as much as this server allows in a day.',
    ja: 'このネットワークは、1日に保存できる量の上限に達しました。',
  },
  'error.barred': {
    en: 'The operator has barred you, or somebody on your network, for a time.',
    ja: 'あなた、または同じネットワークの利用者が、管理者により一定期間利用停止になっています。',
  },
  'error.rate_limited': {
    en: 'That was too fast. Try again in a moment.',
    ja: '操作が速すぎます。少し待ってください。',
  },
  'error.unavailable': {
    en: 'The server could not save that. Please try again.',
    ja: 'サーバーに保存できませんでした。もう一度お試しください。',
  },
  'error.seeking': {
    en: 'The game begins when your partner is here.',
    ja: '相手が来たらゲームが始まります。',
  },
  'error.not_begun': {
    en: 'The round begins when everybody is here.',
    ja: '全員がそろうと対局が始まります。',
  },
  'error.seat_taken': { en: 'That seat is still held.', ja: 'その席はまだ使われています。' },
  'error.not_seated': { en: 'Only players can do that.', ja: '観戦中はその操作はできません。' },
  'error.not_your_turn': { en: 'It is not your turn.', ja: 'あなたの番ではありません。' },
  'error.illegal_move': { en: 'The rules do not allow that.', ja: 'その操作はルール上できません。' },
  'error.game_over': { en: 'This round is over.', ja: 'このゲームはもう終わっています。' },
  'error.other': { en: 'The server refused that.', ja: 'サーバーに受け付けられませんでした。' },
};
