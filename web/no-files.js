// Goes inside the program's module. SDL 3.2 makes a folder for dropped files as it opens a window,
// whether or not Emscripten's file system, which we leave out for its size, is there.
// page.js keeps drops from reaching SDL.
/* exported FS */
const FS = { mkdir() {}, rmdir() {} };
