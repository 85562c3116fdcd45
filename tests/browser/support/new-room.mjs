// A room that is made without the front page.

const INVITE = 'an-invite-for-this-one';

/** Its watch link, its invite link, and a way to the link that takes those seats. */
export async function newRoom(server, game, options, extras) {
  const body = JSON.stringify({ game, options, invite: INVITE, ...extras });
  const { room } = await (await fetch(`${server.url}/api/rooms`, { method: 'POST', body })).json();
  const link = `${server.url}/r/${room}`;
  const inviteLink = `${link}#invite=${INVITE}`;
  return { room, link, invite: INVITE, inviteLink, seatLink: (...seats) => `${inviteLink}&seats=${seats}` };
}
