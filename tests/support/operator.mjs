// The operator's commands on a hall's store.
import assert from 'node:assert/strict';
import { gridhall } from './command.mjs';
import { assertHas } from './expect.mjs';
import { storeFlags } from './test-database.mjs';
import { eventually } from './wait.mjs';

export const BARRED = { code: 'forbidden', reason: 'barred' };

export class Operator {
  /** `flags` name the store. */
  constructor(flags) {
    this.flags = flags;
  }

  /** Gives `{status, stdout, stderr}`. */
  try(command, ...args) {
    return gridhall(command, ...this.flags, ...args.map(String));
  }

  /** What a command that must succeed prints. */
  async run(...args) {
    const { status, stdout, stderr } = await this.try(...args);
    assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
    return stdout;
  }

  async json(...args) {
    return JSON.parse(await this.run(...args, '--json'));
  }

  /** The ids of the rooms that a search finds. */
  async find(...args) {
    return (await this.json('rooms', ...args)).rooms.map(({ room }) => room);
  }

  /** Waits for `status` to show somebody of that name, and gives what it calls them. */
  async playerNamed(name) {
    let found;
    await eventually(async () => {
      const people = (await this.json('status')).rooms.flatMap((room) => room.people);
      return (found = people.find((person) => person.name === name));
    }, `${name} to be online`);
    return found.player;
  }
}

export const operatorOf = async (hall) => new Operator(await storeFlags(hall.server.data));

export async function assertSentAway(client) {
  assert.equal(await client.closed(), 4403);
  assertHas(client.inbox.at(-1), BARRED);
}

/** `welcome`, or the reason of the refusal. */
export async function tryJoining(hall, room, { key, ...fields } = {}) {
  const client = await hall.connect(room, { key });
  client.send(client.joining(fields));
  const { type, reason } = await client.until(() => client.inbox[0], 'an answer');
  if (type === 'error') await assertSentAway(client);
  else await client.close();
  return reason ?? type;
}
