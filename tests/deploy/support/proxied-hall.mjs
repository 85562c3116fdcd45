// A server as a browser sees it through a proxy: by name, over TLS, with an Origin, perhaps under a prefix.
import { once } from 'node:events';
import { request } from 'node:https';
import { Hall, readResponse } from '../../support/hall.mjs';
import { within } from '../../support/wait.mjs';

export const DOMAIN = 'gridhall.test';

/** Not 127.0.0.1, so that no other test takes a port between our choosing it and the proxy's start. */
export const PROXY_ADDRESS = '127.0.0.100';

export function lookup(_name, { all }, found) {
  if (all) found(null, [{ address: PROXY_ADDRESS, family: 4 }]);
  else found(null, PROXY_ADDRESS, 4);
}

export class ProxiedHall extends Hall {
  /** The one certificate that it trusts. */
  authority;
  #localAddress = '127.0.0.2';
  #headers = {};

  constructor({ port, plainPort, prefix }, server) {
    const origin = `https://${DOMAIN}:${port}`;
    super(origin + prefix, server);
    Object.assign(this, { origin, prefix, plainPort });
  }

  /** From now on it is the client at this address, and sends these headers too. */
  from(address, headers = {}) {
    this.#localAddress = address;
    this.#headers = headers;
    return this;
  }

  #options(headers) {
    return {
      lookup,
      ca: this.authority,
      localAddress: this.#localAddress,
      headers: { Origin: this.origin, ...this.#headers, ...headers },
    };
  }

  /** Begins a request for any URL of the site. */
  open(url, method, headers) {
    const outgoing = request(url, { method, agent: false, ...this.#options(headers) });
    const incoming = within(once(outgoing, 'response'), `${method} ${url}`).then(([answer]) => answer);
    return { outgoing, incoming };
  }

  begin(method, path, headers) {
    const { outgoing, incoming } = this.open(this.url + path, method, headers);
    return { outgoing, response: incoming.then((answer) => readResponse(answer, method, path)) };
  }

  connect(room, options = {}) {
    return super.connect(room, { ...options, ...this.#options(options.headers) });
  }
}
