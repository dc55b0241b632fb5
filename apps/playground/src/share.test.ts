import { expect, test } from 'vitest';
import { fromHash, toHash } from './share';

const sources = { api: 'gles', vertex: '// größe 大きさ <&>#%\r\nvoid main() {}', fragment: 'x'.repeat(200_000) };
const settings = new Map([
  ['position', 'uv'],
  ['vec2 size = 1,1', [0.25, 3]],
]);
const roundTrip = async (given, spoil = (hash) => hash) => fromHash(spoil(await toHash({ sources: given, settings })));

test('a link holds any text', async () => expect(await roundTrip(sources)).toEqual({ sources, settings }));
test('a link needs no escaping', async () => expect(await toHash({ sources, settings })).toMatch(/^#shaders=[\w-]+$/));

test.each([
  ['was cut short', sources, (hash) => hash.slice(0, -9)],
  ['has a letter changed', sources, (hash) => hash.slice(0, 70) + (hash[70] === 'A' ? 'B' : 'A') + hash.slice(71)],
  ['names no known API', { ...sources, api: 'constructor' }],
  ['holds something other than text', { ...sources, vertex: 1 }],
  ['inflates without bound', { ...sources, fragment: ' '.repeat(9_000_000) }],
])('a link that %s holds nothing', async (_, given, spoil) => expect(await roundTrip(given, spoil)).toBeUndefined());
