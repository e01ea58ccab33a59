// Browsers for the storage's tests: the real modules, each page with its own copy of them.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { vi } from 'vitest';

function newLocalStorage() {
  return Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

export const newBrowser = () => ({
  indexedDB: new IDBFactory(),
  localStorage: newLocalStorage(),
  channels: [],
});

const MODULES = [
  () => import('../../src/app/collections'),
  () => import('../../src/game/actions'),
  () => import('../../src/game/moves'),
  () => import('../../src/game/setup'),
  () => import('../../src/replay/edit'),
  () => import('../../src/replay/formats/read-file'),
  () => import('../../src/replay/formats/write-file'),
  () => import('../../src/replay/record'),
  () => import('../../src/replay/session'),
  () => import('../../src/storage/backup'),
  () => import('../../src/storage/collection'),
  () => import('../../src/storage/database'),
  () => import('../../src/storage/device'),
  () => import('../../src/storage/games/deleting'),
  () => import('../../src/storage/games/identity'),
  () => import('../../src/storage/games/library'),
  () => import('../../src/storage/games/saved-game'),
  () => import('../../src/storage/open'),
  () => import('../../src/storage/outbox'),
  () => import('../../src/storage/progress/best-scores'),
  () => import('../../src/storage/progress/challenge-tries'),
  () => import('../../src/storage/progress/daily-log'),
  () => import('../../src/storage/progress/lessons-seen'),
  () => import('../../src/storage/progress/level-progress'),
  () => import('../../src/storage/progress/puzzles'),
  () => import('../../src/storage/progress/reviews'),
  () => import('../../src/storage/restore'),
  () => import('../../src/storage/settings'),
  () => import('../../src/storage/shelf'),
  () => import('../../src/tictactoe/rivalry'),
  () => import('../../src/ui/coach/stored-reviews'),
];

/** A tab. `await page.enter()` gives its modules, with its browser's globals in place. */
export async function openPage(browser = newBrowser(), moreCollections = () => []) {
  const document = Object.assign(new EventTarget(), { hidden: false });
  const globals = {
    indexedDB: browser.indexedDB,
    localStorage: browser.localStorage,
    document,
    addEventListener: () => {},
    BroadcastChannel: class {
      constructor() {
        browser.channels.push(this);
      }
      postMessage(data) {
        for (const other of browser.channels) if (other !== this) other.onmessage({ data });
      }
    },
  };
  await current?.tried();
  Object.assign(globalThis, globals);
  vi.resetModules();
  const page = { browser };
  for (const load of MODULES) Object.assign(page, await load());
  page.more = moreCollections(page);
  await page.openStorage([...page.COLLECTIONS, ...page.more]);
  current = page;

  return Object.assign(page, helpersOf(page), {
    async enter() {
      await current.tried();
      Object.assign(globalThis, globals);
      current = page;
      return page;
    },
    hide() {
      document.hidden = true;
      document.dispatchEvent(new Event('visibilitychange'));
    },
  });
}

let current = null;

/** Forgets a page whose writes will never end. */
export function killPage() {
  current = null;
}

/** A game as the play screen holds it. */
function opened(page, saved) {
  const session = new page.Session(saved.record);
  session.subscribe(() => saved.savePlay(session.world));
  return {
    saved,
    session,
    /** Each choice picks one of the legal moves. */
    async play(...choices) {
      await page.enter();
      for (const choice of choices) {
        const moves = session.ending ? [] : page.legalMoves(session.world);
        const move = moves[choice % moves.length];
        if (move) session.play(page.swap(move.from, move.to), 500);
      }
      await page.tried();
    },
  };
}

const helpersOf = (page) => ({
  async start(seed = '7', notes = {}) {
    await page.enter();
    const setup = page.createSetup({ mode: 'zen', seed });
    const record = page.createRecord(setup, { date: page.startDate(), ...notes });
    return opened(page, page.SavedGame.add(record));
  },
  async resume(id) {
    await page.enter();
    return opened(page, await page.loadGame(id ?? (await page.cards())[0].id));
  },
  async cards() {
    await page.enter();
    return (await page.listGames()).games;
  },
  async backUp() {
    await page.enter();
    return JSON.parse((await page.makeBackup()).parts.join(''));
  },
  async restore(backup, options) {
    await page.enter();
    return page.restoreBackup(structuredClone(backup), options);
  },
  async openFile(file) {
    await page.enter();
    return page.addGame(page.readGameFile(structuredClone(file)));
  },
  /** As a new browser, without the wait for new modules. */
  async wipe(id) {
    await page.enter();
    await page.writing(async (transaction) => {
      for (const name of transaction.objectStoreNames) await transaction.objectStore(name).clear();
    });
    for (const collection of page.COLLECTIONS) collection.values.value = new Map();
    page.device.update(() => ({ id, warned: false }));
  },
});

/** Writes rows as the first release does, and returns all that its database holds. */
export async function firstDatabase(browser, rows = {}) {
  globalThis.indexedDB = browser.indexedDB;
  const names = ['files', 'summaries'];
  const database = await openDB('taffy-tangle', 1, {
    upgrade: (empty) => names.map((name) => empty.createObjectStore(name)),
  });
  const all = {};
  for (const name of names) {
    for (const [id, value] of Object.entries(rows[name] ?? {})) await database.put(name, value, id);
    const values = await database.getAll(name);
    all[name] = Object.fromEntries(
      (await database.getAllKeys(name)).map((id, at) => [id, values[at]]),
    );
  }
  database.close();
  return all;
}
