// The functions that browser.c calls. Each only turns C's values into JavaScript's, for Module.page.
mergeInto(LibraryManager.library, {
  // The last two are for SDL's sound, which does not ask for them itself.
  browser_await_frame__deps: ['$Asyncify', '$autoResumeAudioContext', '$dynCall'],
  browser_await_frame__async: true,
  browser_await_frame: function () {
    return Asyncify.handleSleep((wake) => Module.page.awaitFrame(wake));
  },
  browser_finish: function (hasFailed) {
    Module.page.finish(hasFailed);
  },
  browser_lock: function (path, lock) {
    const number = Module.page.lock(UTF8ToString(path));
    HEAP32[lock >> 2] = number;
    return number > 0;
  },
  browser_unlock: function (lock) {
    Module.page.unlock(lock);
  },
  browser_show: function (band, width, height, top, rows) {
    const bytes = new Uint8ClampedArray(HEAPU8.buffer, band, width * rows * 4);
    Module.page.show(new ImageData(bytes, width, rows), top, height);
  },
  browser_set_address: function (scene, file, step, seed) {
    Module.page.setAddress(UTF8ToString(scene), UTF8ToString(file), step, seed >>> 0);
  },
  browser_download: function (name, bytes, size) {
    Module.page.download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
  },
  browser_ask_for_files: function () {
    Module.page.askForFiles();
  },
  browser_copy: function (text) {
    Module.page.copy(UTF8ToString(text));
  },
  $newText__deps: ['malloc'],
  $newText: function (text) {
    const size = lengthBytesUTF8(text) + 1;
    const bytes = text ? _malloc(size) : 0;
    if (bytes) {
      stringToUTF8(text, bytes, size);
    }
    return bytes;
  },
  browser_take_drop__deps: ['$newText'],
  browser_take_drop: function () {
    return newText(Module.page.takeDrop());
  },
  browser_paste__deps: ['$newText'],
  browser_paste: function () {
    return newText(Module.page.paste());
  },
});
