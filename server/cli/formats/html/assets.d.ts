/** The bundler gives these as text. */
declare module '*/page.css' {
  const text: string;
  export default text;
}

declare module '*/filters.js' {
  const text: string;
  export default text;
}
