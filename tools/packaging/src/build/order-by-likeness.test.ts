import { expect, test } from 'vitest';
import { orderByLikeness } from './order-by-likeness';

test('texts that share phrases end up together, and none is lost', () => {
  const [sum, log, total, warn] = [
    'a = list.reduce((x, y) => x + y)',
    'b = console.log("one message")',
    'c = list.reduce((x, y) => x + y)',
    'd = console.log("two message")',
  ];
  expect(orderByLikeness([sum, log, total, warn])).toEqual([sum, total, warn, log]);
});
