// All that the clients of one room sent and saw.
export class History {
  /** In the order in which they were begun. */
  connections = [];
  /** The highest seq that anybody has heard of. */
  heard = 0;

  constructor(room, game) {
    Object.assign(this, { room, game });
  }

  /** `views` are its welcome and its updates; `attempts` its actions, each with its answer or null. */
  connection(seats) {
    const record = { isSeated: seats.length > 0, heardBefore: this.heard, views: [], attempts: [] };
    this.connections.push(record);
    return record;
  }

  saw(connection, view) {
    connection.views.push(view);
    this.heard = Math.max(this.heard, view.seq);
  }

  get attempts() {
    return this.connections.flatMap(({ attempts }) => attempts);
  }

  get confirmed() {
    return this.attempts.filter(({ answer }) => answer?.type === 'ok');
  }
}
