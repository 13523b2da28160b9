// Starts choreo, and does for it what a desktop would. src/host/system/browser.c calls `page`.
import {argumentsOfLink, setAddress} from './links.js';
import {copy, paste, shareKeys} from './keyboard.js';
import {askForFiles, download, takeDrop, welcomeFiles} from './transfer.js';
import {findLocks, keepFiles, lock, unlock} from './storage.js';

const HIDDEN_MILLISECONDS = 100;

const canvas = document.getElementById('canvas');
const message = document.getElementById('message');
const context = canvas.getContext('2d', {alpha: false});
const complaints = [];
let beginFrame = null;

function show(band, top, height) {
  if (canvas.width !== band.width || canvas.height !== height) {
    canvas.width = band.width;
    canvas.height = height;
  }
  context.putImageData(band, 0, top);
  message.hidden = true;
}

// A hidden page gets no animation frames, but its recovery copy must still be written.
function awaitFrame(wake) {
  const request = requestAnimationFrame(() => beginFrame(true));
  const timer = setTimeout(() => beginFrame(true), HIDDEN_MILLISECONDS);
  beginFrame = (goesOn) => {
    beginFrame = null;
    cancelAnimationFrame(request);
    clearTimeout(timer);
    wake(goesOn);
  };
}

function stop(words) {
  document.getElementById('words').textContent = words;
  document.getElementById('way-out').hidden = false;
  message.hidden = false;
}

function finish(hasFailed) {
  stop(hasFailed ? complaints.join('\n') : 'choreo has ended.');
}

function complain(line) {
  console.warn(line);
  if (line.startsWith('choreo: ')) {
    complaints.push(line);
  }
}

// The program ends in its usual way, and so keeps the very last edits.
addEventListener('pagehide', () => beginFrame?.(false));
addEventListener('pageshow', (event) => event.persisted && location.reload());
addEventListener('error', (event) => stop(`choreo has stopped: ${event.message}`));
canvas.addEventListener('contextmenu', (event) => event.preventDefault());
shareKeys();

const program = {
  canvas,
  printErr: complain,
  page: {show, awaitFrame, finish, setAddress, copy, paste, askForFiles, download, takeDrop, lock, unlock},
  preRun: [({FS}) => {
    keepFiles(FS);
    welcomeFiles(FS);
  }],
};

try {
  program.arguments = argumentsOfLink(location.search);
  await findLocks();
  await startChoreo(program);
} catch (error) {
  stop(`choreo could not start: ${error.message}`);
}
