import { expect, test } from 'vitest';
import { browserBundle } from './bundle';

const bundle = browserBundle();

/** A guard against accidents, and never a reason to write worse code. */
const CEILING = 165_000;

test('the browser bundle of compile, link and emitWgsl is within 165 KB', () => {
  console.log(`browser bundle: ${bundle.gzippedBytes} bytes gzipped`);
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
