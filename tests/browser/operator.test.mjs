// What visitors see of the operator: the site's name, the contact link, and a bar.
import assert from 'node:assert/strict';
import { Operator } from '../support/operator.mjs';
import { scenario } from './support/scenario.mjs';

const NAME = 'The <b>Wednesday</b> Evening Games Club of {site} & Friends';
const CONTACT = 'mailto:club@example.org';

scenario(
  'the site has its name and contact, and one who is barred is told so',
  async ({ server, visit }) => {
    const operator = new Operator(['--data', server.data]);
    const visitor = await visit({ viewport: { width: 320, height: 568 }, expectedFault: /403/ });
    const { page } = visitor;
    await page.goto(server.url);
    assert.equal(await visitor.link('Contact the operator').getAttribute('href'), CONTACT);
    assert.equal(await page.locator('.brand').textContent(), NAME);
    assert.ok((await page.title()).startsWith(`${NAME}: `));
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

    await visitor.sitDown('blue');
    assert.ok((await page.title()).endsWith(` · ${NAME}`));
    await operator.run('bar', await operator.playerNamed(''));
    await visitor.sees('.placard.barred', /operator has barred you/);
    await page.reload();
    await visitor.sees('.placard.barred', /Contact the operator/);
    await visitor.press('日本語');
    await visitor.sees('.placard.barred', /利用停止/);
  },
  { flags: ['--site-name', NAME, '--contact', CONTACT] },
);

scenario(
  'a wide screen shows the whole of a club’s name',
  async ({ server, visit }) => {
    const { page } = await visit({ viewport: { width: 1280, height: 720 } });
    await page.goto(server.url);
    for (const part of ['.brand span', '.motto'])
      assert.ok(await page.locator(part).evaluate((words) => words.scrollWidth <= words.clientWidth), part);
  },
  { flags: ['--site-name', 'Wednesday Evening Games Club'] },
);
