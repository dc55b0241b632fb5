/** A pixel's traces, for people. */
import { type Location, printable } from '@tepui/base';
import { formatStep, formatValue, type Problem, type Trace } from '@tepui/cpu-backend';

function lineOf(location: Location | undefined): string {
  return location ? `${location.path}:${location.line}` : '';
}

/** Each problem stands among the steps, where it happened. */
function listSteps({ steps, problems, omittedSteps }: Trace): string[] {
  const rows = steps.flatMap((step, index) => {
    const indent = '  '.repeat(step.depth);
    const marks = problems.filter((problem) => problem.step === index);
    return [
      ...marks.map(({ location, message }) => [lineOf(location), `${indent}! ${message}`]),
      [lineOf(step.location), indent + formatStep(step)],
    ];
  });
  const width = rows.reduce((widest, [place]) => Math.max(widest, place.length), 0);
  const more = omittedSteps > 0 ? [`... and ${omittedSteps} more steps, which '--max-steps' can show`] : [];
  return [...rows.map(([place, text]) => `${place.padEnd(width)}  ${text}`), ...more];
}

function describeProblems([first, ...others]: readonly Problem[]): string[] {
  if (!first) return ['no NaN, no infinity and nothing undefined'];
  const { location, message } = first;
  const source = location?.lineText?.trim();
  return [
    `first problem${location ? `, at ${lineOf(location)}:${location.column}` : ''}: ${message}`,
    ...(source ? [`  ${source.replaceAll('\t', ' ')}`] : []),
    ...(others.length > 0 ? [`${others.length} more after it`] : []),
  ];
}

export function formatTraces(
  heading: string,
  traces: readonly Trace[],
  colors: readonly (readonly number[])[],
): string {
  const lines = [
    heading,
    ...(traces.length === 0 ? ['no triangle covers it'] : []),
    ...traces.flatMap((trace, i) => ['', ...(traces.length > 1 ? [`fragment ${i + 1}`] : []), ...listSteps(trace)]),
    '',
    ...colors.map((color, i) => `color${colors.length > 1 ? ` ${i}` : ''}: ${formatValue([...color])}`),
    ...describeProblems(traces.flatMap(({ problems }) => problems)),
  ];
  return `${lines.map(printable).join('\n')}\n`;
}
