import { describeBlock } from '../layout/block-layout';
import { addStage, mergeContents } from '../layout/resource';
import type { GpuContext } from '../legalize/context';

/** Push constants and shader records are in no descriptor set, so the layout lists them apart from its bindings. */
export function planPushConstants({ program, layout }: GpuContext): void {
  for (const { stage, globals } of program.shaders) {
    for (const variable of globals) {
      if (variable.qualifiers.shaderRecord)
        layout.shaderRecords = [
          ...(layout.shaderRecords ?? []),
          { name: variable.type.name, stage, ...describeBlock(variable) },
        ];
      if (!variable.qualifiers.pushConstant) continue;
      layout.pushConstants ??= { name: variable.type.name, stages: [], size: 0, members: [] };
      mergeContents(layout.pushConstants, describeBlock(variable));
      addStage(layout.pushConstants, stage);
    }
  }
}
