import { pipelineConstants } from '../pipeline-constants';
import { createFrame } from './arena';
import { Bindings } from './bindings';
import type { DrawCall, Drawer, ProgramOptions, WgslProgram } from './call';
import { checkLengths } from './columns';
import { Feedback } from './feedback';
import { Modules } from './modules';
import { Pipelines } from './pipelines';
import { checkGeometry } from './primitives';
import { VertexFeed } from './vertex-feed';
import { VertexPlanner } from './vertex-plan';
import { WatchedPass } from './watched-pass';

function checkProgram(device: GPUDevice, program: WgslProgram): void {
  if (typeof program?.stages?.vertex?.code !== 'string' || !program.layout)
    throw new TypeError('createProgram takes what emitWgsl gave for a program with a vertex stage, if that was ok');
  if ('function' in program.stages.vertex)
    throw new TypeError("createProgram needs entry points, so emit without 'stageFunctions'");
  const { requiredFeatures, requiredLimits } = program.layout;
  const lacking = [
    ...requiredFeatures.filter((feature) => !device.features.has(feature)),
    ...Object.keys(requiredLimits).filter((name) => Reflect.get(device.limits, name) < requiredLimits[name]),
  ];
  if (lacking.length > 0)
    throw new TypeError(
      `the device lacks ${lacking.join(', ')}: pass layout.requiredFeatures and layout.requiredLimits to requestDevice`,
    );
}

function checkTarget({ target }: DrawCall): void {
  if (!(target?.width > 0 && target.height > 0 && Array.isArray(target.formats)))
    throw new TypeError("'target' needs the width, height and formats of the pass's attachments");
}

/** Draws a program as GL would, from GL's description of each call. */
export function createProgram(device: GPUDevice, program: WgslProgram, options: ProgramOptions = {}): Drawer {
  checkProgram(device, program);
  const { stages, layout } = program;
  const frame = createFrame(device);
  const modules = new Modules(device, pipelineConstants(layout, options.constants));
  const planner = new VertexPlanner(device, layout);
  const feed = new VertexFeed(frame, layout);
  const bindings = new Bindings(frame, layout);
  const pipelines = new Pipelines(device, program, modules);
  const parts = [frame.uploads, frame.copies, frame.results, feed];
  let feedback: Feedback | undefined;
  let watched: WatchedPass | undefined;
  let isDestroyed = false;

  function checkAlive(): void {
    if (isDestroyed) throw new TypeError('the program was destroyed');
  }

  function capturer(): Feedback {
    const entry = layout.feedback;
    if (!entry) throw new TypeError("the program captures nothing: link it with the option 'transformFeedback'");
    feedback ??= new Feedback(frame, layout, entry, modules.stage(stages.vertex?.code ?? '', entry.entryPoint));
    return feedback;
  }

  return {
    draw(pass, call) {
      checkAlive();
      checkGeometry(call);
      checkTarget(call);
      const plan = planner.planFor(call);
      if (!watched || watched.pass !== pass) watched = WatchedPass.of(pass, frame.uploads);
      const bound = bindings.bind(call, call);
      const pipeline = pipelines.pipelineFor(plan, bound.signature, call);
      if (call.count === 0 || call.instances === 0) return;
      if (call.state?.cullMode === 'front-and-back' && plan.mode.vertices === 3) return;
      checkLengths(plan.columns, call);
      const prepared = feed.preparedFor(plan, call);
      watched.setPipeline(pipeline);
      watched.setState(call);
      bindings.set(pass, bound);
      feed.draw(watched, plan, call, prepared);
    },
    prepare(encoder, call) {
      checkAlive();
      checkGeometry(call);
      const plan = planner.planFor(call);
      if (call.count === 0 || call.instances === 0) return;
      checkLengths(plan.columns, call);
      feed.prepare(encoder, plan, call);
      frame.uploads.flush();
    },
    capture(encoder, call) {
      checkAlive();
      checkGeometry(call);
      capturer().capture(encoder, call);
      frame.uploads.flush();
    },
    async precompile(call) {
      checkAlive();
      if ('feedback' in call) await capturer().precompile(call);
      if ('feedback' in call && !('target' in call)) return;
      // Only a capture has no target.
      const draw = call as DrawCall;
      checkTarget(draw);
      await pipelines.precompile(planner.planFor(draw), bindings.expectedSignature(draw), draw);
    },
    endFrame() {
      watched = undefined;
      for (const part of parts) part.reset();
    },
    destroy() {
      isDestroyed = true;
      for (const part of parts) part.destroy();
    },
  };
}
