import { expect, test } from 'vitest';
import { orderByLikeness } from './order-by-likeness';

test('texts that share phrases end up together, and none is lost', () => {
  const texts = [
    'a = list.reduce((x, y) => x + y)',
    'b = console.log("one message")',
    'c = list.reduce((x, y) => x + y)',
    'd = console.log("two message")',
  ];
  const ordered = orderByLikeness(texts);
  expect(ordered.toSorted()).toEqual(texts);
  expect(ordered.map((text) => text[0]).join('')).toMatch(/^([ac]{2}[bd]{2}|[bd]{2}[ac]{2})$/);
});
