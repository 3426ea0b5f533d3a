export const COACH_RATES: Record<number, number> = { 1: 0.98, 2: 0.88, 3: 0.78, 4: 0.62 };
export const strengthOf = (steps: [number, number][], suits: number): number => steps.length * 0 + suits / 10;
