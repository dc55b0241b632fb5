import { formatDiagnostics } from '@tepui/base';
import { describe, expect, test } from 'vitest';
import { createMemoryStore, createProgramCache } from '../index';
import { createDirectoryStore } from '../node';
import { buildSample, SAMPLES } from '../testing/samples';
import { exerciseStore, STORE_OUTCOME } from '../testing/store-contract';
import { createDigester } from './cache-key';

const emitted = { wgsl: { stages: { vertex: { code: 'fn main() {}' } }, layout: { size: 1 } } };
const request = (body, rest = {}) => ({
  api: 'gl',
  shaders: { vertex: `#version 450\n${body}\nvoid main() {}` },
  ...rest,
});

function makeCache(store = createMemoryStore(), version = '1.0.0') {
  const builds = [];
  const build = (given) => {
    builds.push(given);
    return { ...buildSample(given), emitted };
  };
  const cache = createProgramCache({ store, version, build });
  const hits = async (...requests) => {
    const found = [];
    for (const one of requests) found.push((await cache.build(one)).hit);
    return found;
  };
  return { cache, builds, hits };
}

test('the memory store evicts the least recently used', async () =>
  expect(await exerciseStore(createMemoryStore({ maxBytes: 100 }))).toEqual(STORE_OUTCOME));

test("keys are the same by Web Crypto as by the directory store's own hash", async () => {
  const digesters = [createDigester(), createDigester(createDirectoryStore('unused').sha256)];
  const [web, own] = await Promise.all(
    digesters.map((digestOf) => Promise.all(['大'.repeat(900), 'short', 'é'.repeat(2000)].map(digestOf))),
  );
  expect(web).toEqual(own);
});

describe('a hit', () => {
  test('gives the program and its code without building', async () => {
    const { cache, builds } = makeCache();
    const [first, second] = [await cache.build(SAMPLES.webgl), await cache.build(structuredClone(SAMPLES.webgl))];
    expect([first.hit, second.hit, second.emitted]).toEqual([false, true, emitted]);
    expect(second.program.reflection).toEqual(first.program.reflection);
    expect(builds).toHaveLength(1);
  });
  test('brings back warnings with their code frames', async () => {
    const { cache } = makeCache();
    const warned = request('#extension GL_no_such_thing : enable');
    const [first, second] = [await cache.build(warned), await cache.build(warned)];
    expect(second.diagnostics).toEqual(first.diagnostics);
    expect(formatDiagnostics(second.diagnostics)).toContain('#extension GL_no_such_thing');
  });
  test('does not depend on the order of keys', async () =>
    expect(
      await makeCache().hits(
        request('', { defines: { A: 1, B: 2 } }),
        request('', { defines: { B: 2, A: 1 }, link: undefined }),
      ),
    ).toEqual([false, true]));
});

describe('a miss follows', () => {
  const long = (end) => request(`// ${'x'.repeat(500)}${end}`);
  test('a changed source', async () =>
    expect(await makeCache().hits(long('a'), long('b'), long('a'))).toEqual([false, false, true]));
  test('a changed option', async () =>
    expect(await makeCache().hits(request('', { defines: { A: 1 } }), request('', { defines: { A: '1' } }))).toEqual([
      false,
      false,
    ]));
  test('a new compiler', async () => {
    const store = createMemoryStore();
    expect([await makeCache(store).hits(request('')), await makeCache(store, '1.0.1').hits(request(''))]).toEqual([
      [false],
      [false],
    ]);
  });
  test('a changed, moved or missing include, however deep', async () => {
    const { hits, cache } = makeCache();
    const including = (inner) =>
      request('#include "outer"', { include: (name) => (name === 'outer' ? '#include "inner"\n' : inner) });
    const moved = { path: 'elsewhere', source: 'int b;' };
    expect(
      await hits(including('int a;'), including('int a;'), including('int b;'), including(moved), including(moved)),
    ).toEqual([false, true, false, false, true]);
    expect((await cache.build(including(undefined))).ok).toBe(false);
  });
  test('a failed build', async () => {
    const { hits, builds } = makeCache();
    await hits(request('oops'), request('oops'));
    expect(builds).toHaveLength(2);
  });
  test('a damaged entry, which is replaced', async () => {
    const store = createMemoryStore();
    let spoil = true;
    const set = (key, bytes) => store.set(key, spoil ? bytes.with(50, ~bytes[50]) : bytes);
    const { hits } = makeCache({ ...store, set });
    await hits(request(''));
    spoil = false;
    expect(await hits(request(''), request(''))).toEqual([false, true]);
  });
  test("another key's entry", async () => {
    const store = createMemoryStore();
    const { hits } = makeCache({ ...store, get: () => store.get('0'), set: (_, bytes) => store.set('0', bytes) });
    expect(await hits(request('int a;'), request('int b;'))).toEqual([false, false]);
  });
});

describe('the build goes on with a warning', () => {
  const warning = (reason) => ({
    ok: true,
    hit: false,
    diagnostics: [{ severity: 'warning', code: 'cache-unavailable', message: expect.stringContaining(reason) }],
  });
  test.each(['get', 'set'])('when the store fails to %s', async (method) => {
    const { cache } = makeCache({
      ...createMemoryStore(),
      [method]: () => Promise.reject(new Error('no space left on device')),
    });
    expect(await cache.build(request(''))).toMatchObject(warning('no space left'));
  });
  test('when the request holds what a key cannot cover', async () =>
    expect(await makeCache().cache.build(request('', { extra: () => 1 }))).toMatchObject(warning('not plain data')));
});
