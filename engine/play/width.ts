// How many columns a text takes in a terminal. An exported page has it with older regular expressions (embedding.config.ts).
export { default as widthOf } from 'string-width';
