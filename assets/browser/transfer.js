// Files coming in, by a drop or the chooser, and going out as downloads.
import {HOME, writeFile} from './storage.js';

// Of several that come together, the first in this order is opened, and the rest go beside it.
const KINDS = [
  ['lesson', null],
  ['campaign realm', 'midnight'],
  ['match tactic tac', 'pitch'],
  ['level ldtk ldtkl tmx tmj map orders json', 'platformer'],
].flatMap(([endings, scene]) => endings.split(' ').map((ending) => ({ending, scene})));

const chooser = document.getElementById('chooser');
let dropped = '';

function kindOf(file) {
  return KINDS.find(({ending}) => file.name.toLowerCase().endsWith(`.${ending}`));
}

function keep(FS, path, bytes) {
  const differs = FS.analyzePath(path).exists && FS.readFile(path).join() !== bytes.join();
  if (!differs || confirm(`Replace the ${path} that is saved in this browser?`)) {
    writeFile(FS, path, bytes);
  }
}

async function takeIn(FS, files) {
  const rank = (file) => (kindOf(file) ? KINDS.indexOf(kindOf(file)) : KINDS.length);
  files.sort((first, second) => rank(first) - rank(second));
  const onScreen = new URLSearchParams(location.search).get('scene');
  const folder = `${HOME}${kindOf(files[0])?.scene ?? onScreen}/`;
  for (const file of files) {
    try {
      keep(FS, folder + file.name, new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      const cause = error instanceof FS.ErrnoError ? "the browser's storage is full or turned off"
                                                   : 'it is a folder, or cannot be read';
      alert(`Cannot take in ${file.name}: ${cause}.`);
      return;
    }
  }
  dropped = folder + files[0].name;
}

export function welcomeFiles(FS) {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    if (event.dataTransfer.files.length > 0) {
      takeIn(FS, [...event.dataTransfer.files]);
    }
  });
  chooser.addEventListener('change', () => {
    if (chooser.files.length > 0) {
      takeIn(FS, [...chooser.files]);
    }
    chooser.value = '';
  });
}

export function askForFiles() {
  chooser.click();
}

export function takeDrop() {
  const path = dropped;
  dropped = '';
  return path;
}

export function download(name, bytes) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
