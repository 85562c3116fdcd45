// The rows of the text table for My maps and for a map's own page.

/** @type {import('../lib/i18n.js').TextTable} */
export const TEXTS = {
  'maps.count': { en: '{count} of {most} maps', ja: '{count}／{most}枚' },
  'maps.full': {
    en: 'That is all there is room for. Delete one to save another.',
    ja: 'これ以上は保存できません。どれかを削除してください。',
  },
  'maps.loading': { en: 'Fetching your maps…', ja: 'マップを読み込んでいます…' },
  'maps.failed': { en: 'Your maps could not be fetched.', ja: 'マップを読み込めませんでした。' },
  'maps.retry': { en: 'Try again', ja: 'もう一度' },
  'maps.empty': {
    en: 'No maps yet. Paint one and save it: it is kept here, with a link that anyone can play.',
    ja: 'まだマップがありません。作って保存すると、ここに並び、リンクでだれとでも遊べます。',
  },
  'maps.to_editor': { en: 'Go to the editor', ja: 'エディターへ' },
  'maps.edit': { en: 'Edit', ja: '編集' },
  'maps.copy': { en: 'Make a copy', ja: '複製' },
  'maps.copied': { en: 'Copied as {title}.', ja: '「{title}」として複製しました。' },
  'maps.delete': { en: 'Delete', ja: '削除' },
  'maps.delete.title': { en: 'Delete this map?', ja: 'このマップを削除しますか？' },
  'maps.delete.body': {
    en: '{title} will be gone for good, and so will its link. Games on it go on.',
    ja: '「{title}」とそのリンクがなくなり、元には戻せません。進行中のゲームは続けられます。',
  },
  'maps.delete.yes': { en: 'Delete it', ja: '削除する' },
  'maps.delete.no': { en: 'Keep it', ja: '残す' },

  'maps.share.title': { en: 'Share this map', ja: 'マップを共有' },
  'maps.link.label': { en: 'Link to the map', ja: 'マップのリンク' },
  'maps.link.help': {
    en: 'Anyone can play it, or edit a copy. It shows the map as you last saved it.',
    ja: 'だれでも遊んだり、コピーを編集したりできます。最後に保存した内容が表示されます。',
  },
  'maps.link.qr': { en: 'QR code of the map’s link', ja: 'マップのリンクのQRコード' },
  'maps.link.scan': { en: 'Or scan it with a phone.', ja: 'スマートフォンで読み取っても開けます。' },

  'map.heading': { en: 'A player’s map', ja: '自作マップ' },
  'map.picture': { en: 'A picture of the map', ja: 'マップの絵' },
  'map.edit': { en: 'Open in the editor', ja: 'エディターで開く' },
  'map.gone.title': { en: 'This map is not here', ja: 'マップが見つかりません' },
  'map.gone.body': {
    en: 'Its maker may have deleted it, or the link may be cut short.',
    ja: '作った人が削除したか、リンクが途中で切れている可能性があります。',
  },
  'map.make': { en: 'Make one of your own', ja: '自分で作る' },
  'map.failed.title': { en: 'The map could not be fetched', ja: 'マップを読み込めませんでした' },
  'map.failed.body': { en: 'The server is not answering just now.', ja: '今はサーバーにつながりません。' },
};
