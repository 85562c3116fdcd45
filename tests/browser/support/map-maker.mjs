// A visitor in the editor.
import assert from 'node:assert/strict';
import { newRoom } from './new-room.mjs';
import { SrpgPlayer } from './srpg-player.mjs';
import { eventually } from './visitor.mjs';

/** The editor has the server check levels that are not finished. */
export const REFUSED_LEVEL = { expectedFault: /status of 400 .*\/api\/options$/ };

export class MapMaker extends SrpgPlayer {
  /** `query` is such as `?new=duel`. */
  static async at(visitor, query = '', root = visitor.serverUrl) {
    await visitor.page.goto(`${root}/editor${query}`);
    return new MapMaker(visitor).arrived();
  }

  /** With the map of a new SRPG room with those options. */
  static async with(server, visitor, options) {
    return MapMaker.at(visitor, `?room=${(await newRoom(server, 'srpg', options)).room}`);
  }

  async arrived() {
    await this.page.locator('.editor .stage').waitFor();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.arrived();
  }

  /** Presses those buttons of a group of tools. A small screen shows one group at a time. */
  async pick(group, ...names) {
    const tab = this.page.locator('.srpg-tabs').getByRole('button', { name: group });
    if (await tab.count()) await tab.click();
    for (const name of names)
      await this.page.getByRole('group', { name: group }).getByRole('button', { name, exact: true }).click();
  }

  async choose(entry) {
    await this.visitor.press('Menu');
    await this.visitor.press(entry);
  }

  async setSize(width, height) {
    await this.pick('Size');
    await this.page.getByRole('textbox', { name: 'Width' }).fill(String(width));
    await this.page.getByRole('textbox', { name: 'Height' }).fill(String(height));
    await this.page.keyboard.press('Enter');
  }

  /** Waits for the verdict on the level as it is now. */
  isTold(pattern) {
    return this.visitor.sees('.editor-verdict[data-fresh=true] [role=status]', pattern);
  }

  /** The terrain, from the map in words. */
  showsMap(map) {
    const terrains = ['Road', 'Grass', 'Forest', 'Sand', 'Mountain', 'Water'];
    const digitsOf = (line) =>
      [...line.matchAll(/[:;] (\w+) (\d+)(?: to (\d+))?/g)]
        .map(([, name, from, to = from]) => String(terrains.indexOf(name)).repeat(to - from + 1))
        .join('');
    return eventually(async () => {
      const lines = await this.page.locator('.board-words li').allTextContents();
      assert.deepEqual(lines.filter((line) => /^Row \d+:/.test(line)).map(digitsOf), map);
    });
  }

  /** Presses that button, and gives the options of the room that it leads to. */
  async played(button = 'Play') {
    await this.movesOn(() => this.visitor.press(button));
    await this.page.locator('.room').waitFor();
    return (await this.visitor.room()).options;
  }

  async back() {
    await this.page.goBack({ waitUntil: 'commit' });
    // Playwright loses track of a page that comes back from the cache.
    await this.reload();
  }

  async openFile(name, content) {
    await this.visitor.press('Menu');
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.visitor.press('Open a file'),
    ]);
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  async dropFile(name, content) {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
        return transfer;
      },
      { name, bytes: [...Buffer.from(content)] },
    );
    await this.page.dispatchEvent('.editor', 'drop', { dataTransfer });
  }
}
