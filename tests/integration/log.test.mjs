// The log: one line for each event, with nothing in it that a client wrote.
import assert from 'node:assert/strict';
import { openBare, untilHungUp } from '../support/bare.mjs';
import { bodiesOf } from '../support/buckets.mjs';
import { newSecret } from '../support/client.mjs';
import { FAULTY, untilHealthy, withFault } from '../support/disk-faults.mjs';
import { METRICS } from '../support/metrics.mjs';
import { scenario } from '../support/scenario.mjs';
import { act, BLUE_OPENS } from '../support/tank-actions.mjs';

const LINE = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ (info|error) \P{Cc}+$/u;

const linesOf = ({ log }) => log.trimEnd().split('\n');

scenario(
  'lines have one form, and hold no key, invite, name or chat',
  { ...FAULTY, limits: true, flags: METRICS },
  async (hall) => {
    const [invite, matchKey] = [newSecret(), newSecret()];
    const [name, text, forged] = ['Findable Name', 'Findable chat', 'Findable line'];
    const room = await hall.createRoom({}, { invite });
    const player = await hall.join(room, { seats: ['blue'], invite, name });
    await player.accepted({ type: 'chat', text });
    await hall.match(matchKey, name);
    await hall.get(`/r/${room}%0A${encodeURIComponent(forged)}?invite=${invite}`, {
      'X-Forwarded-For': forged,
    });
    await hall.post(
      '/api/rooms',
      { game: 'tank', invite, options: { [`\n${forged}`]: 1 } },
      { Origin: hall.url },
    );
    await withFault(hall, 'full', async () => {
      await player.refused(player.joining({ name: `${name}!` }), 'unavailable');
      await hall.post('/api/rooms', { game: 'tank', invite });
    });
    await untilHealthy(hall);
    await withFault(hall, 'sync-fails', () => {
      player.send(act(BLUE_OPENS));
      return player.closed();
    });
    await untilHealthy(hall);
    const flooder = await hall.join(room, { key: player.key });
    for (let sent = 0; sent < 2000; sent++) flooder.send({ type: 'chat', text });
    await flooder.closed();
    await hall.restart();

    const { log } = hall.server;
    for (const line of linesOf(hall.server)) assert.match(line, LINE);
    assert.match(log, /error .*cannot write.*\n(.*\n)*.*info .*can write again/);
    for (const secret of [invite, matchKey, player.key, 'Findable'])
      assert.ok(!log.includes(secret), `${secret} is in:\n${log}`);
  },
);

scenario(
  'a client cannot fill the log',
  { ...FAULTY, limits: true, flags: ['--request-burst', '200'] },
  async (hall) => {
    const room = await hall.createRoom();
    for (let count = 0; count < 50; count++) {
      const socket = await openBare(hall.server, '127.0.0.2');
      socket.end('NONSENSE\r\n\r\n');
      await untilHungUp(socket);
    }
    await withFault(hall, 'read-fails', () => bodiesOf(150, () => hall.get(`/api/rooms/${room}`)));
    await bodiesOf(200, () => hall.get('/nowhere'));
    await hall.restart();
    assert.ok(linesOf(hall.server).length < 30, hall.server.log.slice(0, 1000));
  },
);
