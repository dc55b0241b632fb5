declare module '*.ohm' {
  const text: string;
  export default text;
}
