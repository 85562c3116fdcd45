// Someone with a screen reader. They have the keyboard and Chromium's accessibility tree, and nothing else.
import assert from 'node:assert/strict';
import { eventually } from './visitor.mjs';

const MOST_TAB_STOPS = 40;

const textsOf = (node) => (node.role === 'StaticText' ? [node] : node.children.flatMap(textsOf));
const wordsOf = (texts) => texts.map(({ name }) => name.trim()).join(' ');
const flatten = (node) => [node, ...node.children.flatMap(flatten)];

export class Listener {
  #keyboard;
  #browser;
  /** The ids of the texts in live regions that have been heard, or were there from the start. */
  #heard = new Set();

  static async at({ page }) {
    const listener = new Listener();
    listener.#keyboard = page.keyboard;
    listener.#browser = await page.context().newCDPSession(page);
    await listener.#browser.send('Accessibility.enable');
    await listener.ignoreNews();
    return listener;
  }

  /** Every node in reading order, with its role, name, children and properties. */
  async #nodes() {
    const { nodes } = await this.#browser.send('Accessibility.getFullAXTree');
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const build = ({ nodeId, ignored, role, name, description, properties = [], childIds = [] }) => {
      const children = childIds.flatMap((id) => (byId.has(id) ? build(byId.get(id)) : []));
      if (ignored) return children;
      const facts = Object.fromEntries(properties.map((fact) => [fact.name, fact.value.value]));
      const about = { role: role.value, name: name?.value ?? '', description: description?.value };
      return [{ ...facts, ...about, id: nodeId, children }];
    };
    return build(nodes[0]).flatMap(flatten);
  }

  /** What all the page's live regions hold that has not been heard yet. */
  async #news() {
    const regions = (await this.#nodes()).filter(({ live }) => live && live !== 'off');
    return regions.flatMap(textsOf).filter(({ id }) => !this.#heard.has(id));
  }

  async ignoreNews() {
    for (const { id } of await this.#news()) this.#heard.add(id);
  }

  /** Waits until everything announced since the last call is that text, or fits that pattern, and returns it. */
  hears(expected = /./) {
    return eventually(async () => {
      const news = await this.#news();
      const words = wordsOf(news);
      if (typeof expected === 'string') assert.equal(words, expected);
      else assert.match(words, expected);
      for (const { id } of news) this.#heard.add(id);
      return words;
    });
  }

  async press(...keys) {
    for (const key of keys) await this.#keyboard.press(key);
  }

  /** Presses a key, and returns the reply. */
  async ask(key, expected) {
    await this.press(key);
    return this.hears(expected);
  }

  /** The page itself, if nothing has the focus. */
  async focus() {
    return (await this.#nodes()).findLast(({ focused }) => focused);
  }

  isOn(role, name) {
    return eventually(async () => {
      const focus = await this.focus();
      assert.equal(focus.role, role, `the focus is on ${focus.name}`);
      assert.match(focus.name, name);
      return focus;
    });
  }

  async tabTo(name) {
    for (let stops = 0; stops < MOST_TAB_STOPS; stops++) {
      await this.press('Tab');
      if (name.test((await this.focus())?.name ?? '')) return;
    }
    assert.fail(`Tab does not lead to ${name}`);
  }

  async find(role, name) {
    return (await this.#nodes()).find((node) => node.role === role && name.test(node.name));
  }

  /** The items of the list that follows a heading; none if there is no such heading. */
  async listUnder(heading) {
    const nodes = await this.#nodes();
    const start = nodes.findIndex(({ role, name }) => role === 'heading' && heading.test(name));
    if (start < 0) return [];
    const list = nodes.slice(start).find(({ role }) => role === 'list');
    return list.children.map((item) => wordsOf(textsOf(item)));
  }
}
