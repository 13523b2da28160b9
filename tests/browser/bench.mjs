// How long the site's frames take, with whatever work is done in slices after them.
// Run it as test_site.mjs is run; a word on the command line picks the activities that hold it.
import {readFileSync} from 'node:fs';
import {Tab, openSite} from './visit.mjs';

const PATIENCE_SECONDS = 600;
const TUNE_BUTTON = [1120, 483];
const GOALS = 'goal falls=111 earliest=35 latest=45\ngoal falls=41 before=98\ngoal stands=95\n';

// In the page: times each call that the browser makes into the program's loop.
function timeFrames() {
  window.frameTimes = [];
  for (const name of ['requestAnimationFrame', 'setTimeout']) {
    const plain = window[name];
    window[name] = (callback, ...rest) => plain(() => {
      const began = performance.now();
      callback();
      if (`${callback}`.includes('beginFrame')) {
        window.frameTimes.push(performance.now() - began);
      }
    }, ...rest);
  }
}

const rest = (tab, seconds) => tab.page.waitForTimeout(seconds * 1000);

async function browse(tab) {
  for (let count = 0; count < 12; count++) {
    await tab.press('Tab');
    await rest(tab, 1);
  }
}

async function type(tab) {
  await tab.press('F3', 'Control+Home');
  for (let count = 0; count < 10; count++) {
    await tab.page.keyboard.type('# a note\n', {delay: 50});
    await rest(tab, 1);
  }
}

async function tune(tab) {
  const realm = readFileSync(new URL('../../data/midnight/invasion.realm', import.meta.url), 'utf8');
  await tab.drop({'goals.realm': realm + GOALS});
  await tab.until((line) => line.file.endsWith('goals.realm') && line.capital_falls > 0);
  await tab.press('e');
  await tab.page.mouse.click(...TUNE_BUTTON);
  await tab.until((line) => line.proposed_changes > 0, PATIENCE_SECONDS);
}

async function coach(tab) {
  await tab.press('e', 'c', 'Space');
  await tab.until((line) => line.unsaved, PATIENCE_SECONDS);
}

const ACTIVITIES = [
  ...['midnight', 'pitch', 'platformer'].flatMap((scene) => [
    [`watch.${scene}`, `scene=${scene}`, (tab) => rest(tab, 30)],
    [`browse.${scene}`, `scene=${scene}`, browse],
    [`type.${scene}`, `scene=${scene}`, type],
  ]),
  ['tuner', 'paused', tune],
  ['coach', 'scene=pitch&example=5-4-1', coach],
];

// The program's own `bench frame`, which no link can ask for.
async function benchFrame(user) {
  const body = "export const argumentsOfLink = () => ['bench', 'frame'], setAddress = null;";
  await user.route('**/links.js', (route) => route.fulfill({body, contentType: 'text/javascript'}));
  user.on('console', (message) => message.text().startsWith('frame.') && console.log(message.text()));
  const page = await user.newPage();
  await page.goto('?');
  await page.waitForSelector('#way-out', {timeout: PATIENCE_SECONDS * 1000});
}

async function benchActivity(user, name, query, act) {
  await user.addInitScript(timeFrames);
  const tab = await Tab.open(user, query);
  const began = Date.now();
  await act(tab);
  const times = (await tab.page.evaluate('frameTimes')).sort((first, second) => first - second);
  const at = (part) => times[Math.floor(part * (times.length - 1))].toFixed(1);
  const seconds = ((Date.now() - began) / 1000).toFixed(0);
  console.log(`${name}: median ${at(0.5)} ms, 99% ${at(0.99)}, worst ${at(1)}; in ${seconds} s`);
}

const site = await openSite();
for (const [name, query, act] of [['frame'], ...ACTIVITIES]) {
  if (name.includes(process.argv[2] ?? '')) {
    const user = await site.newUser();
    await (act ? benchActivity(user, name, query, act) : benchFrame(user));
    await user.close();
  }
}
await site.close();
