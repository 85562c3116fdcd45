// Three nodes on a fresh database, perhaps with the real HAProxy before them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NODE_NAMES } from '../../../deploy/cluster/haproxy.mjs';
import { select, startPostgres } from '../../support/postgres.mjs';
import { eventually } from '../../support/wait.mjs';
import { Front } from './front.mjs';
import { Link } from './link.mjs';
import { Node } from './node.mjs';

export class Cluster {
  nodes = [];

  /**
   * `options` are those of each node's Server. `front` asks for HAProxy, perhaps at an `address`, and `links`
   * gives each node a Link to the database.
   */
  async start(postgres, { front, links, database, ...options } = {}) {
    this.postgres = postgres;
    this.database = database ?? (await postgres.freshDatabase());
    for (const name of NODE_NAMES) {
      const link = links && (await Link.to(this.database));
      this.nodes.push(
        (this[name] = Object.assign(new Node(name, link?.url ?? this.database, options), { link })),
      );
    }
    await Promise.all(this.nodes.map((node) => node.start()));
    if (!front) return this;
    this.front = new Front();
    this.hall = (await this.front.start(this.nodes, front.address)).hall;
    return this;
  }

  get halls() {
    return this.nodes.map(({ hall }) => hall);
  }

  select(query) {
    return select(this.database, query);
  }

  /** The node that has claimed the room, once one has. */
  async ownerOf(room) {
    const query = `SELECT name FROM rooms JOIN claims ON room = serial JOIN nodes USING (lease) WHERE id = '${room}'`;
    let claim;
    await eventually(async () => ([claim] = await this.select(query)).length, `an owner of ${room}`);
    return this[claim.name];
  }

  /** Waits until the node takes moves, and HAProxy knows it. */
  async untilBack(node) {
    await node.untilHealth(200);
    await this.front.untilMarked(node, 'UP');
  }

  get logs() {
    const programs = [
      ...this.nodes.map((node) => [`node ${node.name}`, node]),
      ['HAProxy', this.front?.haproxy],
      ['PostgreSQL', this.postgres.server],
    ];
    return programs.map(([name, program]) => `--- ${name}\n${program?.log.slice(-3000) ?? ''}`).join('\n');
  }

  /** Checks what the clients received, that each node ends cleanly, and that none has logged the password. */
  async stop() {
    for (const hall of [this.hall, ...this.halls]) hall?.hangUp();
    const meantToRun = this.nodes.filter((node) => !node.process.killed || node.isRunning);
    await Promise.all(meantToRun.map((node) => node.stop()));
    for (const { log } of this.nodes) assert.ok(!log.includes(this.postgres.password), log);
  }

  async remove() {
    for (const node of this.nodes) {
      node.process?.kill('SIGKILL');
      await node.link?.close();
    }
    await this.front?.stop();
  }
}

export async function withCluster(postgres, options, body) {
  const cluster = new Cluster();
  try {
    const result = await body(await cluster.start(postgres, options));
    await cluster.stop();
    return result;
  } catch (error) {
    console.log(cluster.logs);
    throw error;
  } finally {
    await cluster.remove();
  }
}

/**
 * Gives a test file a PostgreSQL of its own, and `scenario(name, [options], async (cluster, t) => …)`.
 * A killed process loses nothing that it has written, so the disk is not waited for.
 */
export async function clusterTests() {
  const postgres = await startPostgres({ fsync: 'off' });
  // It is removed when the process ends. A hook for that would wait for the same end, in some versions of Node.
  postgres.server.unref();
  function scenario(name, ...rest) {
    const body = rest.pop();
    return test(name, async (t) => {
      try {
        await withCluster(postgres, rest[0], (cluster) => body(cluster, t));
      } finally {
        // The test may have started it anew.
        postgres.server.unref();
      }
    });
  }
  return { postgres, scenario };
}
