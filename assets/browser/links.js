// A link's query is a command line: ?scene=pitch&example=derby is `choreo pitch --example derby`.
import {SCENES} from './storage.js';

// Nothing that writes a file is among these, since a link may come from anyone.
const OPTIONS = ['example', 'step', 'seed', 'ticks', 'scale'];
const SWITCHES = ['paused', 'json'];
const KEPT = ['scale', 'json'];

export function argumentsOfLink(search) {
  const query = new URLSearchParams(search);
  const options = OPTIONS.filter((name) => query.has(name));
  const words = [
    ...options.map((name) => `--${name}=${query.get(name)}`),
    ...SWITCHES.filter((name) => query.has(name)).map((name) => `--${name}`),
    '--',
  ];
  const scene = query.get('scene')?.toLowerCase();
  const file = query.get('lesson')?.replace(/(\.lesson)?$/, '.lesson') ?? query.get('file');
  // Any other word might be taken for a command.
  if (scene && !SCENES.includes(scene)) {
    throw new Error(`there is no scene "${scene}"; there are: ${SCENES.join(' ')}`);
  }
  if (file && !file.includes('.')) {
    throw new Error(`the file "${file}" needs its extension`);
  }
  return [...words, scene, file].filter(Boolean);
}

let shownPlace = '';

// It is called in every frame.
export function setAddress(scene, file, step, seed) {
  const place = [scene, file, step, seed].join('/');
  if (place === shownPlace) {
    return;
  }
  shownPlace = place;
  const present = new URLSearchParams(location.search);
  const query = new URLSearchParams({scene});
  if (step > 0) {
    query.set('lesson', file.replace(/\.lesson$/, ''));
    query.set('step', step);
  } else if (file) {
    query.set('file', file);
  }
  if (seed !== 1 && step === 0) {
    query.set('seed', seed);
  }
  for (const name of KEPT.filter((name) => present.has(name))) {
    query.set(name, present.get(name));
  }
  history.replaceState(null, '', `?${query}`);
}
