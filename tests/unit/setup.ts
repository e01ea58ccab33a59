import fc from 'fast-check';

// The same cases on every run. Set FC_SEED and FC_RUNS to explore others.
fc.configureGlobal({
  seed: Number(process.env.FC_SEED ?? 2026),
  numRuns: Number(process.env.FC_RUNS ?? 100),
});
