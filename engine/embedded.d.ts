// Files that the build embeds as text.

declare module '*?raw' {
  const text: string;
  export default text;
}

/** A module and all that it imports, as one script for a browser. See embedding.config.ts. */
declare module '*?bundled' {
  const script: string;
  export default script;
}
