/** One measure from a cold start. Each side starts afresh whenever it is called, and gives milliseconds. */
export interface ColdRow {
  measure: string;
  programs: number;
  turns: number;
  target: number;
  ours(): Promise<number> | number;
  peer(): Promise<number> | number;
}
