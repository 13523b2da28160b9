// Serves the built site as the plainest host would, and visits it in headless Chromium.
// NODE_PATH must lead to playwright-core, and CHROMIUM may name the browser.
import {existsSync, readFileSync, readdirSync} from 'node:fs';
import {createServer} from 'node:http';
import {createRequire} from 'node:module';
import {delimiter, extname, join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';

const {chromium} = createRequire(import.meta.url)('playwright-core');

const PATIENCE_SECONDS = 90;
const TYPES = {'.html': 'text/html', '.js': 'text/javascript'};

export const SITE = fileURLToPath(new URL('../../build/browser/site', import.meta.url));

function findChromium() {
  const places = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  return process.env.CHROMIUM ?? places.find(existsSync);
}

// Below the root, as on most hosts. It does not even know what a .wasm is.
function serve(request, response) {
  const name = new URL(request.url, 'http://host').pathname.replace('/games/', '') || 'index.html';
  if (!readdirSync(SITE).includes(name)) {
    response.writeHead(404).end();
    return;
  }
  response.writeHead(200, {'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream'});
  response.end(readFileSync(join(SITE, name)));
}

export async function openSite() {
  const server = createServer(serve);
  await new Promise((ready) => server.listen(0, '127.0.0.1', ready));
  const browser = await chromium.launch({executablePath: findChromium(), args: ['--disable-gpu']});
  const baseURL = `http://127.0.0.1:${server.address().port}/games/`;
  return {
    // Each user has a storage of his own.
    newUser: (options) => browser.newContext({baseURL, viewport: {width: 1280, height: 720}, ...options}),
    async close() {
      await browser.close();
      server.close();
    },
  };
}

// A tab on choreo, which reads the program's --json lines from the console.
export class Tab {
  line = null;

  static async open(user, query) {
    const tab = new Tab();
    tab.page = await user.newPage();
    tab.page.on('console', (message) => {
      if (message.text().startsWith('{')) {
        tab.line = JSON.parse(message.text());
      }
    });
    await tab.page.goto(`?${query}&json`);
    await tab.until((line) => line.scene);
    return tab;
  }

  async until(holds, seconds = PATIENCE_SECONDS) {
    const deadline = Date.now() + seconds * 1000;
    while (!this.line || !holds(this.line)) {
      if (Date.now() > deadline || (!this.line && await this.page.isVisible('#way-out'))) {
        const words = await this.page.textContent('#words');
        throw new Error(`waited in vain for ${holds}\n${JSON.stringify(this.line)}\n${words}`);
      }
      await sleep(20);
    }
    return this.line;
  }

  // A frame takes one key, and what that changes may take one more.
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(3);
    }
  }

  async frames(count) {
    for (let frame = 0; frame < count; frame++) {
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  async reload() {
    await this.page.reload();
    this.line = null;
    await this.page.mouse.move(1, 1);
    await this.until((line) => line.scene);
  }

  // `files` maps names to texts.
  async drop(files) {
    await this.page.evaluate((entries) => {
      const dataTransfer = new DataTransfer();
      entries.forEach(([name, text]) => dataTransfer.items.add(new File([text], name)));
      document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
    }, Object.entries(files));
  }

  async download(key = 'Control+d') {
    const arriving = this.page.waitForEvent('download');
    await this.press(key);
    const file = await arriving;
    return {name: file.suggestedFilename(), bytes: readFileSync(await file.path())};
  }

  // Where a point of the scene's world is on the page.
  place(x, y) {
    return [this.line.origin_x + x * this.line.unit_x, this.line.origin_y + y * this.line.unit_y];
  }
}
