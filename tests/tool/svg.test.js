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
  'a view that is not the frame': svg(DISC, 'width="60mm" height="30mm" viewBox="10 10 80 80" preserveAspectRatio="xMaxYMin meet"'),
  "a design tool's litter": `\ufeff<?xml version="1.0"?>\r\n<!DOCTYPE svg [<!ENTITY a "b">]>\r\n${svg(`<title>a &amp; b</title><metadata><i:x><rect width="99" height="99"/></i:x></metadata><switch><foreignObject requiredExtensions="x"/><g i:label="a > b" data-name="c" style="font-family:&quot;A&quot;;marker:none;isolation:isolate;-inkscape-stroke:none">${DISC}</g></switch>`, 'xmlns:i="i" viewBox="0 0 100 100" style="enable-background:new 0 0 9 9"')}`,
};
for (const [what, text] of Object.entries(DRAWN)) test(what, (t) => assertDrawnRight(t, text));

test('a symbol is clipped to its frame, as in a browser and unlike in librsvg', (t) => {
  const picture = (body) => drawn(t, 'estrellitas/bag', folderWith(t, { 'estrellitas/art/bag.svg': svg(body) }), 2).pixels;
  const clipped = picture('<symbol id="s" viewBox="0 0 2 2"><rect x="1" width="9" height="9"/></symbol><use href="#s" width="50" height="50"/>');
  assert.ok(difference(clipped, picture('<rect x="25" width="25" height="50"/>')).mean < 0.1);
});

test('whatever is not on the list is refused by line, with the way round it', (t) => {
  const refused = [
    ['<text>a</text>', /this <text>/],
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
  const names = ['bag', 'bag2', 'bolt', 'bubble', 'button', 'capsule', 'card', 'cloud', 'crown', 'gust', 'pad'];
  const { status, stderr } = tool('check', folderWith(t, Object.fromEntries(refused.map(([body], i) => [`estrellitas/art/${names[i]}.svg`, svg(`\n\n${body}`)]))));
  assert.equal(status, 1);
  refused.forEach(([, cause], i) => {
    const line = stderr.split('\n').find((text) => text.includes(`/${names[i]}.svg:3: `));
    assert.match(line, cause);
    assert.match(line, /workshop/);
  });
});
