// The keys that stay the browser's, and the clipboard.

// With Ctrl or Cmd: reload, the address bar, tabs, the developer's tools and zoom.
const BROWSER_SHORTCUTS = /^([rlwtij0-9+=-]|Tab|PageUp|PageDown)$/i;
const BROWSER_KEYS = ['F5', 'F11'];

let pasted = '';

function sortKey(event) {
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (BROWSER_KEYS.includes(event.key) || (isShortcut && BROWSER_SHORTCUTS.test(event.key))) {
    event.stopImmediatePropagation();
  } else if ((isShortcut && event.code === 'KeyV') || (event.ctrlKey && event.altKey)) {
    // SDL would cancel these, and then there would be no paste, and no letter from AltGr.
    event.preventDefault = () => {};
  } else if (isShortcut) {
    event.preventDefault();
  }
}

export function shareKeys() {
  addEventListener('keydown', sortKey, {capture: true});
  addEventListener('paste', (event) => {
    pasted = event.clipboardData.getData('text');
  });
}

export function paste() {
  return pasted;
}

// navigator.clipboard is missing on a page that is served without HTTPS.
export function copy(text) {
  const fill = (event) => {
    event.clipboardData.setData('text/plain', text);
    event.preventDefault();
  };
  addEventListener('copy', fill);
  document.execCommand('copy');
  removeEventListener('copy', fill);
}
