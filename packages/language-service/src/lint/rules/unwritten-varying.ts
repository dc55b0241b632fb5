/** The linker warns of a varying that no code writes. This finds one whose writes never run, or miss a component. */
import { type Expression, UNSET, type Variable, walkStatements } from '@tepui/glsl-ir';
import { bitsOf, Slots, swizzleOf } from '../flow/slots';
import { writesIn } from '../flow/writes';
import { type Claim, noteAt, type Subject, type Surroundings } from '../subject';
import { mayBeUsedUnseen } from '../unseen-code';

function feeds(output: Variable, input: Variable): boolean {
  const [from, to] = [output.qualifiers, input.qualifiers];
  if (output.mode !== 'out' || output.type !== input.type) return false;
  return to.location === UNSET
    ? output.name === input.name
    : from.location === to.location && from.component === to.component;
}

/** The first read of any of some slots, in the code that `main` reaches. */
function findRead({ main }: Subject, slots: Slots, bits: bigint): Expression | undefined {
  const reached = new Set(main ? [main] : []);
  const wholes = new Set<Expression>();
  let found: Expression | undefined;
  for (const { body, callees } of reached) {
    for (const callee of callees) reached.add(callee);
    walkStatements(body ?? [], (node) => {
      const access = slots.accessOf(node);
      if (access && 'object' in node) wholes.add(node.object);
      if (access && !wholes.has(node) && bitsOf(access.slots) & bits) found ??= node;
    });
  }
  return found;
}

export function* unwrittenVarying(subject: Subject, { subjects }: Surroundings): Generator<Claim> {
  const vertex = subjects.find(({ shader }) => shader.stage === 'vertex');
  if (subject.shader.stage !== 'fragment' || subjects.length !== 2 || !vertex?.main) return;
  const summary = writesIn(vertex).summaries.get(vertex.main);
  for (const input of subject.shader.globals.filter(({ mode, read }) => mode === 'in' && read)) {
    const output = vertex.shader.globals.find((each) => feeds(each, input));
    const written = output?.written && summary?.slots.of(output);
    if (!output || !summary || !written) continue;
    const slots = new Slots();
    slots.add(input);
    const lacking = bitsOf(written.flatMap((slot, at) => (summary.atExit.may & bitsOf([slot]) ? [] : [at])));
    const read = lacking !== 0n && !mayBeUsedUnseen(vertex, output) && findRead(subject, slots, lacking);
    if (!read) continue;
    yield {
      message: `'${input.name}${swizzleOf(input, slots.of(input) ?? [], lacking)}' is read, but the vertex stage never writes it`,
      at: subject.spanOf(read),
      notes: [noteAt(vertex, 'the output is declared here', output)],
    };
  }
}
