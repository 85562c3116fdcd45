// SRPG's explore mode.
import assert from 'node:assert/strict';
import { ANIMATED, PHONE, scenario } from './support/scenario.mjs';
import { SrpgPlayer } from './support/srpg-player.mjs';
import { eventually } from './support/visitor.mjs';

scenario('a unit walks where it is sent, and the cost shows before the click', async ({ visit }) => {
  const visitor = await visit(ANIMATED);
  const player = new SrpgPlayer(visitor);
  await visitor.start('Explore');
  await player.hover([6, 9]);
  await visitor.isTold(/Road: the way costs 5, and leaves 4/);
  assert.deepEqual(player.sent, []);

  await player.click([6, 9]);
  await player.standsAt(0, [6, 9]);
  assert.deepEqual(player.sent, [{ kind: 'move', unit: 0, to: [6, 9] }]);
  await player.settled();
  assert.equal(await player.showsUnit([6, 9]), true);
  assert.equal(await player.showsUnit([5, 5]), false);

  await player.hover([7, 13]);
  await visitor.isTold(/the way costs 5, and leaves 4/);
  const plain = await visitor.picture();
  await player.flip('Points left');
  assert.notEqual(await visitor.picture(), plain);
  await player.flip('Points left');
  assert.equal(await visitor.picture(), plain);
});

scenario('a click outside the range says why it did nothing', async ({ visit }) => {
  const player = await SrpgPlayer.seated(await visit(), { map: '0155', speed: 7 });
  await player.click([0, 2]);
  await player.visitor.isTold(/Too far: the cheapest way costs 8, and the speed is 7/);
  await player.visitor.press('日本語');
  await player.visitor.isTold(/届きません。コストは8、移動力は7です/);
  assert.deepEqual(player.sent, []);
});

scenario('the arrow keys reach the far side of the largest map', async ({ visit }) => {
  const map = Array(64).fill('0'.repeat(64));
  const player = await SrpgPlayer.seated(await visit(), { map, start: [63, 43], speed: 20 });
  await player.spot([63, 43]);
  await player.enter([63, 63]);
  await player.standsAt(0, [63, 63]);
  await player.visitor.sees('.narrator', /moves to row 64, column 64/);
  await player.keys('ArrowDown', 'ArrowRight');
  await player.visitor.sees('.narrator', /Row 64, column 64: Road\. Soldier/);
  assert.equal(await player.showsUnit([63, 63]), true);
});

scenario('on a phone a tap previews, a second walks, and fingers pan and zoom', async ({ visit }) => {
  const visitor = await visit(PHONE);
  const player = await SrpgPlayer.seated(visitor, {});
  const near = (actual, expected) =>
    assert.ok(Math.abs(actual - expected) < 1, `${actual} is not ${expected}`);

  const start = await player.spot([5, 5]);
  await player.slide([start, { x: start.x - 80, y: start.y }]);
  await eventually(async () => near((await player.spot([5, 5])).x, start.x - 80));

  const { x, y } = await player.spot([6, 8]);
  const finger = (from, to) => [from, to].map((offset) => ({ x: x + offset, y }));
  await player.slide(finger(-40, -60), finger(40, 60));
  await eventually(async () => near((await player.spot([6, 8])).size, start.size * 1.5));
  near((await player.spot([6, 8])).x, x);

  await player.click([6, 8]);
  await visitor.isTold(/costs 4, and leaves 5\. Tap again/);
  await player.click([6, 9]);
  await visitor.isTold(/costs 5, and leaves 4\. Tap again/);
  assert.deepEqual(player.sent, []);
  await player.click([6, 9]);
  await player.standsAt(0, [6, 9]);

  await visitor.press('Zoom out');
  await eventually(async () => assert.ok((await player.spot([6, 9])).size < start.size * 1.2));
});
