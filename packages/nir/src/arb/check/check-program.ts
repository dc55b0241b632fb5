import type { Reporter } from '@tepui/base';
import { findInstruction, instructionRows } from '../instructions';
import type { ParsedProgram } from '../parse';
import type { ArbStage, CheckedProgram, Instruction, InstructionRow, Source } from '../program';
import type { Name, Operand, Statement } from '../syntax';
import { type Context, didYouMean, Refused, refuse } from './context';
import { checkDeclaration } from './declarations';
import { checkDestination, checkExtendedSwizzle, checkSource, checkTexture } from './operands';

/** The options in one list exclude one another. */
const OPTIONS: Record<ArbStage, readonly (readonly string[])[]> = {
  vertex: [['ARB_position_invariant']],
  fragment: [
    ['ARB_precision_hint_fastest', 'ARB_precision_hint_nicest'],
    ['ARB_fog_linear', 'ARB_fog_exp', 'ARB_fog_exp2'],
    ['ARB_fragment_program_shadow'],
    ['ARB_draw_buffers'],
    ['ATI_draw_buffers'],
    ['ARB_fragment_coord_origin_upper_left'],
    ['ARB_fragment_coord_pixel_center_integer'],
  ],
};

const OPERAND_COUNTS: Record<InstructionRow['operands'], number> = {
  v: 2,
  vv: 3,
  vvv: 4,
  s: 2,
  ss: 3,
  address: 2,
  kill: 1,
  swizzle: 6,
  texture: 4,
};

export function checkProgram({ stage, statements }: ParsedProgram, reporter: Reporter): CheckedProgram {
  const cx: Context = {
    stage,
    reporter,
    options: new Map(),
    names: new Map(),
    attributes: new Map(),
    textures: new Map(),
    arrayParameters: 0,
    relativeArrays: new Set(),
    relativeParameters: new Set(),
  };
  const instructions: Instruction[] = [];
  let previous: Statement | undefined;
  for (const statement of statements) {
    try {
      if (statement.kind === 'option') checkOption(cx, statement.name, !previous || previous.kind === 'option');
      else if (statement.kind === 'instruction')
        instructions.push(checkInstruction(cx, statement.opcode, statement.operands));
      else checkDeclaration(cx, statement);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
    previous = statement;
  }
  return { stage, options: cx.options, instructions };
}

function checkOption(cx: Context, name: Name, isAtStart: boolean): void {
  const { text } = name;
  const rivals = OPTIONS[cx.stage].find((list) => list.includes(text));
  if (!rivals)
    refuse(
      cx,
      'unknown-option',
      `a ${cx.stage} program has no option '${text}'`,
      name,
      ...didYouMean(text, OPTIONS[cx.stage].flat()),
    );
  for (const [other, pos] of cx.options)
    if (other !== text && rivals.includes(other))
      refuse(
        cx,
        'conflicting-options',
        `'${text}' cannot be used with '${other}'`,
        name,
        cx.reporter.note('which is set here', pos),
      );
  cx.options.set(text, name.pos);
  if (!isAtStart) refuse(cx, 'misplaced-option', 'options must come before all other statements', name);
}

function checkInstruction(cx: Context, opcode: Name, operands: readonly Operand[]): Instruction {
  const { text, pos } = opcode;
  const row = findInstruction(text, cx.stage);
  if (!row) {
    const known = [...instructionRows().keys()].filter((name) => findInstruction(name, cx.stage));
    refuse(
      cx,
      'unknown-instruction',
      `a ${cx.stage} program has no instruction '${text}'`,
      opcode,
      ...didYouMean(text, known),
    );
  }
  const form = row.operands;
  const count = OPERAND_COUNTS[form];
  if (operands.length !== count)
    refuse(
      cx,
      'wrong-operand-count',
      `'${text}' takes ${count} operand${count > 1 ? 's' : ''}, not ${operands.length}`,
      opcode,
    );
  if (form === 'kill')
    return { row, destination: null, sources: [checkSource(cx, operands[0], false)], texture: null, pos };

  const [target, first, ...others] = operands;
  const destination = checkDestination(cx, target, form === 'address', text.endsWith('_SAT'));
  const isScalar = form === 's' || form === 'ss' || form === 'address';
  const sources: Source[] =
    form === 'swizzle'
      ? [checkExtendedSwizzle(cx, first, others)]
      : (form === 'texture' ? [first] : [first, ...others]).map((operand) => checkSource(cx, operand, isScalar));
  return {
    row,
    destination,
    sources,
    texture: form === 'texture' ? checkTexture(cx, others[0], others[1]) : null,
    pos,
  };
}
