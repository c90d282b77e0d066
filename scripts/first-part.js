// Which modules a game's first screen needs. scripts/split-program.js leaves the others for later.

/**
 * By folder or by source file, whether it is in the first part. The last line that fits decides, and
 * what none fits is in it, as the engine is, and a game that is not named here.
 * @type {[path: string, isFirst: boolean][]}
 */
const MODULES = [
  ['decoders.dir/', false],
  ['src/base/zip.c', false],
  ['src/config/mod_index.c', false],
  ['src/engine/image/gif.c', false],
  ['src/engine/svg/xml_flat.c', false],
  ['src/engine/video/mod_face.c', false],
  ['src/engine/video/picture_mod.c', false],
  ['src/hosts/sdl/level_bench.c', false],
  ['src/hosts/sdl/level_preview.c', false],
  ['src/hosts/sdl/workbench.c', false],
  ['src/net/', false],
  ['src/sim/', false],

  ['src/shell/', false],
  ['src/shell/levels/mode_tiles.c', true],
  ['src/shell/records/', true],
  ['src/shell/results/record_row.c', true],
  ['src/shell/scenes/preload.c', true],
  ['src/shell/scores/', true],
  ['src/shell/settings/', true],
  ['src/shell/widgets/face.c', true],
  ['src/shell/widgets/signs.c', true],
  ['src/shell/widgets/style.c', true],
  ['src/shell/widgets/toolbar.c', true],

  ['src/games/coffee/', false],
  ['src/games/coffee/scenes/cabinet.c', true],
  ['src/games/coffee/scenes/intro.c', true],
  ['src/games/estrellitas/', false],
  ['src/games/estrellitas/rules/estrellitas.c', true],
  ['src/games/estrellitas/scenes/cards.c', true],
  ['src/games/estrellitas/view/view.c', true],
  ['src/games/selva/', false],
  ['src/games/selva/scenes/home.c', true],
  ['src/games/selva/scenes/menu.c', true],
];

/** @type {(objectFile: string) => boolean} */
export const isInFirstPart = (objectFile) => MODULES.findLast(([path]) => objectFile.includes(path))?.[1] ?? true;

/** The libraries have these functions for cases that no first screen meets. */
export const UNUSED_AT_FIRST = [
  'SDL_LogEvent', 'SDL_Blit_Slow', 'SDL_Blit_Slow_Float', 'SDL_ConvertSurfaceAndColorspace', 'SDL_ConvertPixelsAndColorspace', 'SDL_sscanf', 'SDL_ReportAssertion',
  'SDL_Quit', 'SDL_QuitSubSystem', 'SDL_QuitMainCallbacks', 'SDL_CreateWindowTexture', 'yaml_parser_fetch_block_scalar',
  'stbtt__run_charstring', 'yaml_parser_scan_tag_uri', 'yaml_parser_scan_tag_handle', 'yaml_parser_fetch_anchor', 'yaml_emitter_write_tag_content', '__rem_pio2_large',
  'fmt_fp', '__floatscan',
];

/** No function of the first part reads this library's data, or the table of __rem_pio2_large. */
export const LATER_DATA = ['libdecoders.a', '.rodata.ipio2'];
