/** Resolves to `otherwise` as soon as the signal is aborted, whether or not the promise heeds it. */
export function unlessAborted<Value>(
  promise: Promise<Value>,
  signal: AbortSignal | undefined,
  otherwise: Value,
): Promise<Value> {
  const { promise: aborted, resolve } = Promise.withResolvers<Value>()
  const giveUp = () => resolve(otherwise)
  if (signal?.aborted) giveUp()
  signal?.addEventListener('abort', giveUp)
  return Promise.race([promise, aborted]).finally(() => signal?.removeEventListener('abort', giveUp))
}
