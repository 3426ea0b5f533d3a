/** A value, or the reason why there is none. */
export type Result<Value, Reason> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly reason: Reason };

export const accept = <Value>(value: Value): Result<Value, never> => ({ ok: true, value });

export const refuse = <const Reason>(reason: Reason): Result<never, Reason> => ({ ok: false, reason });
