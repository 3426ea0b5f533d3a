/** The second bundle, which lies beside this one. Node 20 cannot start a worker from TypeScript. */
export const WORKER = new URL(
  process.env.NODE_ENV === 'production' ? 'worker.js' : '../../dist/worker.js',
  import.meta.url,
);
