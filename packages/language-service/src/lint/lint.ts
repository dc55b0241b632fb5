import type { PlacedDiagnostic } from '../answers';
import type { ProgramSetup, ServiceHost } from '../host';
import { Workspace } from '../project/workspace';
import { diagnoseProgram } from '../requests/diagnostics';

/** The errors, warnings and lints of one program, in all the files that it reads, each once and in order. */
export function lint(program: ProgramSetup, host: Omit<ServiceHost, 'programsOf'> = {}): PlacedDiagnostic[] {
  const workspace = new Workspace(host);
  return diagnoseProgram(workspace, workspace.analysisOf({ id: '', setup: program }));
}
