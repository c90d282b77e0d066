// Goes inside index.html, so that it runs before anything is downloaded, and when nothing can be.
// It starts the downloads, reads the link, and has the few words that the page itself says.
import { element } from './element.js';
import { LEVEL_MARK, OVERRULED, preferredLanguages, stored } from './stored.js';

/** @type {Record<string, Record<string, string>>} */
const WORDS = {
  es: {
    loading: 'Cargando',
    download: 'No se ha podido descargar la recreativa: comprueba la conexión.',
    graphics: 'El navegador tiene los gráficos (WebGL) desactivados: actívalos o prueba con otro.',
    start: 'La recreativa se ha parado o no ha podido arrancar.',
    retry: '↻ Volver a intentarlo',
    'share-ask': 'Copia este enlace:',
    'share-sheet': 'Compartir…',
    'share-close': 'Cerrar',
  },
  en: {
    loading: 'Loading',
    download: 'The arcade could not be downloaded: check your connection.',
    graphics: 'This browser has its graphics (WebGL) turned off: turn them on, or try another one.',
    start: 'The arcade has stopped, or could not start.',
    retry: '↻ Try again',
    'share-ask': 'Copy this link:',
    'share-sheet': 'Share…',
    'share-close': 'Close',
  },
  ca: {
    loading: 'Carregant',
    download: "No s'ha pogut descarregar la recreativa: comprova la connexió.",
    graphics: "El navegador té els gràfics (WebGL) desactivats: activa'ls o prova'n un altre.",
    start: "La recreativa s'ha parat o no ha pogut arrancar.",
    retry: '↻ Torna-ho a provar',
    'share-ask': 'Copia este enllaç:',
    'share-sheet': 'Compartir…',
    'share-close': 'Tancar',
  },
};

/** `recreativa-tool site` puts a file's name in place of this. */
const BUILT_IN_MOD = String('no-built-in-mod');

/** @returns {Map<string, string>} The link's parameters. Chats and mail change their case, and write & as &amp;. */
function readLink() {
  const pairs = [...new URLSearchParams(location.search.replace(/&amp;/gi, '&'))];
  const link = new Map(pairs.map(([name, value]) => [name.toLowerCase(), value]));
  if (stored(OVERRULED) === location.search) {
    link.delete('lang');
  }
  link.delete('#');
  if (LEVEL_MARK.test(location.hash)) { // A level that is too long is cut, and is then still too long.
    link.set('#', `${location.hash.replace(LEVEL_MARK, '').slice(0, 4000)} `);
  }
  return link;
}

/**
 * A link's mod comes only from this host. Without one, the site's built-in mod is used, if it has one.
 * @param {string | undefined} asked
 * @returns {typeof boot.mod}
 */
function fetchMod(asked) {
  const builtIn = BUILT_IN_MOD.endsWith('.zip') ? `@RELEASE@/${BUILT_IN_MOD}` : undefined;
  const path = asked ? (asked.match(/.*\.zip/i)?.[0] ?? asked) : builtIn;
  if (!path) {
    return undefined;
  }
  const response = fetch(path, { mode: 'same-origin', cache: asked ? 'no-cache' : 'default' }).catch(() => Response.error());
  return { name: path.replace(/.*\//, ''), response, isBuiltIn: !asked };
}

/** @returns {boolean} */
const isReload = () => /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'))[0]?.type === 'reload';

/**
 * A link that opens on a game's first screen needs only part of the arcade to show it. Any other needs all,
 * and so does a reload, which finds it in the cache.
 * @param {Map<string, string>} link
 * @param {string} language
 * @returns {string[]}
 */
function neededFirst(link, language) {
  const pack = `${link.get('game')}.pack`;
  const hasMod = BUILT_IN_MOD.endsWith('.zip') || stored('recreativa/mod.yaml');
  const isPlain = !link.has('#') && [...link.keys()].every((name) => !['mode', 'stage', 'party', 'room', 'mod', 'preview'].includes(name));
  return isPlain && !hasMod && !isReload() && pack in RELEASE_FILES && !/^(core\.|rest\.|words-)/.test(pack) ? ['first.wasm', 'core.pack', `words-${language}.pack`, `words-${language}-${pack}`, pack] : Object.keys(RELEASE_FILES);
}

const link = readLink();
const asked = link.get('lang')?.toLowerCase().match(/[a-z]+/)?.[0];
const language = [asked, ...preferredLanguages()].find((code) => Object.keys(WORDS).includes(code ?? '')) ?? 'es';
let words = WORDS.es;

/** @type {typeof boot} */
const api = {
  link,
  release: '@RELEASE@',
  mod: link.has('preview') ? undefined : fetchMod(link.get('mod')),
  // A preload link would serve, but WebKit fetches such a file twice.
  downloads: Object.fromEntries(neededFirst(link, language).map((name) => [name, fetch(`@RELEASE@/${name}`).catch(() => Response.error())])),

  speak(code) {
    document.documentElement.lang = code;
    words = WORDS[code] ?? WORDS.es;
    element('loading').setAttribute('aria-label', words.loading);
    for (const id of ['retry', 'share-ask', 'share-sheet', 'share-close']) {
      element(id).textContent = words[id];
    }
  },

  overruleLink() {
    try {
      if (link.has('lang')) {
        localStorage.setItem(OVERRULED, location.search);
      }
    } catch {
      // With storage blocked, the choice itself is not kept either.
    }
  },

  fail(cause) {
    element('message').textContent = words[cause];
    element('retry').setAttribute('href', location.pathname + location.search);
    element('loading').hidden = true;
    element('retry').hidden = false;
    element('cover').hidden = false;
    if (cause === 'download') {
      window.addEventListener('online', () => location.reload());
    }
  },

  // A cached copy of this page can name a release that the host no longer has.
  reloadOnce() {
    if (isReload()) {
      api.fail('download');
    } else {
      location.reload();
    }
  },
};

api.speak(language);
element('retry').addEventListener('click', (event) => {
  event.preventDefault(); // A link to the same address does not reload a page that has a #fragment.
  location.reload();
});
Object.assign(window, { boot: api });
