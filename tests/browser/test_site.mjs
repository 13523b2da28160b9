// The built site, used as a visitor would use it.
import assert from 'node:assert/strict';
import {readFileSync, readdirSync} from 'node:fs';
import {join} from 'node:path';
import {after, before, test} from 'node:test';
import {deflateSync, gzipSync} from 'node:zlib';
import {SITE, Tab, openSite} from './visit.mjs';

const source = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

// Each test is a new user, and no script of the page may fail in it.
function visit(name, play, options) {
  test(name, async () => {
    const user = await site.newUser(options);
    const errors = [];
    user.on('weberror', (event) => errors.push(event.error()));
    try {
      await play(user);
    } finally {
      await user.close();
    }
    assert.deepEqual(errors, []);
  });
}

async function typeAtTop(tab, text) {
  await tab.press('F3', 'Control+Home');
  await tab.page.keyboard.type(text);
  await tab.until((line) => line.unsaved);
  await tab.frames(3);
}

async function save(tab) {
  await tab.press('Control+s');
  await tab.until((line) => !line.unsaved);
}

const textOf = async (tab) => (await tab.download()).bytes.toString();

test('it is under 2 MB gzipped', () => {
  const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 2e6, `${sizes}`);
});

visit('each scene has its pinned hash', async (user) => {
  const pinned = [...source('tests/app/test_pinned.c').matchAll(/0x(\w{16})U, \/\* (\w+) /g)];
  assert.equal(pinned.length, 3);
  for (const [, hash, scene] of pinned) {
    const tab = await Tab.open(user, `scene=${scene}&seed=1984&ticks=1800&paused`);
    assert.equal(tab.line.hash, hash.toLowerCase());
    await tab.page.close();
  }
});

visit('each scene can be played', async (user) => {
  const tab = await Tab.open(user, '');
  await tab.until((line) => line.night > 0 && line.capital_falls > 0);
  await tab.press('t');
  await tab.until((line) => line.commanding);

  await tab.press('2', 't');
  await tab.until((line) => line.home?.human && line.tick > 60);

  await tab.press('3');
  await tab.until((line) => line.scene === 'platformer' && line.tick > 0);
  await tab.press('t');
  const start = await tab.until((line) => line.humans === 1);
  await tab.page.keyboard.down('ArrowLeft');
  await tab.until((line) => line.player_x < start.player_x - 1);
});

visit('a lesson can be taken to its end, with a reload on the way', async (user) => {
  const tab = await Tab.open(user, 'lesson=midnight');
  const steps = source('data/midnight/midnight.lesson').match(/^step /gm).length;
  for (let step = 1; step <= steps; step++) {
    if (step === 3) {
      await tab.reload();
    }
    await tab.until((line) => line.lesson_step === step && !line.lesson_step_done);
    await tab.press('/');
    await tab.until((line) => line.lesson_step_done);
    await tab.press('.');
  }
  await tab.until((line) => !line.lesson_step && line.notice?.startsWith('That was the lesson'));
});

visit('a saved edit by mouse survives a reload', async (user) => {
  const tab = await Tab.open(user, 'scene=platformer&example=tour&paused');
  const {grounds} = tab.line;
  await tab.press('e');
  await tab.frames(30);
  await tab.page.mouse.move(...tab.place(10.5, 2.5));
  await tab.page.mouse.down();
  await tab.frames(3);
  await tab.page.mouse.move(...tab.place(14.5, 2.5));
  await tab.frames(3);
  await tab.page.mouse.up();
  await tab.until((line) => line.grounds === grounds + 1);
  await save(tab);
  await tab.reload();
  assert.equal(tab.line.file, '/choreo/platformer/tour.level');
  assert.equal(tab.line.grounds, grounds + 1);
  assert.equal(tab.line.asking, null);
});

visit('typing survives a reload that comes at once, and can be downloaded', async (user) => {
  const tab = await Tab.open(user, 'example=four-orders&paused');
  await typeAtTop(tab, '# mine\n');
  await tab.reload();
  await tab.until((line) => line.asking === 'recovery');
  await tab.press('r');
  await tab.until((line) => line.unsaved);
  const file = await tab.download();
  assert.equal(file.name, 'four-orders.realm');
  assert.equal(file.bytes.toString(), `# mine\n${source('data/midnight/four-orders.realm')}`);
});

visit('the text pane shares the clipboard', async (user) => {
  const tab = await Tab.open(user, 'example=four-orders&paused');
  await tab.page.evaluate(() => navigator.clipboard.writeText('# Привет <b>\n'));
  await tab.press('F3', 'Control+Home', 'Control+v', 'Control+a', 'Control+c');
  const expected = `# Привет <b>\n${source('data/midnight/four-orders.realm')}`;
  assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), expected);
}, {permissions: ['clipboard-read', 'clipboard-write']});

visit('a second tab leaves unsaved work be, and follows a save', async (user) => {
  const first = await Tab.open(user, 'example=four-orders&paused');
  await typeAtTop(first, '# one\n');
  await save(first);
  await first.page.keyboard.type('# two\n');
  await first.page.waitForFunction(() => Object.keys(localStorage).some((key) => /contents$/.test(key)));
  const second = await Tab.open(user, 'example=four-orders&paused');
  assert.equal(second.line.asking, null);
  await save(first);
  await second.until((line) => line.notice?.startsWith('Reloaded'));
  assert.match(await textOf(second), /^# one\n# two\n/);
});

visit('a save that the browser has no room for fails, and the edits stay', async (user) => {
  const tab = await Tab.open(user, 'example=four-orders&paused');
  await tab.page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // The next is smaller.
      }
    }
  });
  await typeAtTop(tab, '# mine\n');
  await tab.until((line) => line.notice?.startsWith('Cannot keep a recovery copy'));
  await tab.press('Control+s');
  await tab.until((line) => /^Cannot save .* is full/.test(line.notice) && line.unsaved);
  assert.match(await textOf(tab), /^# mine\n/);
});

visit('what a released version has stored opens', async (user) => {
  const bytes = readFileSync(new URL('../released/format-1/marches.realm', import.meta.url));
  const earlier = await Tab.open(user, 'paused');
  await earlier.page.evaluate((text) => {
    localStorage.setItem('/choreo/midnight/marches.realm', text);
  }, bytes.toString('latin1'));
  const tab = await Tab.open(user, 'scene=midnight&file=marches.realm&paused');
  assert.equal(tab.line.waypoints, 5);
  assert.deepEqual((await tab.download()).bytes, bytes);
});

visit('a dropped file opens, and is still there after a reload', async (user) => {
  const tab = await Tab.open(user, 'paused');
  const text = source('data/pitch/4-3-3.tactic').replace(/^tactic .*/m, 'tactic "Моя"');
  await tab.drop({'моя & #1.tactic': text});
  await tab.until((line) => line.home?.tactic === 'Моя');
  await tab.reload();
  assert.equal(tab.line.home.tactic, 'Моя');
  assert.equal(await textOf(tab), text);
});

visit('a compressed Tiled map can be chosen together with its tileset', async (user) => {
  const rows = ['...', '...', '#..', '...', '###'];
  const tiles = Buffer.from(Uint32Array.from(rows.join(''), (tile) => tile === '#').buffer);
  const files = {
    'stone.tsj': '{"name":"stone","tilewidth":8,"tileheight":8,"tilecount":1,"columns":1}',
    'cave.tmx': `<map width="3" height="5" tilewidth="8" tileheight="8">
      <tileset firstgid="1" source="../tilesets/stone.tsj"/><layer name="Ground" width="3" height="5">
      <data encoding="base64" compression="zlib">${deflateSync(tiles).toString('base64')}</data></layer></map>`,
  };
  const tab = await Tab.open(user, 'paused');
  const asking = tab.page.waitForEvent('filechooser');
  await tab.frames(3);
  await tab.press('Control+u');
  await (await asking).setFiles(Object.entries(files).map(([name, text]) => (
    {name, mimeType: 'text/plain', buffer: Buffer.from(text)})));
  await tab.until((line) => line.file?.endsWith('cave.tmx'));
  assert.equal(tab.line.grounds, 2);
});

visit('the picture fills the page at its density, and follows its size', async (user) => {
  const tab = await Tab.open(user, 'scene=pitch&paused');
  for (const [width, height] of [[1280, 720], [1000, 900], [600, 400]]) {
    await tab.page.setViewportSize({width, height});
    await tab.frames(10);
    const canvas = await tab.page.$eval('#canvas', (element) => {
      const corner = element.getContext('2d').getImageData(element.width - 1, element.height - 1, 1, 1);
      const isPainted = corner.data.slice(0, 3).some(Boolean);
      return [element.clientWidth, element.clientHeight, element.width, element.height, isPainted];
    });
    assert.deepEqual(canvas, [width, height, width * 1.5, height * 1.5, true]);
  }
  const screenshot = await tab.download('F12');
  assert.deepEqual([screenshot.bytes.readUInt32BE(16), screenshot.bytes.readUInt32BE(20)], [900, 600]);
}, {deviceScaleFactor: 1.5});

visit('a wrong link says what is wrong, as text', async (user) => {
  const page = await user.newPage();
  const cases = {
    'example=<b>x</b>': 'there is no example "<b>x</b>"',
    'scene=convert&file=a.level': 'there is no scene "convert"',
    'lesson=chess': 'chess.lesson: there is no such file',
  };
  for (const [query, cause] of Object.entries(cases)) {
    await page.goto(`?${query}`);
    await page.waitForSelector('#way-out');
    assert.ok((await page.textContent('#words')).includes(cause), query);
  }
});
