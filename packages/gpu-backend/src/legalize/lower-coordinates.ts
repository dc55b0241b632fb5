/**
 * Converts from the source's conventions to the target's. Both targets count rows from the top and clip z to 0..w.
 * Off screen, GL's bottom row is stored first, so window coordinates agree with GL's. On a canvas they are mirrored.
 */

import { times } from '@tepui/base';
import { BOOL, FLOAT, VEC2, VEC4 } from '@tepui/glsl-ir';
import { type Builder, type NirShader, type NirVariable, rewriteShader, type Value } from '@tepui/nir';
import { addUniform } from './added-uniforms';
import type { GpuContext } from './context';
import { forEachShader } from './pipeline';
import { adjustInput, adjustOutput, feedsRasterizer } from './stage-boundaries';

type Side = 'offscreen' | 'canvas';

/** `unchanged` is neither side, so nothing is mirrored. */
type Orientation = Side | 'uniform' | 'unchanged';

/** Gives `mirror`'s value when drawing to `side`, and otherwise `value`. */
type MirrorOn = (builder: Builder, side: Side, value: Value, mirror: () => Value) => Value;

function mirroring(shader: NirShader, orientation: Orientation): MirrorOn {
  if (orientation !== 'uniform') return (_, side, value, mirror) => (side === orientation ? mirror() : value);
  return (builder, side, value, mirror) => {
    const onCanvas = builder.load(addUniform(shader, 'gl_DrawsToCanvas', BOOL).place);
    return side === 'canvas' ? builder.select(onCanvas, mirror(), value) : builder.select(onCanvas, value, mirror());
  };
}

function findBuiltin(shader: NirShader, name: string, isOutput: boolean): NirVariable | undefined {
  return shader.globals.find(
    (variable) => variable.name === name && variable.builtin && (variable.mode === 'out') === isOutput,
  );
}

function convertPosition(shader: NirShader, context: GpuContext, mirrorOn: MirrorOn): void {
  const position = findBuiltin(shader, 'gl_Position', true);
  if (!position) return;
  adjustOutput(shader, position, (builder, value) => {
    const [x, y, z, w] = [0, 1, 2, 3].map((component) => builder.extract(value, component));
    const negated = (): Value => builder.op('neg', y);
    if (shader.language.api === 'vulkan') return builder.construct(VEC4, [x, negated(), z, w]);
    const newY = mirrorOn(builder, context.capabilities.clipYPointsDown ? 'canvas' : 'offscreen', y, negated);
    return builder.construct(VEC4, [x, newY, builder.op('mul', builder.op('add', z, w), builder.float(0.5)), w]);
  });
}

function mirrorVector(builder: Builder, mirrorOn: MirrorOn, side: Side, value: Value, top: () => Value): Value {
  const parts = times(value.type.components, (component) => builder.extract(value, component));
  const y = parts[1];
  parts[1] = mirrorOn(builder, side, y, () => builder.op('sub', top(), y));
  return builder.construct(value.type, parts);
}

function convertFragmentInputs(shader: NirShader, orientation: Orientation, mirrorOn: MirrorOn): void {
  const mayMirror = (side: Side): boolean => orientation === side || orientation === 'uniform';
  const { pixelCenterInteger } = shader.layout;
  const fragCoord = findBuiltin(shader, 'gl_FragCoord', false);
  const fragCoordSide = shader.layout.originUpperLeft ? 'offscreen' : 'canvas';
  if (fragCoord && (pixelCenterInteger || mayMirror(fragCoordSide))) {
    adjustInput(shader, fragCoord, (builder, value) => {
      const height = (): Value => builder.load(addUniform(shader, 'gl_TargetHeight', FLOAT).place);
      const mirrored = mirrorVector(builder, mirrorOn, fragCoordSide, value, height);
      if (!pixelCenterInteger) return mirrored;
      const corner = builder.op('sub', builder.swizzle(mirrored, [0, 1]), builder.float(0.5));
      return builder.construct(VEC4, [corner, builder.swizzle(mirrored, [2, 3])]);
    });
  }
  // GL measures a point's coordinates from its top, and a sample's position from the pixel's bottom.
  for (const [name, side] of [
    ['gl_PointCoord', 'offscreen'],
    ['gl_SamplePosition', 'canvas'],
  ] as const) {
    const variable = findBuiltin(shader, name, false);
    if (variable && mayMirror(side))
      adjustInput(shader, variable, (builder, value) =>
        mirrorVector(builder, mirrorOn, side, value, () => builder.float(1)),
      );
  }
}

function convertVerticalOffsets(shader: NirShader, mirrorOn: MirrorOn): void {
  const negate = (builder: Builder, value: Value): Value =>
    mirrorOn(builder, 'canvas', value, () => builder.op('neg', value));
  rewriteShader(shader, (instruction, builder) => {
    const { args } = instruction;
    if (instruction.info.derivative === 'y') return negate(builder, builder.copy(instruction));
    if (instruction.op !== 'interpolateAtOffset') return undefined;
    args[1] = builder.construct(VEC2, [builder.extract(args[1], 0), negate(builder, builder.extract(args[1], 1))]);
    return instruction;
  });
}

function convert(shader: NirShader, context: GpuContext): void {
  const isVulkan = shader.language.api === 'vulkan';
  if (isVulkan && context.capabilities.clipYPointsDown) return;
  const isUnchanged = context.options.coordinates === 'unchanged';
  const orientation = isUnchanged ? 'unchanged' : (context.options.orientation ?? 'offscreen');
  const mirrorOn = mirroring(shader, orientation);
  if (!isUnchanged && feedsRasterizer(context.program, shader)) convertPosition(shader, context, mirrorOn);
  if (shader.stage !== 'fragment' || isVulkan) return;
  if (!isUnchanged && orientation !== 'offscreen') convertVerticalOffsets(shader, mirrorOn);
  convertFragmentInputs(shader, orientation, mirrorOn);
}

/** It adds uniforms, so it comes before `planLayout`. */
export function lowerCoordinates(context: GpuContext): void {
  forEachShader(context, (shader) => convert(shader, context));
}
