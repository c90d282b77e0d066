// The few words that a phone shows. They follow the big screen's language once it has said which.

/** @type {Record<string, Record<string, string>>} */
const WORDS = {
  es: {
    pick: 'Elige tu cara', player: 'Jugador', connecting: 'Buscando la pantalla… Si muestra otro código, escanéalo.', wait: 'Ahora te toca animar', busy: 'Un momento…',
    over: 'La fiesta ha terminado. Escanea otra vez el código de la pantalla.', cut: 'Al enlace le falta un trozo. Escanea otra vez el código de la pantalla.',
    out: 'Han quitado este móvil desde la pantalla.', shut: 'No se admiten más móviles.', full: 'Ya hay ocho móviles.', elsewhere: 'Este mando está abierto en otra pestaña.',
    fault: 'El servidor no ha aceptado este móvil.', again: 'Volver a entrar', faces: 'Zorro,Panda,Cerdito,León,Conejo,Pingüino,Koala,Pulpo',
    left: 'Izquierda', right: 'Derecha', up: 'Arriba', down: 'Abajo', fire: 'Acción', 'fire-left': 'Disparo a la izquierda', 'fire-right': 'Disparo a la derecha',
    ok: 'Aceptar', back: 'Atrás', start: 'Entrar o pausar', aim: 'Desliza para apuntar',
  },
  en: {
    pick: 'Pick your face', player: 'Player', connecting: 'Looking for the screen… If it shows a new code, scan it.', wait: 'Your turn to cheer', busy: 'One moment…',
    over: 'The party is over. Scan the code on the screen again.', cut: 'Part of the link is missing. Scan the code on the screen again.',
    out: 'This phone was taken out at the screen.', shut: 'No more phones are being let in.', full: 'There are eight phones already.', elsewhere: 'This pad is open in another tab.',
    fault: 'The server has turned this phone away.', again: 'Join again', faces: 'Fox,Panda,Pig,Lion,Rabbit,Penguin,Koala,Octopus',
    left: 'Left', right: 'Right', up: 'Up', down: 'Down', fire: 'Action', 'fire-left': 'Fire left', 'fire-right': 'Fire right',
    ok: 'OK', back: 'Back', start: 'Join or pause', aim: 'Slide to aim',
  },
  ca: {
    pick: 'Tria la teua cara', player: 'Jugador', connecting: "Buscant la pantalla… Si mostra un altre codi, escaneja'l.", wait: 'Ara et toca animar', busy: 'Un moment…',
    over: "La festa s'ha acabat. Torna a escanejar el codi de la pantalla.", cut: "A l'enllaç li falta un tros. Torna a escanejar el codi de la pantalla.",
    out: 'Han llevat este mòbil des de la pantalla.', shut: "No s'admeten més mòbils.", full: 'Ja hi ha huit mòbils.', elsewhere: 'Este comandament està obert en una altra pestanya.',
    fault: 'El servidor no ha acceptat este mòbil.', again: 'Tornar a entrar', faces: 'Rabosa,Panda,Porquet,Lleó,Conill,Pingüí,Coala,Polp',
    left: 'Esquerra', right: 'Dreta', up: 'Amunt', down: 'Avall', fire: 'Acció', 'fire-left': "Tret a l'esquerra", 'fire-right': 'Tret a la dreta',
    ok: "D'acord", back: 'Arrere', start: 'Entrar o pausar', aim: 'Llisca per a apuntar',
  },
};

/**
 * @param {readonly string[]} wanted
 * @returns {{ code: string, words: Record<string, string> }} The first of those languages that there are words for.
 */
export function wordsFor(wanted) {
  const code = wanted.map((name) => name.slice(0, 2).toLowerCase()).find((name) => Object.keys(WORDS).includes(name)) ?? 'es';
  return { code, words: WORDS[code] };
}
