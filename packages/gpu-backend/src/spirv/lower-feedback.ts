import { childType, locationCount, NO_QUALIFIERS, type Type, withoutArrays } from '@tepui/glsl-ir';
import { createNirVariable, type NirShader, type NirVariable, type Value } from '@tepui/nir';
import { endOfSlots, interfaceSlots } from '../layout/interface-slots';
import { beforeOutput } from '../legalize/stage-boundaries';

/** `gl_Position` is captured as the author wrote it, and not as it is converted for Vulkan. */
function isCapturedInPlace({ name, type, feedback }: NirVariable): boolean {
  return (
    feedback.length === 1 &&
    feedback[0].path.length === 0 &&
    withoutArrays(type).kind !== 'struct' &&
    name !== 'gl_Position'
  );
}

function partOf(whole: Type, index: number): Type {
  return whole.kind === 'struct' || whole.kind === 'array' ? childType(whole, index) : whole;
}

/** SPIR-V captures a variable once and whole, so any other capture gets an output of its own. */
export function lowerFeedback(shader: NirShader): void {
  const sources = shader.globals.filter((variable) => variable.feedback.length > 0 && !isCapturedInPlace(variable));
  if (sources.length === 0) return;
  let location = endOfSlots(interfaceSlots(shader, 'out'));
  const copies: { source: NirVariable; path: readonly number[]; output: NirVariable }[] = [];
  for (const source of sources) {
    for (const capture of source.feedback) {
      const type = capture.path.reduce(partOf, source.type);
      const output = createNirVariable(`gl_Feedback${copies.length}`, type, 'out', 'none', source.pos);
      output.qualifiers = { ...NO_QUALIFIERS, stream: source.qualifiers.stream };
      output.feedback = [{ ...capture, path: [] }];
      output.location = location;
      location += locationCount(type);
      shader.globals.push(output);
      copies.push({ source, path: capture.path, output });
    }
    source.feedback = [];
  }
  beforeOutput(shader, (builder) => {
    for (const { source, path, output } of copies) {
      const part = path.reduce((place: Value, index) => builder.child(place, index), source.place);
      builder.store(output.place, builder.load(part));
    }
  });
}
