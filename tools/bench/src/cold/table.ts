import { COMPARISON_HEADER, comparison, printTable } from '../report';
import type { Settings } from '../suite';
import { mediansInTurns } from '../timing';
import { commandRows } from './command-rows';
import { libraryRows } from './library-rows';

/** What a page load or a build meets: fresh processes, with nothing warmed up and no program cached. */
export async function printColdTable(settings: Settings): Promise<void> {
  const rows = [...(await libraryRows(settings)), ...commandRows(settings)];
  const table = [[...COMPARISON_HEADER, 'turns']];
  for (const { measure, programs, turns, target, ours, peer } of rows) {
    const [ourTime, peerTime] = await mediansInTurns(turns, [ours, peer]);
    table.push([...comparison(measure, programs, ourTime, peerTime, 'ms', target), `${turns}`]);
  }
  printTable('From a cold start, in wall time', table);
}
