// A room of Tank Change whose moves are timed, from `act` to the update, while a benchmark does something else.
import { setTimeout as sleep } from 'node:timers/promises';
import { act } from '../support/actions.mjs';
import { SEATS, STEPS } from './tank-round.mjs';
import { createRoom, joinRoom } from './wire.mjs';

/** Gives a function that plays until a promise is fulfilled, and returns each move's milliseconds. */
export async function bystander(port, moveEveryMs = 10) {
  const room = await createRoom(port, 'tank');
  const sockets = [];
  let step = 0;
  let onUpdate;
  const mover = () => (step % STEPS.length) % SEATS.length;
  for (const [index, seat] of SEATS.entries()) {
    const receive = ({ type, seq }) =>
      type === 'update' && index === mover() && seq === step + 1 && onUpdate();
    sockets.push(await joinRoom(port, room, seat, receive));
  }
  return async (end) => {
    const times = [];
    let hasEnded = false;
    for (end.then(() => (hasEnded = true)); !hasEnded; await sleep(moveEveryMs)) {
      const start = performance.now();
      sockets[mover()].send(JSON.stringify(act(STEPS[step % STEPS.length])));
      await new Promise((resolve) => (onUpdate = resolve));
      step++;
      times.push(performance.now() - start);
    }
    return times;
  };
}
