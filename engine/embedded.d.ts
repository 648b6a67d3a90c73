// Files that the build embeds, and a library that has no types.

declare module '*?raw' {
  const text: string;
  export default text;
}

/** A module and all that it imports, as one script for a browser. See embedding.config.ts. */
declare module '*?bundled' {
  const script: string;
  export default script;
}

/** A file's bytes. See embedding.config.ts. */
declare module '*?bytes' {
  const bytes: Uint8Array;
  export default bytes;
}

// What is used of PDFKit. It has no types of its own, and those of DefinitelyTyped would let Node's into the whole engine.
declare module 'pdfkit' {
  type Sides = [x: number, y: number, width: number, height: number];
  interface TextOptions {
    readonly lineBreak: false;
    readonly baseline: 'alphabetic';
    readonly features?: readonly string[];
  }

  export class PDFDocument {
    constructor(options: { autoFirstPage: false; font: null; displayTitle: boolean; info: object });
    readonly info: object;
    readonly outline: { addItem(title: string): void };
    addPage(options: { size: [width: number, height: number]; margin: number }): this;
    addNamedDestination(name: string, view: 'Fit'): void;
    goTo(...link: [...Sides, name: string]): this;
    save(): this;
    restore(): this;
    moveTo(x: number, y: number): this;
    lineTo(x: number, y: number): this;
    rect(...sides: Sides): this;
    roundedRect(...sides: [...Sides, radius: number]): this;
    opacity(opacity: number): this;
    fillColor(colour: string): this;
    strokeColor(colour: string): this;
    lineWidth(width: number): this;
    dash(lengths: number[]): this;
    fill(): this;
    stroke(): this;
    fillAndStroke(): this;
    clip(): this;
    registerFont(name: string, font: import('fontkit').Font): this;
    font(name: string): this;
    fontSize(size: number): this;
    widthOfString(text: string, options: TextOptions): number;
    text(text: string, x: number, y: number, options: TextOptions): this;
    end(): void;
  }
}

declare module 'pdfkit/output' {
  export function toBytes(pdf: import('pdfkit').PDFDocument): Promise<Uint8Array>;
}
