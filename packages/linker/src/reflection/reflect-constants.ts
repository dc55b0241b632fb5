import { getOrMake } from '@tepui/base';
import { declaredName, describeDefault, type Scalar, UNSET, workgroupSizeParts } from '@tepui/glsl-ir';
import type { LinkedStage } from '../program';
import type { ReflectedSpecializationConstant } from './reflection';

export function reflectSpecializationConstants(stages: readonly LinkedStage[]): ReflectedSpecializationConstant[] {
  const records = new Map<string, ReflectedSpecializationConstant>();
  for (const { stage, globals, layout } of stages) {
    const add = (name: string, type: string, id: number, value: Scalar, isActive: boolean): void => {
      const record = getOrMake(records, `${id} ${name} ${value}`, () => ({
        name,
        type,
        id,
        ...describeDefault(value),
        stages: [],
      }));
      if (isActive) record.stages.push(stage);
    };
    const parts = layout.workgroupSizeIds && workgroupSizeParts(globals.map(({ variable }) => variable));
    for (const { variable, active } of globals) {
      const { mode, type, initializer, qualifiers } = variable;
      if (mode !== 'spec-constant' || qualifiers.constantId === UNSET || parts?.includes(variable)) continue;
      if (initializer?.kind === 'constant')
        add(declaredName(variable), type.name, qualifiers.constantId, initializer.values[0], active);
    }
    layout.workgroupSizeIds?.forEach((id, axis) => {
      if (id !== UNSET) add(`gl_WorkGroupSize.${'xyz'[axis]}`, 'uint', id, layout.workgroupSize?.[axis] ?? 1, true);
    });
  }
  return [...records.values()];
}
