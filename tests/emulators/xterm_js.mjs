// Serves xterm.js, set up as VS Code sets it up for pictures, with one command running in it.
//
//   node xterm_js.mjs NODE_MODULES ADDRESS_FILE COMMAND
//
// script(1) provides the pseudo-terminal. The address holds a secret, since the page types into it.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';

const [modules, addressFile, command] = process.argv.slice(2);
const secret = randomUUID();
const ttyFile = `${addressFile}.tty`;
const library = (path) => readFileSync(`${modules}/@xterm/${path}`, 'utf8');
const scripts = ['xterm', 'addon-image', 'addon-fit'].map((name) => library(`${name}/lib/${name}.js`));

const page = `<!doctype html><meta charset="utf-8"><title>xterm.js</title>
<style>${library('xterm/css/xterm.css')} body { margin: 0; height: 100vh; background: #1c1c1c }</style>
<body><script>${scripts.join('\n;')}</script><script type="module">
const fontSize = Number(new URLSearchParams(location.search).get('size'));
const terminal = new Terminal({ fontFamily: 'DejaVu Sans Mono', fontSize, theme: { background: '#1c1c1c' } });
const fit = new FitAddon.FitAddon();
const size = () => 'rows=' + terminal.rows + '&cols=' + terminal.cols;
let sent = Promise.resolve();
const send = (path, body) => (sent = sent.then(() => fetch(path, { method: 'POST', body })));

terminal.loadAddon(new ImageAddon.ImageAddon());
terminal.loadAddon(fit);
terminal.open(document.body);
fit.fit();
terminal.focus();
terminal.onData((keys) => send('keys', keys));
terminal.onResize(() => send('resize?' + size()));
addEventListener('resize', () => fit.fit());
for await (const bytes of (await fetch('run?' + size())).body) terminal.write(bytes);
</script>`;

let child;

const server = createServer((request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1');
    const size = ['rows', 'cols'].flatMap((key) => [key, `${Number(url.searchParams.get(key))}`]);

    switch (url.pathname) {
    case `/${secret}/`:
        return response.setHeader('Content-Type', 'text/html').end(page);
    case `/${secret}/run`:
        child = spawn('script', ['-qfc', `tty >'${ttyFile}'; stty ${size.join(' ')}; exec ${command}`, '/dev/null'],
            { env: { ...process.env, TERM: 'xterm-256color', SHELL: '/bin/bash' } });
        return child.stdout.pipe(response.setHeader('Content-Type', 'application/octet-stream'));
    case `/${secret}/keys`:
        return request.on('end', () => response.end()).pipe(child.stdin, { end: false });
    case `/${secret}/resize`:
        execFileSync('stty', ['-F', readFileSync(ttyFile, 'utf8').trim(), ...size]);
        return response.end();
    default:
        return response.writeHead(404).end();
    }
});

process.on('SIGTERM', () => {
    child?.kill();
    process.exit();
});
server.listen(0, '127.0.0.1', () =>
    writeFileSync(addressFile, `http://127.0.0.1:${server.address().port}/${secret}/`));
