import { benchEditor } from './editor';

console.log(
  'The editor on a grid of 10,000 rooms, in ms. Pairs are median / 95th percentile; 17 is 60 frames a second.',
);
console.table(await benchEditor());
