import { loadYoga, type Yoga } from 'yoga-layout/load';

/** The real entry awaits its WebAssembly at the top level, which code that V8 can cache may not do. */
const yoga = {} as Yoga;

export const yogaLoaded = async (): Promise<void> => void Object.assign(yoga, await loadYoga());

export default yoga;
