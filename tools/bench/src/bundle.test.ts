import { expect, test } from 'vitest';
import { browserBundle } from './bundle';

const bundle = browserBundle();

// The aim is 140 KB, which it misses: see docs/benchmarks.md. This holds it where it is, and only comes down.
const CEILING = 145_000;

test('the browser bundle of compile, link and emitWgsl does not grow', () => {
  expect(bundle.gzippedBytes).toBeLessThanOrEqual(CEILING);
});

test.each([
  ['Ohm', 'ohm-js'],
  ['the SPIR-V writer', 'GLSL.std.450'],
  ['the GLSL writer', 'attributeLocations'],
  ['a Node import', '"node:'],
])('it does not hold %s', (_, sign) => {
  expect([...bundle.inputs, bundle.code].filter((text) => text.includes(sign))).toHaveLength(0);
});
