// A proxy that has every page report its errors. WebKit's driver tells of none, and runs no script ahead of a page.
import { startPrefixProxy } from '../support/prefix-proxy.mjs';

/** Runs in the page, ahead of its own script. */
function reportFaults() {
  function report(fault) {
    const request = new XMLHttpRequest();
    // Not in the background, so that a page that is left has told all.
    request.open('GET', `/fault/${encodeURIComponent(fault)}`, false);
    request.send();
  }
  addEventListener('error', ({ message, target }) => report(message ?? `no ${target.outerHTML}`), true);
  addEventListener('unhandledrejection', ({ reason }) => report(`${reason} ${reason?.stack}`));
  addEventListener('securitypolicyviolation', (event) => report(`refused ${event.violatedDirective}`));
}

export async function startFaultSpy(server) {
  const faults = [];
  async function answerInstead(path) {
    if (path.startsWith('/fault/')) {
      faults.push(decodeURIComponent(path.slice('/fault/'.length)));
      return '// noted';
    }
    if (path.endsWith('.js')) return `(${reportFaults})();${await (await fetch(server.url + path)).text()}`;
  }
  return { ...(await startPrefixProxy('', server.port, {}, answerInstead)), faults };
}
