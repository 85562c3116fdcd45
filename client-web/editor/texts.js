// The editor page's rows of the text table.

/** @type {import('../lib/i18n.js').TextTable} */
export const TEXTS = {
  'editor.heading': { en: 'Map editor', ja: 'マップエディター' },
  'editor.title': { en: 'Title', ja: 'タイトル' },
  'editor.name_it': { en: 'Name your map', ja: 'マップの名前' },
  'editor.kind': { en: 'Kind of map', ja: 'マップの種類' },
  'editor.undo': { en: 'Undo', ja: '元に戻す' },
  'editor.redo': { en: 'Redo', ja: 'やり直す' },
  'editor.menu': { en: 'Menu', ja: 'メニュー' },
  'editor.menu.note': {
    en: 'This browser keeps the map as you make it. You can also drop a file on this page.',
    ja: '作りかけのマップは、このブラウザーに自動で残ります。ファイルはページにドロップしても開けます。',
  },
  'editor.paste': { en: 'Paste a map', ja: '貼り付け' },
  'editor.new': { en: 'New map', ja: '新しく作る' },
  'editor.new.help': {
    en: 'What will you begin with? Undo brings your map back.',
    ja: 'どちらから始めますか？ 今のマップは「元に戻す」で戻せます。',
  },
  'editor.new.example': { en: 'An example', ja: 'お手本' },
  'editor.new.empty': { en: 'Plain grass', ja: '一面の草原' },

  'editor.verdict.checking': { en: 'Checking the map…', ja: 'マップを確認しています…' },
  'editor.verdict.good': { en: 'Ready to play.', ja: 'このまま遊べます。' },
  'editor.verdict.link_down': {
    en: 'No connection, so no check. Paint on: your map is kept.',
    ja: '未接続のため確認できません。編集は続けられます。',
  },
  'editor.verdict.unknown': {
    en: 'The server cannot check it just now. Your map is kept.',
    ja: '今は確認できません。編集は続けられます。',
  },
  'editor.verdict.show': { en: 'Show me where', ja: '場所を見る' },
  'editor.cannot.play': { en: 'It cannot be played yet. {fault}', ja: 'まだ遊べません。{fault}' },
  'editor.cannot.save': {
    en: 'My maps takes it once it can be played. {fault}',
    ja: '遊べる状態になると保存できます。{fault}',
  },

  'editor.save': { en: 'Save', ja: '保存' },
  'editor.saved': { en: 'Saved', ja: '保存済み' },
  'editor.saved.note': { en: 'Saved in My maps.', ja: 'マイマップに保存しました。' },
  'editor.full.title': { en: 'My maps is full', ja: 'マイマップがいっぱいです' },
  'editor.full.body': {
    en: 'Delete a map there and save again, or save this one as a file. It stays in the editor meanwhile.',
    ja: 'どれかを削除してから保存し直すか、ファイルに保存してください。このマップはエディターに残っています。',
  },

  'editor.which.title': { en: 'Which map?', ja: 'どちらを開きますか？' },
  'editor.which.body': {
    en: 'The map that you were making is not saved. If you open the other, Undo brings it back.',
    ja: '保存していないマップがあります。別のマップを開いても「元に戻す」で戻せます。',
  },
  'editor.which.keep': { en: 'Go on with mine', ja: '続きから' },
  'editor.which.open': { en: 'Open this one', ja: 'こちらを開く' },
  'editor.open.copy': {
    en: 'This is your own copy. The original stays as it is.',
    ja: 'コピーを開きました。元のマップは変わりません。',
  },
  'editor.open.no_map': { en: 'That map is not here any more.', ja: 'そのマップはもうありません。' },
  'editor.open.no_level': {
    en: 'That room has no map to edit.',
    ja: 'その部屋には編集できるマップがありません。',
  },

  'editor.file.open': { en: 'Open a file', ja: 'ファイルを開く' },
  'editor.file.save': { en: 'Save as a file', ja: 'ファイルに保存' },
  'editor.file.opened': {
    en: 'The file is open. Undo brings your last map back.',
    ja: 'ファイルを開きました。前のマップは「元に戻す」で戻せます。',
  },
  'editor.file.failed': { en: 'That file does not open', ja: 'ファイルを開けません' },
  'editor.file.nothing_lost': { en: 'Your map is as it was.', ja: '今のマップはそのままです。' },
  'editor.file.too_large': {
    en: 'It is larger than {most} kB, and no map is.',
    ja: '{most}kBを超えていて、マップにしては大きすぎます。',
  },
  'editor.file.unreadable': {
    en: 'The browser could not read it.',
    ja: 'ブラウザーが読み込めませんでした。',
  },
  'editor.file.no_text': {
    en: 'It is not text in UTF-8. Save it as JSON, CSV or plain text, in UTF-8.',
    ja: 'UTF-8のテキストではありません。JSON・CSV・テキストのどれかで、UTF-8で保存し直してください。',
  },
  'editor.file.empty': { en: 'It is empty.', ja: '中身が空です。' },
  'editor.file.broken': {
    en: 'It is not valid JSON. It may be cut short, or a comma, a quote or a bracket may be wrong.',
    ja: 'JSONとして読めません。途中で切れているか、カンマ・引用符・かっこに誤りがあります。',
  },
  'editor.file.no_game': {
    en: 'A map’s file needs both “game” and “options”.',
    ja: 'マップのファイルには「game」と「options」の両方が必要です。',
  },
  'editor.file.no_level': {
    en: 'It has no map that the editor knows.',
    ja: 'エディターで扱えるマップが入っていません。',
  },
};
