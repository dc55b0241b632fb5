import fc from 'fast-check';

const one = fc.constantFrom;
const words = (text: string) => one(...text.split(' '));
type Text = fc.Arbitrary<string>;
const seq = (...parts: (string | Text)[]): Text =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(' '));
const many = (item: Text, separator = '', minLength = 0): Text =>
  fc.array(item, { minLength, maxLength: 3 }).map((all) => all.join(` ${separator} `));
const maybe = (item: Text): Text => fc.oneof(fc.constant(''), item);

const name = words('a b S main sample2 __proto__ inner float2 in_ i e1');
const builtinType = words('float int vec3 mat2x3 dvec2 uint bool sampler2DShadow uimage2DMSArray');

/** Programs that are right in syntax for GLSL 4.50, and mean nothing. Single spaces separate their tokens. */
export const programs: Text = fc.letrec<Record<string, string>>((tie) => {
  const deeper = (maxDepth: number, depthIdentifier: string, ...choices: Text[]): Text =>
    fc.oneof({ maxDepth, depthIdentifier }, ...choices);
  const [unary, value, type, statement] = [tie('unary'), tie('value'), tie('type'), tie('statement')];
  const expression = fc.oneof(value, seq(value, ',', value), seq(unary, words('= += <<= ^= %='), value));
  const sizes = maybe(many(seq('[', maybe(unary), ']'), '', 1));
  const qualifier = fc.oneof(
    words('const in out inout uniform highp flat precise shared invariant'),
    seq('layout (', many(seq(words('location shared std140'), maybe(seq('=', unary))), ',', 1), ')'),
    seq('subroutine (', many(name, ',', 1), ')'),
  );
  const members = seq('{', many(seq(maybe(qualifier), type, many(seq(name, sizes), ',', 1), ';'), '', 1), '}');
  const declarators = many(seq(name, sizes, maybe(seq('=', tie('initializer')))), ',', 1);
  const prototype = seq(maybe(qualifier), type, name, '(', many(seq(maybe(qualifier), type, maybe(name)), ','), ')');
  const declaration = fc.oneof(
    seq(many(qualifier), type, declarators, ';'),
    seq(qualifier, name, members, maybe(seq(name, sizes)), ';'),
    seq(qualifier, many(name, ','), ';'),
    seq('precision lowp', builtinType, ';'),
    seq(prototype, ';'),
  );
  const condition = fc.oneof(expression, seq('bool', name, '=', value));
  const block = seq('{', many(statement), '}');
  return {
    unary: deeper(
      3,
      'expression',
      fc.oneof(name, words('0 017 0xFu 1. .5e-3 2e2f 1.0lf true false')),
      seq(words('- + ! ~ ++ --'), unary),
      seq('(', expression, ')', maybe(words('++ --'))),
      seq(name, '[', expression, ']', maybe(seq('.', name, maybe(seq('( )'))))),
      seq(fc.oneof(name, builtinType), sizes, '(', many(value, ','), ')'),
    ),
    value: deeper(
      3,
      'expression',
      unary,
      seq(unary, words('+ - * / % << >> < > <= >= == != & ^ | && ^^ ||'), value),
      seq(unary, '?', expression, ':', value),
    ),
    initializer: deeper(2, 'list', value, seq('{', many(tie('initializer'), ',', 1), maybe(seq(',')), '}')),
    type: deeper(1, 'type', seq(fc.oneof(builtinType, name), sizes), seq('struct', maybe(name), members)),
    statement: deeper(
      2,
      'statement',
      fc.oneof(seq(expression, ';'), seq(words('break continue discard return'), ';'), seq('return', value, ';')),
      declaration,
      block,
      seq('if (', expression, ')', statement, maybe(seq('else', statement))),
      seq(
        'for (',
        fc.oneof(declaration, seq(maybe(expression), ';')),
        maybe(condition),
        ';',
        maybe(value),
        ')',
        statement,
      ),
      seq('while (', condition, ')', statement),
      seq('do', statement, 'while (', expression, ') ;'),
      seq('switch (', expression, ') { case', value, ':', many(statement), 'default :', many(statement), '}'),
    ),
    program: many(fc.oneof(declaration, seq(prototype, block)), '', 1).map((text) => text.replace(/ +/g, ' ').trim()),
  };
}).program;

/** The same with one token dropped, added or replaced, which mostly breaks them. */
export const damagedPrograms: Text = fc
  .tuple(programs, fc.nat(), one(0, 1), one('', ...'; , ( ) [ ] { } = . + ? : a int in else void 1'.split(' ')))
  .map(([program, place, dropped, added]) => {
    const tokens = program.split(' ');
    tokens.splice(place % tokens.length, dropped, added);
    return tokens.join(' ');
  });
