// A static file server on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';

/**
 * @param {string} folder
 * @param {number} port 0 takes any free port
 * @param {(path: string, request: import('node:http').IncomingMessage) => Promise<void> | undefined} [whenReady]
 *   lets a request wait for its file to be made
 */
export async function serve(folder, port = 0, whenReady = undefined) {
  // Imported late, since set-up may only just have installed it.
  const { default: sirv } = await import('sirv');
  // With no ETag it sends no-store, under which Firefox restores no form.
  const answer = sirv(folder, { dev: true, etag: true });
  const server = createServer(async (request, response) => {
    // A file that could not be made is not found.
    await whenReady?.(`${request.url}`.split('?')[0], request)?.catch(() => {});
    answer(request, response);
  }).listen(port, '127.0.0.1');
  await once(server, 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${address.port}/`, close };
}
