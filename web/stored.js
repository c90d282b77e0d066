// What the pages read from the browser's storage before the program is there.

/** What comes before a player's level in an address. */
export const LEVEL_MARK = /^#level(=|%3D)/i;

/** Holds the query of the link whose language the player has since changed. */
export const OVERRULED = 'recreativa/overruled-link';

/**
 * @param {string} key
 * @returns {string}
 */
export function stored(key) {
  try {
    return localStorage.getItem(key) ?? '';
  } catch {
    return '';
  }
}

/** @returns {string | undefined} */
const savedLanguage = () => stored('recreativa/config.yaml').toLowerCase().match(/^language:\W*([a-z]+)/m)?.[1];

/** @returns {(string | undefined)[]} The one that the player has chosen, and then the browser's. */
export const preferredLanguages = () => [savedLanguage(), ...navigator.languages.map((code) => code.toLowerCase().split('-')[0])];

/** @returns {boolean} */
export const isLocked = () => /^lock:\W*(true|yes|on)/im.test(stored('recreativa/config.yaml'));
