// The program's files are in memory. Each one under /choreo is also in the browser's local storage,
// by its path, as a text with one character for each byte. That is written at once, so a save that
// cannot be kept fails where the user sees it, and other tabs hear of it.
export const HOME = '/choreo/';
export const SCENES = ['midnight', 'pitch', 'platformer'];

// Emscripten's numbers.
const EACCES = 2;
const ENOSPC = 51;

const bytesOf = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
const textOf = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

// As the program saves: a new file takes the place of the old.
export function writeFile(FS, path, bytes, rename = FS.rename) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  FS.writeFile('/arriving', bytes);
  rename('/arriving', path);
}

export function keepFiles(FS) {
  const {rename, unlink} = FS;
  const change = (path, action) => {
    try {
      if (path.startsWith(HOME)) {
        action();
      }
    } catch (error) {
      throw new FS.ErrnoError(error.name === 'QuotaExceededError' ? ENOSPC : EACCES);
    }
  };
  const follow = (path, text) => {
    if (path?.startsWith(HOME) && text !== null) {
      writeFile(FS, path, bytesOf(text), rename);
    } else if (path?.startsWith(HOME) && FS.analyzePath(path).exists) {
      unlink(path);
    }
  };

  FS.rename = (from, to) => {
    change(to, () => localStorage.setItem(to, textOf(FS.readFile(from))));
    rename(from, to);
  };
  FS.unlink = (path) => {
    unlink(path);
    change(path, () => localStorage.removeItem(path));
  };
  SCENES.forEach((scene) => FS.mkdirTree(HOME + scene));
  addEventListener('storage', (event) => follow(event.key, event.newValue));
  try {
    Object.entries(localStorage).forEach(([path, text]) => follow(path, text));
  } catch (error) {
    console.warn('Nothing can be saved here:', error);
  }
}

// A lock tells a recovery copy that another tab is using from one that was left behind. Without
// HTTPS there are no locks, and a second tab offers the first one's unsaved work too.
const releases = [null];
let lockedElsewhere = [];

export async function findLocks() {
  const locks = await navigator.locks?.query().catch(() => null);
  lockedElsewhere = locks?.held.map(({name}) => name) ?? [];
}

// Returns a number above 0, or 0 when it is another tab's.
export function lock(path) {
  if (lockedElsewhere.includes(path)) {
    return 0;
  }
  const released = new Promise((release) => releases.push(release));
  navigator.locks?.request(path, () => released).catch(console.warn);
  return releases.length - 1;
}

export function unlock(number) {
  releases[number]();
}
