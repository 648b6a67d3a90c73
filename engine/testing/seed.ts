import fc from 'fast-check';

// Fixed, so that a run repeats. Set FC_SEED to search elsewhere.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 1851), numRuns: 300 });
