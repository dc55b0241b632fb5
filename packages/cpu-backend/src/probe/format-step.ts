import { formatValue } from './format-value';
import type { Step } from './trace';

/** One step of a trace, for people. `separator` stands between a parameter's name and its value. */
export function formatStep(step: Step, separator = ' = '): string {
  switch (step.kind) {
    case 'input':
      return `${step.name} is ${formatValue(step.value)}`;
    case 'assign':
      return `${step.name} = ${formatValue(step.value)}`;
    case 'call':
      return `${step.function}(${step.parameters.map(({ name, value }) => name + separator + formatValue(value)).join(', ')})`;
    case 'return':
      return step.value === undefined ? 'return' : `return ${formatValue(step.value)}`;
    case 'branch':
      return `branch on ${formatValue(step.value)}`;
    case 'round':
      return `round ${step.round}`;
    case 'discard':
      return 'discard';
  }
}
