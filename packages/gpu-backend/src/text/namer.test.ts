import { expect, test } from 'vitest';
import { Namer } from './namer';

function claim(...wanted: string[]) {
  const namer = new Namer((name) => name === 'type');
  return wanted.map((name) => namer.claim(name));
}

test('keeps a free name', () => expect(claim('toString', '_x')).toEqual(['toString', '_x']));
test('numbers a taken name', () => expect(claim('a', 'a_1', 'a', 'a')).toEqual(['a', 'a_1', 'a_2', 'a_3']));
test('avoids a reserved name', () => expect(claim('type', 'type')).toEqual(['type_1', 'type_2']));
test('mends illegal names', () => expect(claim('', '_', '__proto__', 'a.b')).toEqual(['t', 't_1', '_proto_', 'a_b']));

test('frees names when their scope ends', () => {
  const namer = new Namer(() => false);
  namer.reserve('i');
  const inner = () => {
    namer.enter();
    const names = [namer.claim('i'), namer.claim('j')];
    namer.leave();
    return names;
  };
  expect([...inner(), ...inner()]).toEqual(['i_1', 'j', 'i_1', 'j']);
});
