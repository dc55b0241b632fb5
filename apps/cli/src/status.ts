/** The exit status. A higher one wins. */
export enum Status {
  Fine = 0,
  ShaderErrors = 1,
  BadInput = 2,
}
