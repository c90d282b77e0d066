// What the workshop says, in the arcade's three languages.
import { preferredLanguages } from '../stored.js';

export const CODES = ['es', 'en', 'ca'];

/** @type {Record<string, [es: string, en: string, ca: string]>} */
const WORDS = {
  title: ['Taller', 'Workshop', 'Taller'],
  levels: ['Niveles', 'Levels', 'Nivells'],
  language: ['Idioma', 'Language', 'Idioma'],
  game: ['Juego', 'Game', 'Joc'],
  loading: ['Cargando…', 'Loading…', 'Carregant…'],
  play: ['Jugar', 'Play', 'Jugar'],
  watch: ['Mirar', 'Watch', 'Mirar'],
  pictures: ['Dibujos', 'Pictures', 'Dibuixos'],
  sounds: ['Sonidos', 'Sounds', 'Sons'],
  texts: ['Textos', 'Texts', 'Textos'],
  numbers: ['Números', 'Numbers', 'Números'],
  choose_pictures: ['Elige qué quieres cambiar por tu foto o tu dibujo', 'Choose what to swap for your photo or drawing', 'Tria què vols canviar per la teua foto o el teu dibuix'],
  choose_sounds: ['Elige un sonido y graba el tuyo', 'Choose a sound, and record your own', 'Tria un so i grava el teu'],
  choose_texts: ['Cambia lo que dice el juego', 'Change what the game says', 'Canvia el que diu el joc'],
  choose_numbers: ['Hazlo más fácil o más difícil', 'Make it easier or harder', 'Fes-lo més fàcil o més difícil'],
  all_pictures: ['Todos los dibujos', 'All the pictures', 'Tots els dibuixos'],
  all_sounds: ['Todos los sonidos', 'All the sounds', 'Tots els sons'],
  search: ['Buscar un texto', 'Find a text', 'Buscar un text'],
  private: ['Nada sale de este aparato.', 'Nothing leaves this device.', "Res no ix d'este aparell."],
  fine: ['✓ Tu mod funciona.', '✓ Your mod works.', '✓ El teu mod funciona.'],
  open: ['Abrir un mod', 'Open a mod', 'Obrir un mod'],
  finish: ['Guardar y enviar', 'Save and send', 'Guardar i enviar'],
  photograph: ['Hacer una foto', 'Take a photo', 'Fer una foto'],
  pick: ['Elegir archivo', 'Choose a file', 'Triar un arxiu'],
  crop: ['Arrastra la imagen para encuadrarla', 'Drag the picture to frame it', 'Arrossega la imatge per a enquadrar-la'],
  zoom: ['Tamaño', 'Size', 'Grandària'],
  turn: ['Girar', 'Turn', 'Girar'],
  mirror: ['Espejo', 'Mirror', 'Espill'],
  round: ['Redondo', 'Round', 'Redó'],
  clear: ['Quitar el fondo liso', 'Clear a plain background', 'Llevar el fons llis'],
  strength: ['Cuánto', 'How much', 'Quant'],
  cancel: ['Cancelar', 'Cancel', 'Cancel·lar'],
  close: ['Cerrar', 'Close', 'Tancar'],
  original: ['Original', 'Original', 'Original'],
  done: ['✓ Poner en el juego', '✓ Put it in the game', '✓ Posar en el joc'],
  record: ['Grabar', 'Record', 'Gravar'],
  stop: ['■ Parar', '■ Stop', '■ Parar'],
  listen: ['▶ Escuchar', '▶ Listen', '▶ Escoltar'],
  from: ['Desde', 'From', 'Des de'],
  to: ['Hasta', 'To', 'Fins a'],
  name: ['Nombre', 'Name', 'Nom'],
  my_mod: ['mi-mod', 'my-mod', 'el-meu-mod'],
  save: ['⬇ Guardar el archivo (.zip)', '⬇ Save the file (.zip)', "⬇ Guardar l'arxiu (.zip)"],
  send: ['Enviar a alguien…', 'Send it to someone…', 'Enviar a algú…'],
  use: ['Jugar con él en la recreativa', 'Play with it in the arcade', 'Jugar-hi a la recreativa'],
  how_to_open: ['Quien reciba el archivo abre la recreativa, toca la paleta y elige «Abrir un mod».', 'Whoever gets the file opens the arcade, taps the palette and chooses “Open a mod”.', "Qui reba l'arxiu obri la recreativa, toca la paleta i tria «Obrir un mod»."],
  restart: ['Empezar otro', 'Start another', 'Començar-ne un altre'],
  confirm_restart: ['Se borrará este mod del taller. ¿Seguir?', 'This mod will be cleared from the workshop. Go on?', "S'esborrarà este mod del taller. Seguim?"],
  confirm_open: ['El mod que abras sustituirá al que hay en el taller. ¿Seguir?', 'The mod that you open will take the place of the one in the workshop. Go on?', 'El mod que òbrigues substituirà el que hi ha al taller. Seguim?'],
  confirm_original: ['Se quitará el tuyo y volverá el original. ¿Seguir?', 'Yours will be taken out, and the original will come back. Go on?', "Es llevarà el teu i tornarà l'original. Seguim?"],
  saved: ['✓ Búscalo en tus descargas:', '✓ Look in your downloads for', '✓ Busca-ho en les teues descàrregues:'],
  locked: ['La recreativa tiene puesto el candado. Guarda el archivo y ábrelo desde la paleta.', 'The arcade is locked. Save the file, and open it from the palette.', "La recreativa té el cadenat posat. Guarda l'arxiu i obri'l des de la paleta."],
  bad_picture: ['Este navegador no puede leer esa imagen.', 'This browser cannot read that picture.', 'Este navegador no pot llegir eixa imatge.'],
  bad_sound: ['Este navegador no puede leer ese sonido, o pasa de 64 MB.', 'This browser cannot read that sound, or it is over 64 MB.', 'Este navegador no pot llegir eixe so, o passa de 64 MB.'],
  bad_zip: ['Ese archivo no se puede abrir como mod.', 'That file cannot be opened as a mod.', 'Eixe arxiu no es pot obrir com a mod.'],
  bad_letters: ['El juego no sabe dibujar estas letras:', 'The game cannot draw these letters:', 'El joc no sap dibuixar estes lletres:'],
  bad_placeholder: ['Entre llaves solo vale lo que lleva el texto original, y no', 'Only what the original has can go in braces, and not', 'Entre claus només val el que porta el text original, i no'],
  too_large: ['Es demasiado largo o grande para un mod.', 'That is too long or too large for a mod.', 'És massa llarg o gran per a un mod.'],
  refused: ['El juego no lo acepta:', 'The game does not accept it:', "El joc no l'accepta:"],
  no_microphone: ['No se puede usar el micrófono. Graba con otra aplicación y elige el archivo.', 'The microphone cannot be used. Record with another app, and choose the file.', "No es pot usar el micròfon. Grava amb una altra aplicació i tria l'arxiu."],
  not_kept: ['Este navegador no puede conservar el mod: guarda el archivo antes de irte.', 'This browser cannot keep the mod: save the file before you leave.', "Este navegador no pot conservar el mod: guarda l'arxiu abans d'anar-te'n."],
  not_sent: ['No se ha podido enviar, así que está en tus descargas. Adjúntalo a un mensaje.', 'It could not be sent, so it is in your downloads. Attach it to a message.', "No s'ha pogut enviar, així que està en les teues baixades. Adjunta'l a un missatge."],
};

/** @returns {string} The link's language, or else the one that the arcade would speak. */
export function language() {
  const asked = new URLSearchParams(location.search).get('lang')?.toLowerCase().slice(0, 2);
  return [asked, ...preferredLanguages()].find((code) => CODES.includes(code ?? '')) ?? CODES[0];
}

/**
 * @param {[string, string, string]} label
 * @returns {string}
 */
export const say = (label) => label[CODES.indexOf(language())];

/**
 * @param {string} key
 * @returns {string}
 */
export const word = (key) => say(WORDS[key]);

/**
 * Fills in the words that the page's elements ask for.
 * @param {(key: string) => string} wordFor
 * @param {string} title The key of the page's own name.
 */
export function fillInWords(wordFor, title) {
  document.documentElement.lang = language();
  document.title = `${wordFor(title)} · Recreativa`;
  for (const place of document.querySelectorAll('[data-word]')) {
    place.textContent = wordFor(place.getAttribute('data-word') ?? '');
  }
  for (const place of document.querySelectorAll('[data-label]')) {
    place.setAttribute('aria-label', wordFor(place.getAttribute('data-label') ?? ''));
  }
}

export const speak = () => fillInWords(word, 'title');
