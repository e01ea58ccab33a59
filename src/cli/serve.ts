import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { quote } from '../game/refusal';
import { type Command, EXIT, UsageError, wholeOption } from './command';
import { REFUSE_COMMAND } from './refusals';

const PAGE = fileURLToPath(new URL(/* @vite-ignore */ '../page/', import.meta.url));
const LOOPBACK = '127.0.0.1';
// A browser keeps saved games by address, so the port must be the same every time.
const DEFAULT_PORT = 4173;

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.woff2': 'font/woff2',
};

/** Pictures and fonts are compressed already. */
const COMPRESSIBLE = /^text\/|json|svg/;

export const serve: Command = {
  usage: '[serve] [--port N] [--host ADDRESS]',
  summary: 'Serve the game on this computer and print its address',
  options: {
    port: ['N', `The port to listen on (default ${DEFAULT_PORT}; 0 picks a free one)`],
    host: [
      'ADDRESS',
      `The address to listen on (default ${LOOPBACK}; 0.0.0.0 lets other devices in)`,
    ],
  },
  async run(args) {
    const [extra] = args.positionals;
    if (extra !== undefined)
      throw new UsageError(`serve takes no argument, but got ${quote(extra)}`);
    const port = wholeOption(args, 'port', 0, 65535) ?? DEFAULT_PORT;
    if (!existsSync(join(PAGE, 'index.html'))) {
      throw REFUSE_COMMAND.notBuilt();
    }

    const host = String(args.options.host ?? LOOPBACK).trim();
    // Node would take an empty address to mean every one.
    if (host === '') throw new UsageError('--host needs a value');
    const server = await listen(port, host);
    for (const url of urlsOf(server.address() as AddressInfo))
      console.log(`Taffy Tangle is at ${url}`);
    await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    server.close();
    server.closeAllConnections();
    return EXIT.fine;
  },
};

function urlsOf({ address, port }: AddressInfo): string[] {
  const everywhere = Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .flatMap((entry) => (entry.family === 'IPv4' ? entry.address : []));
  const hosts = address === '0.0.0.0' || address === '::' ? everywhere : [address];
  return hosts.map((host) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`);
}

async function listen(port: number, host: string): Promise<Server> {
  const server = createServer(respond).listen(port, host);
  try {
    await once(server, 'listening');
    return server;
  } catch (error) {
    const { code, message, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo') {
      throw REFUSE_COMMAND.foreignHost({ host });
    }
    throw code === 'EADDRINUSE'
      ? REFUSE_COMMAND.portInUse({ port })
      : REFUSE_COMMAND.portClosed({ port, detail: message });
  }
}

/** Browsers offer Brotli only over HTTPS or to this computer, so a phone gets gzip in any case. */
function acceptsGzip(header = ''): boolean {
  const offers = header.toLowerCase().replaceAll(' ', '').split(',');
  const offerOf = (name: string): string | undefined =>
    offers.find((offer) => offer.split(';')[0] === name);
  const offer = offerOf('gzip') ?? offerOf('*');
  return offer !== undefined && !/;q=0(\.0*)?$/.test(offer);
}

const compressed = new Map<string, { plain: Buffer; packed: Promise<Buffer> }>();

/** Once for each file, unless a new build has changed it. */
function compress(path: string, plain: Buffer): Promise<Buffer> {
  const known = compressed.get(path);
  if (known?.plain.equals(plain)) return known.packed;
  const packed = promisify(gzip)(plain, { level: 9 });
  compressed.set(path, { plain, packed });
  return packed;
}

async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.writeHead(405, { allow: 'GET, HEAD' }).end();
    return;
  }
  const path = (request.url ?? '/').split('?')[0].replace(/\/$/, '/index.html');
  // The build's file names are plain, so anything with escapes or a leading dot is not one of them.
  const isPlain = /^(\/[\w-][\w.-]*)+$/.test(path);
  const body = isPlain ? await readFile(join(PAGE, path)).catch(() => null) : null;
  if (!body) {
    response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found\n');
    return;
  }
  const type = TYPES[extname(path)] ?? 'application/octet-stream';
  const isPacked = COMPRESSIBLE.test(type) && acceptsGzip(request.headers['accept-encoding']);
  const sent = isPacked ? await compress(path, body) : body;
  response.writeHead(200, {
    'content-type': type,
    'content-length': sent.length,
    ...(isPacked && { 'content-encoding': 'gzip' }),
    vary: 'Accept-Encoding',
    'cache-control': path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
    'x-content-type-options': 'nosniff',
  });
  response.end(sent);
}
