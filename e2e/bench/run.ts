// `npm run bench`, or `npm run bench -- editor` or `-- analysis` for one half.
import { benchAnalysis } from './analysis';
import { benchEditor } from './editor';

const only = process.argv[2];
if (only !== 'analysis') {
  console.log(
    'The editor on a grid of 10,000 rooms, in ms. Pairs are median / 95th percentile; 17 is 60 frames a second.',
  );
  console.table(await benchEditor());
}
if (only !== 'editor') {
  console.log('The analysis. Pairs are median / worst.');
  console.table(benchAnalysis());
}
