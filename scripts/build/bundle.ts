import { rmSync, writeFileSync } from 'node:fs';
import { bundleInto } from './game.js';
import { noticesFor } from './notices.js';

rmSync('dist', { recursive: true, force: true });
writeFileSync('dist/NOTICES.txt', noticesFor(await bundleInto('dist')));
