import { getOrMake } from '@tepui/base';
import { declaredName, describeDefault, UNSET } from '@tepui/glsl-ir';
import { interfaceName } from '@tepui/linker';
import type { NirProgram, NirShader } from '@tepui/nir';
import type { SpecializationConstant } from '../layout/layout';
import { constantsOf, constantsSizing, idsBehind, workgroupAxes } from './dependencies';

/** A record for each declaration. Several may have one id. */
export function declaredConstants(shader: NirShader): SpecializationConstant[] {
  const axes = workgroupAxes(shader);
  const constants = constantsOf(shader)
    .filter((variable) => variable.qualifiers.constantId !== UNSET && !axes.has(variable))
    .map((variable) => ({
      name: declaredName(variable),
      type: variable.type.name,
      id: variable.qualifiers.constantId,
      ...describeDefault(variable.initializer?.data[0] ?? 0),
    }));
  const { workgroupSize = [1, 1, 1], workgroupSizeIds } = shader.layout;
  workgroupSizeIds?.forEach((id, axis) => {
    if (id !== UNSET)
      constants.push({ name: `gl_WorkGroupSize.${'xyz'[axis]}`, type: 'uint', id, default: workgroupSize[axis] });
  });
  return constants;
}

function including(names: string[] = [], name: string): string[] {
  return names.includes(name) ? names : [...names, name];
}

/** A record for each id. */
export function listConstants({ shaders }: NirProgram): SpecializationConstant[] {
  const records = new Map<number, SpecializationConstant>();
  for (const constant of shaders.flatMap(declaredConstants)) {
    const record = getOrMake(records, constant.id, () => constant);
    if (record.name !== constant.name) record.aliases = including(record.aliases, constant.name);
  }
  for (const shader of records.size > 0 ? shaders : []) {
    for (const variable of shader.globals) {
      if (!['uniform', 'buffer', 'in', 'out'].includes(variable.mode)) continue;
      for (const id of idsBehind(constantsSizing(shader, [variable.type]))) {
        const record = records.get(id);
        if (record) record.sizes = including(record.sizes, interfaceName(variable));
      }
    }
  }
  return [...records.values()];
}
