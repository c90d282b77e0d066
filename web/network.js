// Sockets and requests for the program, which cannot wait for them: the other half of
// src/platform/network_web.c. Nothing here is used unless the site names a server.

import { OVERRULED, stored } from './stored.js';

const KNOWN_SERVER = 'recreativa/server';
const SEAT = 'recreativa/seat';
const NAMING_PATIENCE_MS = 2000;
const REQUEST_PATIENCE_MS = 60_000;
/** Messages that may wait to be read, as in a hidden tab, before the socket is given up. */
const MOST_WAITING = 20_000;

/** Numbered as in src/platform/network.h. */
const SOCKET = { closed: 0, opening: 1, open: 2 };
const REQUEST = { pending: 0, failed: -1 };

/**
 * @typedef {object} Transfer
 * @property {number} status
 * @property {Uint8Array[]} arrivals
 * @property {WebSocket} [socket]
 */

/**
 * Runs something that throws where storage is blocked.
 * @param {() => string | null | void} use
 * @returns {string}
 */
function tryStorage(use) {
  try {
    return use() ?? '';
  } catch {
    return '';
  }
}

/**
 * @param {number} milliseconds
 * @returns {AbortSignal}
 */
function deadline(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

export class Network {
  /** The server's URL; '' if the site names none. */
  server = '';
  /** @type {Map<number, Transfer>} */
  transfers = new Map();
  lastId = 0;

  /** Reads the site's server.json. Offline, the server is the one that it last named. */
  async findServer() {
    const memory = `${KNOWN_SERVER} ${new URL('.', location.href).pathname}`;
    try {
      const response = await fetch('server.json', { signal: deadline(NAMING_PATIENCE_MS) });
      const { server } = response.status === 404 ? { server: '' } : await response.json();
      this.server = server ? new URL(server, location.href).href : '';
      tryStorage(() => (this.server ? localStorage.setItem(memory, this.server) : localStorage.removeItem(memory)));
    } catch (error) {
      if (error instanceof SyntaxError) {
        console.warn(`server.json: ${error.message}`);
      }
      this.server = tryStorage(() => localStorage.getItem(memory));
    }
  }

  /**
   * @param {number} status
   * @returns {Transfer} A new one, whose number is `lastId`.
   */
  begin(status) {
    /** @type {Transfer} */
    const transfer = { status, arrivals: [] };
    this.transfers.set(++this.lastId, transfer);
    return transfer;
  }

  /**
   * @param {string} url
   * @param {number} limit Bytes in a message.
   * @returns {number}
   */
  openSocket(url, limit) {
    const transfer = this.begin(SOCKET.opening);
    try {
      const socket = new WebSocket(url.replace(/^http/, 'ws'));
      transfer.socket = socket;
      socket.binaryType = 'arraybuffer';
      socket.onopen = () => (transfer.status = SOCKET.open);
      socket.onclose = () => (transfer.status = SOCKET.closed);
      socket.onmessage = ({ data }) => {
        if (data instanceof ArrayBuffer && data.byteLength <= limit && transfer.arrivals.length < MOST_WAITING) {
          transfer.arrivals.push(new Uint8Array(data));
        } else {
          socket.close();
        }
      };
    } catch (error) { // A page on HTTPS may not open a plain socket.
      console.warn(error);
      transfer.status = SOCKET.closed;
    }
    return this.lastId;
  }

  /**
   * @param {string} url
   * @param {Uint8Array<ArrayBuffer> | null} body
   * @param {number} limit Bytes in the answer.
   * @returns {number}
   */
  request(url, body, limit) {
    const transfer = this.begin(REQUEST.pending);
    fetch(url, { method: body ? 'POST' : 'GET', body, credentials: 'omit', signal: deadline(REQUEST_PATIENCE_MS) })
      .then(async (response) => {
        const answer = new Uint8Array(await response.arrayBuffer());
        transfer.arrivals.push(answer.subarray(0, limit));
        transfer.status = answer.length <= limit ? response.status : REQUEST.failed;
      })
      .catch(() => (transfer.status = REQUEST.failed));
    return this.lastId;
  }

  /**
   * @param {number} id
   * @returns {number | undefined}
   */
  status(id) {
    return this.transfers.get(id)?.status;
  }

  /**
   * @param {number} id
   * @returns {Uint8Array | undefined}
   */
  take(id) {
    return this.transfers.get(id)?.arrivals.shift();
  }

  /**
   * @param {number} id
   * @param {Uint8Array<ArrayBuffer>} message
   */
  send(id, message) {
    const socket = this.transfers.get(id)?.socket;
    if (socket?.readyState === WebSocket.OPEN) {
      socket.send(message);
    }
  }

  /** @param {number} id */
  close(id) {
    this.transfers.get(id)?.socket?.close();
    this.transfers.delete(id);
  }

  /**
   * Puts the room in the tab's address, so that a reload comes back to it, with the same language and mod.
   * The tab's own seat comes before the device's, since two windows may be playing each other.
   * @param {string} code '' on leaving it.
   * @param {string} token
   */
  keepSeat(code, token) {
    const seat = `${code} ${token}`;
    tryStorage(() => (code ? [sessionStorage, localStorage].forEach((store) => store.setItem(SEAT, seat)) : sessionStorage.removeItem(SEAT)));
    const lasting = stored(OVERRULED) === location.search ? /^mod$/i : /^(mod|lang)$/i;
    const kept = [...new URLSearchParams(location.search)].filter(([name]) => lasting.test(name));
    const query = String(new URLSearchParams(code ? [['room', code], ...kept] : kept));
    const address = location.pathname + (query && `?${query}`);
    window.onpopstate = () => history.replaceState(history.state, '', address + location.hash); // Back leads to another entry.
    history.replaceState(history.state, '', address);
  }

  /**
   * @param {string} code
   * @returns {string} The token; '' if this device has had no seat in that room.
   */
  keptSeat(code) {
    const seats = [tryStorage(() => sessionStorage.getItem(SEAT)), stored(SEAT)].map((seat) => seat.split(' '));
    return seats.find(([room]) => room === code)?.[1] ?? '';
  }
}
