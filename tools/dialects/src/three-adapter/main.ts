/** Draws three.js's own shaders and objects with `enableGlsl`, and compares each with `WebGLRenderer`'s picture. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { launchChromium } from '@tepui/conformance/chromium';
import { openSession, RELEASES, type Session, type Verdict } from './session';

const { values } = parseArgs({
  options: {
    release: { type: 'string', multiple: true, default: Object.keys(RELEASES) },
    group: { type: 'string', multiple: true, default: ['shaders', 'objects'] },
    match: { type: 'string', default: '' },
    fallback: { type: 'boolean', default: false },
    /** A folder for the pictures of misses. */
    pictures: { type: 'string' },
  },
});

async function sweep(session: Session, release: string, group: string): Promise<void> {
  const names = (await session.call<string[]>('namesOf', group)).filter((name) => new RegExp(values.match).test(name));
  let matched = 0;
  for (const name of names) {
    const { miss, pictures } = await session.call<Verdict>('compare', group, name, values.fallback);
    if (!miss) {
      matched++;
      continue;
    }
    console.log(`  miss: ${name}: ${miss}`);
    process.exitCode = 1;
    if (!values.pictures) continue;
    mkdirSync(values.pictures, { recursive: true });
    writeFileSync(
      join(values.pictures, `r${release}-${name.replace(/\W+/g, '-')}.png`),
      pictures.split(',')[1],
      'base64',
    );
  }
  console.log(`r${release} ${group}: ${matched} of ${names.length} match`);
}

const browser = await launchChromium();
try {
  for (const release of values.release) {
    const session = await openSession(browser, RELEASES[release]);
    try {
      for (const group of values.group) await sweep(session, release, group);
    } finally {
      await session.close();
    }
  }
} finally {
  await browser.close();
}
