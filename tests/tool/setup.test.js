// Set-up, on machines that are played by small scripts, and the files that tell other programs about ours.
import assert from 'node:assert/strict';
import { chmodSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { folderWith, root, run, scratch } from '../support/programs.js';

const read = (name) => readFileSync(join(root, name), 'utf8');
const TOOLS = 'bash sh dirname awk sed grep tr cat id env mkdir mktemp mv rm touch git xargs chmod'.split(' ');

/** A machine with only the plainest tools, and these scripts. Returns a way to run one of ours there. */
function machine(t, programs, sdk = false) {
  const folder = scratch(t);
  const bin = join(folder, 'bin');
  mkdirSync(bin);
  for (const name of TOOLS) symlinkSync(run('which', [name]).stdout.trim(), join(bin, name));
  for (const [name, body] of Object.entries(programs)) writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  writeFileSync(join(folder, 'sources.tsv'), `emsdk\t-\t${sdk ? standInSdk(t) : join(folder, 'nowhere')}\tpinned\n`);
  const env = { PATH: bin, HOME: folder, RECREATIVA_SOURCES: join(folder, 'sources.tsv') };
  return (script, ...args) => run(join(root, 'scripts', script), args, { env });
}

/** Script text that makes a program which prints those words. */
const making = (path, words) => `mkdir -p "$(dirname "${path}")"; printf '#!/bin/sh\\necho %s\\n' "${words}" >"${path}"; chmod +x "${path}"`;

function standInSdk(t) {
  const steps = [making('$(dirname "$0")/upstream/emscripten/emcc', 'sdk $2'), making('$(dirname "$0")/node/22/bin/node', 'sdk node')];
  const folder = folderWith(t, { emsdk: `#!/bin/sh\n${steps.join('\n')}\n` });
  chmodSync(join(folder, 'emsdk'), 0o755);
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'pinned'], ['tag', 'pinned']]) run('git', ['-C', folder, '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args]);
  return folder;
}

const MICROMAMBA = { micromamba: making('$5/bin/emcc', 'conda $9') };
const apt = (candidates) => ({
  'apt-cache': `case $2 in ${Object.entries(candidates).map(([name, version]) => `${name}) echo "  Candidate: ${version}";;`).join(' ')} *) echo "  Candidate: (none)";; esac`,
  'apt-get': `echo "apt-get $*" >&2; case "$*" in *" emscripten") ${making('$HOME/bin/emcc', 'apt')};; esac`,
  'dpkg-query': ':',
  sudo: 'exec "$@"',
  npm: ':',
});

test('Emscripten is the first that can build the site: your own, then conda-forge\'s, apt\'s and the SDK\'s', (t) => {
  const chosen = (programs) => machine(t, programs, true)('with-emscripten.sh', 'emcc').stdout.trim();
  assert.equal(chosen({ emcc: 'echo 3.1.69', ...MICROMAMBA }), '3.1.69');
  for (const version of ['3.1.6', '4.0.0', '4.0.9-git', '5.0.1']) {
    assert.equal(chosen({ emcc: `echo ${version}`, ...MICROMAMBA }), 'conda emscripten=3.1.58');
    assert.equal(chosen({ emcc: `echo ${version}` }), 'sdk 3.1.58');
  }
  assert.equal(chosen(apt({ emscripten: '3.1.69+dfsg-3' })), 'apt');
  assert.equal(chosen(apt({ emscripten: '3.1.6~dfsg-5' })), 'sdk 3.1.58');
  assert.equal(machine(t, { node: 'echo 18' }, true)('with-node.sh', 'node').stdout, 'sdk node\n');
});

test('where nothing serves, set-up stops with one line that says what to install', (t) => {
  const wanted = [[['with-emscripten.sh', 'emcc'], 'Emscripten 3.1.58'], [['with-node.sh', 'node'], 'Node.js 20'], [['find-program.sh', 'geckodriver'], 'geckodriver'], [['fetch-sdl34.sh'], 'micromamba']];
  for (const [command, what] of wanted) {
    const { status, stderr } = machine(t, {})(...command);
    assert.equal(status, 1);
    assert.match(stderr, new RegExp(`^recreativa: install ${what}[^\\n]*\\n$`));
  }
});

test("apt is asked for Ubuntu's browsers where it lacks Debian's, and a Mac gets librsvg and no Emscripten", (t) => {
  const installed = (candidates) => machine(t, apt(candidates))('install-packages.sh', 'test').stderr.match(/apt-get -qq install .*/)[0];
  assert.match(installed({ chromium: 1, 'chromium-driver': 1, 'firefox-esr': 1, firefox: 1 }), / chromium chromium-driver firefox-esr /);
  assert.match(installed({ 'chromium-browser': 1, 'chromium-chromedriver': 1, firefox: 1 }), / chromium-browser chromium-chromedriver firefox /);
  const none = machine(t, apt({}))('install-packages.sh', 'test');
  assert.ok(none.status === 1 && /apt has no chromium and no chromium-browser/.test(none.stderr), none.stderr);
  const brewed = (job) => machine(t, { brew: '[ "$1" = install ] && echo "$@"' })('install-packages.sh', job).stdout;
  assert.match(brewed('native'), /librsvg/);
  assert.doesNotMatch(brewed('web'), /emscripten/);
});

test("set-up names no host but the libraries' own, which are all in one table", () => {
  const { stdout } = run('git', ['-C', root, 'grep', '-IhoE', 'https?://[a-z][a-z.-]+', '--', 'scripts', 'Makefile', '.ci', '.github', ':!scripts/sources.tsv']);
  assert.deepEqual(stdout.split('\n').filter((address) => address && !/localhost/.test(address)), []);
});

test('every file and target that the workflow names is there', () => {
  const workflow = read('.github/workflows/ci.yml');
  const paths = workflow.match(/(?<=[\s'])(\.ci|tests|scripts|cmake|packaging|docs)\/[\w./-]*/g);
  assert.ok(paths.length >= 5);
  for (const path of paths) assert.ok(existsSync(join(root, path)), path);
  const targets = [...workflow.matchAll(/run: make ([a-z -]+)/g)].flatMap(([, names]) => names.trim().split(' '));
  assert.ok(targets.length >= 3);
  for (const target of targets) assert.match(read('Makefile'), new RegExp(`^${target}:`, 'm'));
});

test('the files for RetroArch, systemd and a page that embeds the arcade say what those need', () => {
  assert.match(read('packaging/recreativa_libretro.info.in'), /^supports_no_game = "true"\nsingle_purpose = "true"$/m);
  const unit = read('packaging/recreativa.service');
  for (const line of [/^After=.*getty@tty1\.service/m, /^Conflicts=getty@tty1\.service/m, /^RestartForceExitStatus=SIGHUP/m]) assert.match(unit, line);
  assert.deepEqual(read('docs/online.md').match(/^ +\S+(?=.* scores --data \/var)/gm), ['    sudo', '    sudo']);
  const [, allowed] = read('docs/hosting.md').match(/<iframe.* allow="(.*?)"/);
  assert.deepEqual(allowed.split('; ').sort(), ['clipboard-write', 'fullscreen', 'gamepad', 'screen-wake-lock', 'web-share']);
});

test('the changelog begins with the version that is built', () => {
  assert.equal(read('CHANGELOG.md').match(/^## (\S+)/m)[1], read('CMakeLists.txt').match(/project\(Recreativa VERSION (\S+)/)[1]);
});

test('a source is fetched from upstream by tag, hash or short hash, and a failure is named', (t) => {
  const folder = scratch(t);
  const upstream = join(folder, 'upstream');
  const git = (...args) => run('git', ['-C', upstream, '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args]).stdout.trim();
  run('git', ['init', upstream]);
  const hashes = ['pinned', 'later'].map((text) => {
    writeFileSync(join(upstream, 'file'), text);
    git('add', 'file');
    git('commit', '-m', text);
    git('tag', text);
    return git('rev-parse', 'HEAD');
  });
  const refs = { tag: 'pinned', hash: hashes[0], short: hashes[0].slice(0, 7), gone: 'nothing' };
  const table = join(folder, 'sources.tsv');
  writeFileSync(table, Object.entries(refs).map(([name, ref]) => `${name}\t-\t${upstream}\t${ref}\n`).join(''));
  const env = { ...process.env, RECREATIVA_SOURCES: table, RECREATIVA_CACHE: join(folder, 'cache') };
  const fetchSource = (name) => run(join(root, 'scripts/fetch-source.sh'), [name], { env });

  for (const name of ['tag', 'hash', 'short']) {
    assert.equal(readFileSync(join(fetchSource(name).stdout.trim(), 'file'), 'utf8'), 'pinned');
  }
  assert.equal(fetchSource('tag').stderr, '', 'the second time comes from the cache');
  assert.match(fetchSource('gone').stderr, /could not get gone/);
  assert.ok(!existsSync(join(folder, 'cache/src/gone-nothing')));
});
