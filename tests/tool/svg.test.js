// An SVG comes out as librsvg draws it, or is refused by line.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { difference, drawn, rgba } from '../support/pictures.js';
import { folderWith, modSample, run, tool } from '../support/programs.js';

const svg = (body, root = 'viewBox="0 0 100 100"') => `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${root}>${body}</svg>`;
const STOPS = '<stop stop-color="red"/><stop offset="40%" style="stop-color:#0f08"/><stop offset="1" stop-color="blue"/>';
const DISC = '<circle cx="50" cy="50" r="30" fill="teal"/>';

function assertDrawnRight(t, text) {
  const ours = drawn(t, 'estrellitas/bag', folderWith(t, { 'estrellitas/art/bag.svg': text }), 2);
  const theirs = rgba(run('rsvg-convert', ['-w', ours.width, '-h', ours.height], { input: Buffer.from(text), encoding: 'buffer' }).stdout);
  const { mean, far } = difference(ours.pixels, theirs);
  assert.ok(theirs.some((byte) => byte > 0));
  assert.ok(mean < 1.5 && far < 0.001, `mean ${mean}, far ${far}`);
}

for (const name of readdirSync(modSample('')).filter((folder) => /^svg-(?!slow)/.test(folder))) {
  test(`the sample ${name}`, (t) => {
    assert.equal(tool('check', modSample(name)).status, 0);
    assertDrawnRight(t, readFileSync(join(modSample(name), 'coffee/art/story-1.svg'), 'utf8'));
  });
}

const DRAWN = {
  colours: svg(['#f80', '#f808', '#12c4a980', 'RGB(10%, 60%, 90%)', 'rgb(9 200 30 / 50%)', 'hsl(200, 80%, 40%)', 'hsla(20deg,90%,50%,.4)', 'RebeccaPurple', 'transparent', 'currentColor'].map((fill, i) => `<rect y="${10 * i}" width="100" height="10" color="gold" fill="${fill}"/>`).join('')),
  'opacity of groups, inside each other': svg(`<g opacity=".6">${DISC}<g opacity="50%"><rect width="60" height="60" fill="red" stroke="blue" stroke-width="20"/></g></g>`),
  'what is hidden': svg(`${DISC}<g display="none"><rect width="99" height="99" display="inline"/><text>a</text></g><g visibility="hidden"><rect width="50" height="50"/><rect x="70" width="9" height="9" visibility="visible"/></g><marker><rect width="99" height="99"/></marker><defs><filter/><image/></defs>`),
  'every path command': svg('<path d="m10 10h20v2e1l-10-5zl5 30 20.5.5M50 10c9-9 30 0 30 10s9 20 0 20q-9 9-20 0t-9 9T30 60a9 15 30 1020 20A5 5 0 0 1 90 80" fill="orange" stroke="navy" stroke-width="2"/>'),
  'every shape': svg('<rect x="5%" y="5" width="40" height="1cm" rx="9"/><ellipse cx="75" cy="20" rx="20" ry="9" fill="red"/><polygon points="9,50 40,90 9,90 40,50" fill="blue"/><polyline points="50 50 90 55 60 70" fill="none" stroke="green" stroke-width="3pt"/><line x1="50" y1="90" x2="95" y2="80" stroke="red"/>'),
  'fill rules': svg('<path d="M5 5h40v40H5zM15 15h20v20H15z"/><path fill-rule="evenodd" d="M55 55h40v40H55zM65 65h20v20H65z"/>'),
  'joins, caps and dots': svg(`<g fill="none" stroke="purple" stroke-width="9">${['miter butt', 'round round', 'bevel square'].map((pen, i) => `<path d="M10 ${25 + 30 * i}l20-14l20 14c20 0 0-14 25-14" stroke-linejoin="${pen.split(' ')[0]}" stroke-linecap="${pen.split(' ')[1]}"/>`).join('')}<path d="M90 50h0" stroke-linecap="round"/><circle cx="88" cy="88" r="3"/></g>`),
  dashes: svg('<g fill="none" stroke="red" stroke-width="4"><circle cx="50" cy="50" r="40" stroke-dasharray="14 6 3" stroke-dashoffset="-5"/><path d="M25 40h50v20H25" stroke-dasharray="0 9" stroke-linecap="round"/></g>'),
  'a stroke that is squashed and sheared': svg('<circle r="15" fill="none" stroke="teal" stroke-width="8" transform="translate(50,50) rotate(30) skewX(20) scale(2 .7)"/>'),
  'gradients that follow their shape': svg(`<linearGradient id="a" y2="1">${STOPS}</linearGradient><radialGradient id="b" xlink:href="#a" fx=".3" fy=".3"/><rect width="100" height="40" fill="url(#a)"/><path d="M0 50q50-20 100 0v40H0z" fill="url('#b')"/>`),
  'gradients that spread': svg(`<linearGradient id="a" x2=".3" spreadMethod="reflect" gradientTransform="rotate(20)">${STOPS}</linearGradient><radialGradient id="b" href="#a" gradientUnits="userSpaceOnUse" cx="50" cy="70" r="20"/><rect width="100" height="40" fill="url(#a)"/><rect y="50" width="100" height="50" fill="url(#b)"/>`),
  clips: svg(`<clipPath id="c" transform="rotate(9)"><circle cx="50" cy="30" r="25"/><rect width="20" height="90"/></clipPath><g clip-path="url(#c)" transform="translate(9)"><rect width="99" height="99" fill="pink"/>${DISC}</g>`),
  'use and symbol': svg('<defs><rect id="r" width="20" height="20"/><symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></symbol></defs><use href="#r" x="9" fill="red"/><use xlink:href="#s" x="40" y="40" width="50" height="50" fill="blue"/>'),
  'style sheets': svg('<style><![CDATA[/* a */ #b{fill:blue} .a,.z{fill:red;stroke:#000} rect{fill:lime}]]></style><rect class="x a" width="30" height="30" fill="gold"/><rect id="b" class="a" x="35" width="30" height="30"/><rect y="40" width="30" height="30"/><rect class="a" x="40" y="40" width="30" height="30" style="fill:pink"/>'),
  'a mask of light': svg(`<linearGradient id="a">${STOPS}</linearGradient><mask id="m"><rect width="99" height="50" fill="url(#a)"/><circle cx="50" cy="60" r="25" fill="#fff"/><circle cx="50" cy="60" r="9"/></mask><g mask="url(#m)" transform="rotate(9)"><rect x="9" width="80" height="80" fill="red"/>${DISC}</g>`),
  'a mask that follows its shape, and cuts off a wide stroke': svg('<mask id="m" maskContentUnits="objectBoundingBox"><rect x="-1" y="-1" width="1.5" height="3" fill="#ccc"/></mask><rect x="30" y="30" width="40" height="40" fill="red" stroke="blue" stroke-width="30" mask="url(#m)"/>'),
  'a mask with a frame of its own': svg(`<mask id="m" maskUnits="userSpaceOnUse" x="30" y="0" width="70" height="60"><rect width="99" height="99" fill="white"/></mask><g style="mask:url(#m)" opacity=".8">${DISC}</g>`),
  'what is inherited on request': svg('<g fill="red" opacity=".8" stroke-dasharray="9 3"><rect width="60" height="60" fill="blue" stroke="#000" stroke-dasharray="1" style="fill:inherit;opacity:inherit;stroke-dasharray:inherit"/></g>'),
  'entities, and other prefixes': `<?xml version="1.0" encoding="utf-8"?><!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY disc '<s:circle id="d" r="30" fill="teal"/>'>]><s:svg xmlns:s="&ns;" xmlns:l="http://www.w3.org/1999/xlink" viewBox="0 0 100 100">&disc;<s:use l:href="#d" x="60" y="60"/></s:svg>`,
  'a view that is not the frame': svg(DISC, 'width="60mm" height="30mm" viewBox="10 10 80 80" preserveAspectRatio="xMaxYMin meet"'),
  "a design tool's litter": `\ufeff<?xml version="1.0"?>\r\n<!DOCTYPE svg [<!ENTITY a "b">]>\r\n${svg(`<title>a &amp; b</title><metadata><i:x><rect width="99" height="99"/></i:x></metadata><switch><foreignObject requiredExtensions="x"/><g i:label="a > b" data-name="c" style="font-family:&quot;A&quot;;marker:none;isolation:isolate;-inkscape-stroke:none">${DISC}</g></switch>`, 'xmlns:i="i" viewBox="0 0 100 100" style="enable-background:new 0 0 9 9"')}`,
};
for (const [what, text] of Object.entries(DRAWN)) test(what, (t) => assertDrawnRight(t, text));

test('a symbol is clipped to its frame, as in a browser and unlike in librsvg', (t) => {
  const picture = (body) => drawn(t, 'estrellitas/bag', folderWith(t, { 'estrellitas/art/bag.svg': svg(body) }), 2).pixels;
  const clipped = picture('<symbol id="s" viewBox="0 0 2 2"><rect x="1" width="9" height="9"/></symbol><use href="#s" width="50" height="50"/>');
  assert.ok(difference(clipped, picture('<rect x="25" width="25" height="50"/>')).mean < 0.1);
});

test('each of these is drawn as its plain twin is', (t) => {
  const picture = (text) => drawn(t, 'estrellitas/bag', folderWith(t, { 'estrellitas/art/bag.svg': text })).pixels;
  const plain = svg(`<title>Ñu</title>${DISC}`);
  const declared = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>${plain}`;
  const ramp = (more, stops) => svg(`<linearGradient id="a" ${more}>${stops}</linearGradient><rect width="100" height="100" fill="url(#a)"/>`);
  const light = Array.from({ length: 41 }, (_, i) => `<stop offset="${i / 40}" stop-color="rgb(${Array(3).fill(Math.round(255 * Math.max(0, 1.055 * (i / 40) ** (1 / 2.4) - 0.055)))})"/>`).join('');
  const twins = [
    ...[Buffer.from(`\ufeff${declared('UTF-16')}`, 'utf16le'), declared('utf-16'), Buffer.from(declared('windows-1252'), 'latin1'), `\r\n\n${declared('UTF-8')}\0junk`].map((text) => [text, plain]),
    [svg(`<mask id="m" style="mask-type:alpha">${DISC}</mask><rect width="100" height="100" fill="teal" mask="url(#m)"/>`), plain],
    [svg(`<clipPath id="a b">${DISC}</clipPath><rect width="100" height="100" fill="teal" clip-path="url(#a%20b)"/>`), plain],
    [svg('<text><tspan/> </text><circle cx="50" cy="50" r="30" style="fill:teal;fill:color(display-p3 0.2 0.5 0.5);color-scheme:light dark"/>'), plain],
    [svg(DISC, 'viewBox="0 0 100 100" color-interpolation="linearRGB"'), plain],
    [ramp('color-interpolation="linearRGB"', '<stop/><stop offset="1" stop-color="#fff"/>'), ramp('', light)],
  ];
  twins.forEach(([text, twin], i) => assert.ok(difference(picture(text), picture(twin)).mean < 1, `twin ${i}`));
});

test('entities that multiply are refused, and another file is never read', (t) => {
  const entities = Array.from({ length: 12 }, (_, i) => `<!ENTITY e${i + 1} "${`&e${i};`.repeat(10)}">`).join('');
  const check = (text) => tool('check', folderWith(t, { 'estrellitas/art/bag.svg': text }));
  for (const body of ['<g class="&e12;"/>', '<style>&e12;</style>']) {
    assert.match(check(`<!DOCTYPE svg [<!ENTITY e0 "aaaa">${entities}]>${svg(body)}`).stderr, /bag\.svg:1: it is too long, once its entities/);
  }
  const other = join(folderWith(t, { 'other.xml': '<text>a</text>' }), 'other.xml');
  assert.equal(check(`<!DOCTYPE svg [<!ENTITY other SYSTEM "${other}">]>${svg(`${DISC}&other;`)}`).status, 0);
});

test('whatever is not on the list is refused by line, with the way round it', (t) => {
  const refused = [
    ['<text>a</text>', /this <text>/],
    ['<text><tspan>a</tspan></text>', /this <text>/],
    ['<image href="a.png"/>', /this <image>/],
    ['<rect width="9" height="9" filter="url(#f)"/>', /'filter: url/],
    ['<rect width="9" height="9" style="mix-blend-mode:multiply"/>', /'mix-blend-mode: multiply'/],
    ['<rect width="9" height="9" style="corner-shape:squircle"/>', /'corner-shape/],
    ['<rect width="9" height="9" fill="oklch(1 0 0)"/>', /'fill: oklch/],
    ['<rect width="9em" height="9"/>', /width="9em"/],
    ['<pattern id="p"/><rect width="9" height="9" fill="url(#p)"/>', /with a <pattern>/],
    ['<rect width="9" height="9"><animate/></rect>', /this <animate>/],
    ['<style>g > rect{fill:red}</style>', /style rule 'g > rect'/],
    ['<g id="g"><use href="#g"/></g>', /too intricate/],
  ];
  const names = ['bag', 'bag2', 'bolt', 'bubble', 'button', 'capsule', 'card', 'cloud', 'crown', 'gust', 'pad', 'tear'];
  const { status, stderr } = tool('check', folderWith(t, Object.fromEntries(refused.map(([body], i) => [`estrellitas/art/${names[i]}.svg`, svg(`\n\n${body}`)]))));
  assert.equal(status, 1);
  refused.forEach(([, cause], i) => {
    const line = stderr.split('\n').find((text) => text.includes(`/${names[i]}.svg:3: `));
    assert.match(line, cause);
    assert.match(line, /workshop/);
  });
});
