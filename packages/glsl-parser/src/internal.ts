// For sibling packages only. Nothing here is stable.
export * from './language/availability';
export * from './language/language';
export { NO_POSITION } from './source/diagnostic';
export { NO_LOCATOR, Reporter } from './source/reporter';
