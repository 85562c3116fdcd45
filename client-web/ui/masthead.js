// The bar at the top of every page: the logo, the language, the theme and the sound.
import { CHIME, muted, play, setMuted } from '../lib/audio.js';
import { el } from '../lib/dom.js';
import { labelled, language, onLanguageChange, setLanguage } from '../lib/i18n.js';
import { isDark, setDark, systemDark } from '../lib/theme.js';
import { CONTACT, SITE_NAME } from '../lib/site.js';
import { ROOT } from '../net/addresses.js';
import { logo } from './page.js';
import { icon } from './icons.js';
import { button, linkButton } from './widgets.js';

/** @import { Content } from '../lib/dom.js' */

function languageSwitch() {
  const other = () => (language === 'en' ? 'ja' : 'en');
  const control = button('language.other', () => setLanguage(other()), { icon: 'globe' });
  const markLanguage = () => (control.lang = other());
  markLanguage();
  onLanguageChange(markLanguage);
  control.classList.add('collapsible');
  return control;
}

function themeSwitch() {
  const toggle = () => {
    setDark(!isDark());
    show();
  };
  const control = button('theme.switch', toggle, { look: 'round' });
  const show = () => {
    control.setAttribute('aria-pressed', String(isDark()));
    control.replaceChildren(icon(isDark() ? 'moon' : 'sun'));
  };
  show();
  systemDark.addEventListener('change', show);
  return control;
}

function soundSwitch() {
  const toggle = () => {
    setMuted(!muted);
    show();
    play(CHIME);
  };
  const control = button('sound.switch', toggle, { look: 'round' });
  const show = () => {
    control.setAttribute('aria-pressed', String(!muted));
    control.replaceChildren(icon(muted ? 'muted' : 'sound'));
  };
  show();
  return control;
}

/** A link to the site's operator, if they have given one. */
export const contactLinks = () => (CONTACT ? [linkButton('site.contact', CONTACT)] : []);

/** @param {...Content} content goes between the logo and the switches */
export function masthead(...content) {
  const home = labelled(
    el('a', { class: 'brand', href: ROOT.href }, logo(32), el('span', {}, SITE_NAME)),
    'home',
  );
  return el(
    'header',
    { class: 'masthead' },
    home,
    ...content,
    languageSwitch(),
    themeSwitch(),
    soundSwitch(),
  );
}
