// A static file server on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';

/**
 * @param {string} folder
 * @param {number} port 0 takes any free port
 */
export async function serve(folder, port = 0) {
  // Imported late, since set-up may only just have installed it.
  const { default: sirv } = await import('sirv');
  // With no ETag it sends no-store, under which Firefox restores no form.
  const server = createServer(sirv(folder, { dev: true, etag: true })).listen(port, '127.0.0.1');
  await once(server, 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${address.port}/`, close };
}
