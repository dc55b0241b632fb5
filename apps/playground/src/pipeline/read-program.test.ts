import { expect, test } from 'vitest';
import { EXAMPLES } from '../examples';
import { readProgram } from './read-program';

const PASTED = '#version 330 core\nout vec4 color; void main() { color = vec4(1); }';

test.each([...EXAMPLES])(
  '%s is drawn with its own vertex shader, and what is pasted beside that is not',
  (_, example) => {
    const linked = (usesVertex) => ({ reading: { usesVertex }, program: expect.anything() });
    expect(readProgram(example)).toMatchObject(linked(true));
    expect(readProgram({ ...example, fragment: PASTED })).toMatchObject(linked(false));
  },
);
