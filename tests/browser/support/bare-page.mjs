// A page of the server's origin that loads nothing, for WebSockets: Node 18 has none of its own.

export async function barePage({ page: first, serverUrl }) {
  const page = await first.context().newPage();
  await page.route('**/favicon.ico', (route) => route.abort());
  await page.goto(`${serverUrl}/static/logo.svg`);
  return page;
}
