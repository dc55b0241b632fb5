import { arrayOf, INT, VOID } from '@tepui/glsl-ir';
import { Builder, createNirFunction, createNirVariable, createNode, createPhi, type NirShader } from '@tepui/nir';

/** A seeded shader over ints, dense in phis, swaps, stores, calls and jumps. `target` operations log their operand. */
export function randomShader(seed: number): NirShader {
  let state = seed * 2654435761 + 1;
  const below = (n) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * n);
  };
  const pick = (items) => items[below(items.length)];
  const name = () => pick(['', '', 'a', 'b']);
  const phis = (most) => Array.from({ length: below(most + 1) }, () => createPhi(INT, 'none', name()));
  const global = createNirVariable('g', INT, 'global');
  const functions = [];

  const define = (fn, size) => {
    const b = new Builder(fn);
    const locals = [b.local('x', INT), b.local('y', INT)];
    const array = b.local('v', arrayOf(INT, 4));
    const recent = (values) =>
      values.length && below(8) ? values.at(-1 - below(Math.min(values.length, 5))) : b.int(below(5));
    const many = (list, values) => list.map(() => recent(values));
    const place = (values) =>
      below(5)
        ? pick([global.place, ...locals.map((local) => local.place), ...fn.params])
        : b.element(array.place, b.op('bitAnd', recent(values), b.int(3)));
    const condition = (values, depth) => {
      const test = b.op('lt', b.op('bitAnd', recent(values), b.int(7)), b.int(4));
      if (below(3) || depth > 3) return test;
      const right = () => condition(fill([...values], below(3), 9, {}), depth + 1);
      const known = () => b.bool(below(2) === 0);
      return below(2) ? b.choose(test, right, known) : b.choose(test, known, right);
    };
    const block = (values, depth, targets, end) =>
      b.nested('unreachable', () => {
        const inner = fill([...values], below(size), depth + 1, targets);
        const exit = below(10);
        if (exit === 0 && targets.break) b.jump('break', many(targets.break, inner));
        else if (exit === 1 && targets.continue) b.jump('continue', many(targets.continue, inner));
        else if (exit === 2 && targets.return) b.jump('return', fn.returnType === VOID ? [] : [recent(inner)]);
        else end(inner);
      });
    const loop = (values, depth, targets) => {
      const counter = createPhi(INT, 'none', 'i');
      const [carried, stepParams, results] = [phis(3), phis(3), phis(2)];
      const seen = [...values, counter, ...carried];
      const first = [b.int(0), ...many(carried, values)];
      const simple = () => (below(3) ? 0 : below(3));
      const test = b.nested('unreachable', () => {
        const inner = fill([...seen], simple(), depth + 2, {});
        b.jump('while', [b.op('lt', counter, b.int(3)), ...many(results, inner)]);
      });
      const inside = { return: targets.return, break: results, continue: stepParams };
      const body = block(seen, depth, inside, (inner) => b.jump('continue', many(stepParams, inner)));
      const step = b.nested('unreachable', () => {
        const inner = fill([...seen, ...stepParams], simple(), depth + 1, {});
        b.jump('repeat', [b.op('add', counter, b.int(1)), ...many(carried, inner)]);
      });
      b.add(createNode('loop', VOID, first, { params: [counter, ...carried], test, body, stepParams, step, results }));
      return results;
    };
    const fill = (values, count, depth, targets) => {
      for (let i = 0; i < count; i++) {
        const kind = below(depth < 3 ? 14 : 9);
        let made = [];
        if (kind < 3) made = [b.op(pick(['add', 'sub', 'mul', 'bitXor']), recent(values), recent(values))];
        else if (kind < 5) made = [b.load(place(values))];
        else if (kind < 7) b.store(place(values), recent(values));
        else if (kind === 7) b.target('log', VOID, [recent(values)]);
        else if (kind === 8) made = functions.length ? [b.call(pick(functions), [pick(locals).place])] : [];
        else if (kind < 11) {
          const test = condition(values, 0);
          made = phis(2);
          const arm = () => block(values, depth, targets, (inner) => b.jump('yield', many(made, inner)));
          b.ifBlocks(test, arm(), arm(), made);
        } else if (kind < 13) made = loop(values, depth, targets);
        else {
          const selector = b.op('bitAnd', recent(values), b.int(3));
          made = phis(2);
          const body = () =>
            block(values, depth, { ...targets, break: made }, (inner) => b.jump('break', many(made, inner)));
          const cases = [0, 1, 2].map((label) => ({ labels: [label], isDefault: label === 1, body: body() }));
          b.switch(selector, cases, made);
        }
        for (const value of made) {
          if (value.op !== 'phi') value.name = name();
          values.push(value);
        }
      }
      return values;
    };
    const values = fill([b.op('add', b.load(global.place), b.int(1 + below(99)))], size * 2, 0, { return: true });
    if (fn.returnType === VOID) for (const value of values.slice(-3)) b.target('log', VOID, [value]);
    b.jump('return', fn.returnType === VOID ? [] : [recent(values)]);
    functions.push(fn);
  };

  for (const size of [1, 2]) {
    const reference = createNirVariable('r', INT, 'parameter');
    reference.direction = 'inout';
    define(createNirFunction('f', INT, [reference.place]), size);
  }
  define(createNirFunction('main', VOID, []), 3 + below(4));
  return { stage: 'fragment', language: { extensions: new Map() }, globals: [global], functions } as NirShader;
}
