// What the oldest browsers that the README promises can do, by MDN's data.
import { createRequire } from 'node:module';

export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const OLDEST = { chrome: 119, chrome_android: 119, firefox: 121, safari: 17, safari_ios: 17 };

/** What the client may use although a browser lacks it, or has it only in part, and why. Values go with their property. */
const HARMLESS = {
  'api.AbortSignal.timeout_static': 'It aborts, only with another name for the error.',
  'api.AudioParam.exponentialRampToValueAtTime': 'A ramp may jump, and the sound is still heard.',
  'api.AudioParam.linearRampToValueAtTime': 'Likewise.',
  'api.CanvasRenderingContext2D.font': 'It is set, and never read back.',
  'api.Element.contextmenu_event': 'It is for a mouse.',
  'api.Element.touchmove_event': 'Only Safari on a Mac lacks it, where no finger drags.',
  'api.Element.wheel_event': 'Fingers pinch instead.',
  'api.HTMLCanvasElement.contextrestored_event': 'Those browsers never take the context away.',
  'api.HTMLElement.focus.options_preventScroll_parameter': 'At worst the page scrolls to the focus.',
  'api.KeyboardEvent.code': 'Only a phone lacks it, which has controls on the screen.',
  'api.KeyboardEvent.isComposing': 'lib/keys.js makes up for Safari.',
  'api.KeyboardEvent.repeat': 'It errs only while several keys are down.',
  'api.Navigator.share': 'Its button is there only where it works.',
  'api.Window.devicePixelRatio': 'A zoomed page is drawn less sharply.',
  'css.properties.-webkit-tap-highlight-color': 'It turns off what only those browsers have.',
  'css.properties.-webkit-touch-callout': 'Likewise.',
  'css.properties.accent-color': 'It works, with no care for contrast.',
  'css.properties.cursor': 'A touch screen has none.',
  'css.properties.forced-color-adjust': 'Safari forces no colours.',
  'css.properties.resize': 'iOS resizes no box.',
  'css.properties.text-size-adjust': 'Only phones enlarge text.',
  'css.properties.word-break.auto-phrase': 'Japanese then breaks between any two characters.',
  'css.selectors.-moz-range-thumb': 'Each engine has a rule of its own for a slider.',
  'css.selectors.-moz-range-track': 'Likewise.',
  'css.selectors.-webkit-slider-runnable-track': 'Likewise.',
  'css.selectors.-webkit-slider-thumb': 'Likewise.',
  'html.global_attributes.autocapitalize': 'It is for keyboards on a screen.',
};

const isHarmless = (path) => Object.keys(HARMLESS).some((known) => `${path}.`.startsWith(`${known}.`));

export const featureAt = (path) =>
  path.split('.').reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), data)
    ?.__compat;

/** Some are given as "≤79". One that is `false` or "preview" is not a number. */
const version = (given) => parseFloat(String(given).replace('≤', ''));

function holds(statement, oldest, prefixes) {
  const { version_added, version_removed, flags, alternative_name, partial_implementation, prefix } =
    statement;
  if (flags || alternative_name || partial_implementation || (prefix && !prefixes.includes(prefix)))
    return false;
  return version(version_added) <= oldest && !(version(version_removed) <= oldest);
}

function lacking(path, prefixes) {
  const { support } = featureAt(path);
  return Object.entries(OLDEST)
    .filter(([browser, oldest]) => ![support[browser]].flat().some((each) => holds(each, oldest, prefixes)))
    .map((browser) => browser.join(' '));
}

/**
 * What is wrong with using the feature at that path of the data, if anything. The data need not have it.
 * `hasTwin`: it is used with `-webkit-` as well.
 */
export function complaintAbout(path, hasTwin = false) {
  if (!featureAt(path) || isHarmless(path)) return;
  const browsers = lacking(path, hasTwin ? ['-webkit-'] : []);
  if (!browsers.length) return;
  const advice = lacking(path, ['-webkit-']).length ? '' : ' without a -webkit- twin';
  return `${path} does not work in ${browsers.join(', ')}${advice}`;
}
