// The page that the server sends instead of the one that was asked for. Its words are in the markup, in both
// languages, because a server that refuses a page may refuse this script too.
import { el } from '../lib/dom.js';
import { language, onLanguageChange } from '../lib/i18n.js';
import { SITE_NAME } from '../lib/site.js';
import { ROOT } from '../net/addresses.js';
import { masthead } from '../ui/masthead.js';
import { ignoreStrayPresses } from '../ui/stray-presses.js';

function showLanguage() {
  for (const words of document.querySelectorAll('main [lang]'))
    words.toggleAttribute('hidden', !words.matches(`:lang(${language})`));
  document.title = `${document.querySelector('div:not([hidden]) > h1 > :not([hidden])')?.textContent} · ${SITE_NAME}`;
}

// The server cannot count the slashes that a proxy has joined.
document.querySelector('.home')?.setAttribute('href', ROOT.href);
ignoreStrayPresses();
document.body.prepend(masthead(el('div', { class: 'heading' })));
onLanguageChange(showLanguage);
showLanguage();
