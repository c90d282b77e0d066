// What the level editor says, in the arcade's three languages.
import { fillInWords, say } from '../workshop/words.js';
import { NAMES } from './names.js';

/** @type {Record<string, [es: string, en: string, ca: string]>} */
const WORDS = {
  editor: ['Crea un nivel', 'Make a level', 'Crea un nivell'],
  workshop: ['Taller', 'Workshop', 'Taller'],
  loading: ['Cargando…', 'Loading…', 'Carregant…'],
  locked: ['La recreativa tiene el candado puesto.', "The arcade's lock is on.", 'La recreativa té el cadenat posat.'],
  hold: ['Mantén pulsado tres segundos', 'Hold for three seconds', 'Mantín premut tres segons'],
  new_level: ['Nivel nuevo', 'A new level', 'Nivell nou'],
  untitled: ['Un nivel nuevo', 'A new level', 'Un nivell nou'],
  shelf: ['Mis niveles', 'My levels', 'Els meus nivells'],
  from_stock: ['Empezar con uno del juego', "Start from a game's level", 'Començar amb un del joc'],
  open: ['Abrir', 'Open a file', 'Obrir'],
  make_pack: ['Juntar niveles en un mapa', 'Put levels on a map', 'Ajuntar nivells en un mapa'],
  pack_note: ['Toca en orden los niveles que hayas ganado. Cada juego tiene su mapa, y todos se guardan como un mod.', 'Press levels that you have won, in order. Each game has a map of its own, and all are saved as one mod.', 'Toca en ordre els nivells que hages guanyat. Cada joc té el seu mapa, i tots es guarden com un mod.'],
  my_pack: ['Mis niveles', 'My levels', 'Els meus nivells'],
  confirm_mod: ['Ocupará el sitio del mapa o del mod que tiene ahora la recreativa.', 'It will take the place of the map or mod that the arcade has now.', 'Ocuparà el lloc del mapa o del mod que té ara la recreativa.'],
  remove: ['Borrar', 'Delete', 'Esborrar'],
  confirm_remove: ['¿Borrar este nivel para siempre?', 'Delete this level for good?', 'Vols esborrar este nivell per sempre?'],
  title: ['Título', 'Title', 'Títol'],
  maker: ['Tu nombre', 'Your name', 'El teu nom'],
  undo: ['Deshacer', 'Undo', 'Desfer'],
  redo: ['Rehacer', 'Redo', 'Refer'],
  edit: ['Seguir creando', 'Go on making it', 'Seguir creant'],
  try: ['Probar', 'Try it', 'Provar'],
  play: ['Jugar', 'Play', 'Jugar'],
  send: ['Enviar', 'Send', 'Enviar'],
  close: ['Cerrar', 'Close', 'Tancar'],
  board: ['El nivel. Las flechas mueven, Intro pone, Supr quita y Mayús arrastra.', 'The level. Arrows move, Enter places, Delete removes and Shift drags.', 'El nivell. Les fletxes mouen, Intro posa, Supr lleva i Maj arrossega.'],
  tip_place: ['☝ Toca el dibujo para poner, y arrastra para mover', '☝ Touch the picture to place, and drag to move', '☝ Toca el dibuix per a posar, i arrossega per a moure'],
  tip_paint: ['☝ Pinta sobre el dibujo', '☝ Paint on the picture', '☝ Pinta sobre el dibuix'],
  tip_erase: ['☝ Toca lo que quieras quitar', '☝ Touch what you want to remove', '☝ Toca el que vulgues llevar'],
  erase: ['Goma', 'Eraser', 'Goma'],
  full: ['No caben más.', 'There is no room for more.', 'No en caben més.'],
  wave: ['Oleada', 'Wave', 'Onada'],
  act: ['Parte', 'Part', 'Part'],
  add_act: ['Añadir una parte', 'Add a part', 'Afegir una part'],
  remove_act: ['Quitar esta parte', 'Remove this part', 'Llevar esta part'],
  add: ['Añade', 'Add', 'Afig'],
  ask_bot: ['¿Es difícil? Pregunta a los bots', 'How hard is it? Ask the bots', 'És difícil? Pregunta als bots'],
  bots_playing: ['Los bots están jugando…', 'The bots are playing…', 'Els bots estan jugant…'],
  child: ['Bot pequeño', 'Little bot', 'Bot xicotet'],
  novice: ['Bot novato', 'Novice bot', 'Bot novell'],
  expert: ['Bot experto', 'Expert bot', 'Bot expert'],
  easy: ['●○○○ Fácil', '●○○○ Easy', '●○○○ Fàcil'],
  medium: ['●●○○ Normal', '●●○○ Medium', '●●○○ Normal'],
  hard: ['●●●○ Difícil', '●●●○ Hard', '●●●○ Difícil'],
  very_hard: ['●●●● Muy difícil', '●●●● Very hard', '●●●● Molt difícil'],
  unbeaten: ['Ningún bot lo gana', 'No bot can win it', 'Cap bot el guanya'],
  wins: ['Gana {n} de 5', 'Wins {n} of 5', 'Guanya {n} de 5'],
  watch: ['Mirar', 'Watch', 'Mirar'],
  win_first: ['Primero gánalo tú', 'Win it yourself first', "Primer guanya'l tu"],
  win_first_note: ['Así se sabe que se puede ganar, y tu tiempo es el que hay que batir.', 'That shows that it can be won, and yours is the time to beat.', 'Així se sap que es pot guanyar, i el teu temps és el que cal batre.'],
  not_won: ['Esta vez no. Cámbialo o prueba otra vez.', 'Not this time. Change it, or try again.', "Esta vegada no. Canvia'l o torna a provar."],
  won_at_once: ['Se gana nada más empezar. Ponle algo que hacer.', 'It is won as soon as it starts. Give it something to do.', 'Es guanya només començar. Posa-li alguna cosa a fer.'],
  no_emoji: ['La recreativa no sabe dibujar emojis.', 'The arcade cannot draw emoji.', 'La recreativa no sap dibuixar emojis.'],
  first_word: ['ESTRELLA', 'STAR', 'ESTRELA'],
  won: ['¡Ganado!', 'You won it!', 'Guanyat!'],
  your_time: ['Tu tiempo:', 'Your time:', 'El teu temps:'],
  share: ['Enviar el enlace', 'Send the link', "Enviar l'enllaç"],
  link: ['Enlace', 'Link', 'Enllaç'],
  qr_code: ['Código QR del enlace', 'The link as a QR code', "Codi QR de l'enllaç"],
  copied: ['✓ Enlace copiado. Pégalo en un mensaje.', '✓ The link is copied. Paste it into a message.', "✓ Enllaç copiat. Apega'l en un missatge."],
  copy_it: ['Copia el enlace de abajo.', 'Copy the link below.', "Copia l'enllaç de baix."],
  save: ['Archivo', 'As a file', 'Arxiu'],
  saved: ['✓ Está en tus descargas, con tu fantasma.', '✓ It is in your downloads, with your ghost.', '✓ Està en les teues baixades, amb el teu fantasma.'],
  with_pictures: ['El archivo lleva mis dibujos', 'The file brings my pictures', "L'arxiu porta els meus dibuixos"],
  too_large: ['No cabe en un enlace: envíalo como archivo.', 'It does not fit a link: send it as a file.', "No cap en un enllaç: envia'l com a arxiu."],
  large: ['Ese nivel es demasiado grande.', 'That level is too large.', 'Eixe nivell és massa gran.'],
  newer: ['Ese nivel se hizo con una versión más nueva.', 'That level was made with a newer release.', 'Eixe nivell es va fer amb una versió més nova.'],
  damaged: ['Eso no es un nivel, o está cortado o cambiado.', 'That is no level, or it has been cut short or changed.', 'Això no és un nivell, o està tallat o canviat.'],
  not_kept: ['El navegador no ha podido guardarlo. Gánalo y envíalo para no perderlo.', 'The browser could not save it. Win it and send it, so as not to lose it.', "El navegador no l'ha pogut guardar. Guanya'l i envia'l per a no perdre'l."],
  none: ['Nada', 'None', 'Res'],
};

/** @type {(key: string) => string} */
export const word = (key) => say(WORDS[key]);

/**
 * @param {string} game
 * @param {string} name A key or a choice, as the rules spell it.
 * @param {string} otherwise For one that has no words yet.
 * @returns {string}
 */
export function nameOf(game, name, otherwise = name.replace(/[_-]/g, ' ')) {
  const names = NAMES[`${game}.${name}`] ?? NAMES[name] ?? (name === 'none' ? WORDS.none : undefined);
  return names ? say(names) : otherwise;
}

export const speak = () => fillInWords(word, 'editor');
